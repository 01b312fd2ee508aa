#include "systems/drawables.h"

#include "gfx/pen.h"
#include "platform/clock.h"
#include "systems/sprite/render.h"
#include "systems/transform/pose.h"

#include <stdlib.h>

typedef struct Drawable {
    DrawKey key;
    Kind *kind;
    DrawPart draw;
    Block block;
    Slot slot;
    uint32_t part;
    uint32_t number;
} Drawable;

static ARRAY(Drawable) drawables;
static uint32_t drawn_count;
static DrawView frame_view;
static bool is_timed;

static double now_if_timed(void) {
    return is_timed ? clock_now() : 0;
}

void drawables_set_timed(bool on) {
    is_timed = on;
}

double drawables_take_seconds(Kind *kind) {
    double seconds = kind->draw_seconds;
    kind->draw_seconds = 0;
    return seconds;
}

bool drawables_add(Kind *kind, Slot slot, uint32_t part, double layer, DrawPart draw) {
    Block block = component_owner(kind, slot);
    DrawKey key = {layer, block_node(block)->serial};
    Drawable drawable = {key, kind, draw, block, slot, part, drawables.count};
    return !block_has_flag(block, BLOCK_FLAG_SHOWN) || ARRAY_PUSH(drawables, drawable);
}

static int compare(const void *first, const void *second) {
    const Drawable *a = first;
    const Drawable *b = second;
    int order = draw_key_is_before(b->key, a->key) - draw_key_is_before(a->key, b->key);
    return order ? order : (a->number > b->number) - (a->number < b->number);
}

bool drawables_begin_frame(const DrawView *view) {
    frame_view = *view;
    drawables.count = 0;
    drawn_count = 0;
    for (Kind *kind = component_kinds_in_use; kind; kind = kind->next_in_use) {
        if (!kind->list_drawables) {
            continue;
        }
        double start = now_if_timed();
        if (!kind->list_drawables()) {
            return false;
        }
        kind->draw_seconds += now_if_timed() - start;
    }
    if (drawables.count > 1) {
        qsort(drawables.items, drawables.count, sizeof(Drawable), compare);
    }
    return true;
}

bool drawables_draw_until(DrawKey last) {
    // What the last script set, such as a shader or a canvas, is not for what follows.
    pen_lift();
    while (drawn_count < drawables.count &&
           !draw_key_is_before(last, drawables.items[drawn_count].key)) {
        const Drawable *drawable = &drawables.items[drawn_count++];
        sprite_draw_until(drawable->key);
        double start = now_if_timed();
        Affine pose = pose_from(frame_view.origin, drawable->block);
        // A draw callback may have removed it.
        if (component_of(drawable->kind, drawable->block) == drawable->slot &&
            !drawable->draw(drawable->slot, drawable->part, &pose, &frame_view)) {
            return false;
        }
        batch_set_blend(BLEND_MODE_ALPHA);
        drawable->kind->draw_seconds += now_if_timed() - start;
    }
    sprite_draw_until(last);
    return true;
}
