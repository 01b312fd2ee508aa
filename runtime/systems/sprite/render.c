#include "systems/sprite/render.h"

#include "gfx/picture.h"
#include "systems/sprite/quads.h"
#include "systems/transform/transform.h"

// A sprite is cached once it has rested through two reviews of its run.
enum {
    UNREST_AFTER_CHANGE = 2,
    FRAMES_BETWEEN_REVIEWS = 8,
    BLOCKS_AT_A_TIME = 64,
};

// The cached area reaches this share of the view's size beyond it on each side.
static const double AREA_MARGIN = 0.25;
static const double ORIGIN_GRID = 4096;

// The part of the world for which quads are cached. It moves when the view leaves it.
static struct {
    Box world;
    Point origin;
    uint64_t picture_epoch;
    uint64_t number;
} area;

// By block: above 0 if its sprite changed lately, and so is not worth caching.
static ARRAY(uint8_t) unrest;

static Box seen_from_origin;
static uint32_t frame_count;

// What has been drawn in this frame.
typedef struct Cursor {
    uint32_t run;
    uint32_t index;
    uint32_t cached;
    uint32_t restless;
} Cursor;

static Cursor cursor;

static Box from_origin(Box box) {
    return box_move(box, -area.origin.x, -area.origin.y);
}

static void follow_view(Box seen) {
    double width = seen.right - seen.left;
    double height = seen.bottom - seen.top;
    bool is_inside = seen.left >= area.world.left && seen.right <= area.world.right &&
                     seen.top >= area.world.top && seen.bottom <= area.world.bottom;
    bool is_zoomed_in = area.world.right - area.world.left > 3 * width;
    if (!is_inside || is_zoomed_in || area.picture_epoch != picture_epoch) {
        area.picture_epoch = picture_epoch;
        area.world = (Box){seen.left - width * AREA_MARGIN, seen.top - height * AREA_MARGIN,
                           seen.right + width * AREA_MARGIN, seen.bottom + height * AREA_MARGIN};
        area.origin.x = trunc(seen.left / ORIGIN_GRID) * ORIGIN_GRID;
        area.origin.y = trunc(seen.top / ORIGIN_GRID) * ORIGIN_GRID;
        area.number++;
    }
    seen_from_origin = from_origin(seen);
}

static inline void disturb(Block block, uint8_t *unrest_by_block) {
    Slot slot = unrest_by_block[block] ? 0 : component_of(&sprite_kind, block);
    if (slot) {
        run_at(sprite_at(slot)->run)->cached_area = 0;
    }
    unrest_by_block[block] = UNREST_AFTER_CHANGE;
}

// Has no branch, so that the compiler takes many blocks at a time. Returns whether any was at rest.
static inline bool keep_restless(const uint8_t *restrict marks, uint8_t *restrict levels) {
    uint8_t any_at_rest = 0;
    for (int i = 0; i < BLOCKS_AT_A_TIME; i++) {
        any_at_rest |= (marks[i] != 0) & (levels[i] == 0);
        levels[i] = ((marks[i] != 0) & (levels[i] != 0)) ? UNREST_AFTER_CHANGE : levels[i];
    }
    return any_at_rest;
}

static void disturb_changed_sprites(void) {
    uint8_t *unrest_by_block = unrest.items;
    const Pool sprites = sprite_kind.pool;
    FOR_EACH_MARKED(slot, sprites) {
        disturb(sprite_block(slot), unrest_by_block);
        run_at(sprite_at(slot)->run)->are_alike = false;
        sprites.marks[slot] = 0;
    }
    const Pool transforms = transform_kind.pool;
    for (Block first = 0; first < transforms.end; first += BLOCKS_AT_A_TIME) {
        bool is_last = transforms.end - first < BLOCKS_AT_A_TIME;
        if (is_last || keep_restless(transforms.marks + first, unrest_by_block + first)) {
            Block end = is_last ? transforms.end : first + BLOCKS_AT_A_TIME;
            for (Block block = first; block < end; block++) {
                if (transforms.marks[block]) {
                    disturb(block, unrest_by_block);
                }
            }
        }
    }
}

void sprite_redraw(Block top) {
    for (Block block = top; block; block = block_walk(top, block)) {
        Slot slot = component_of(&sprite_kind, block);
        if (slot) {
            sprite_kind.pool.marks[slot] |= PROPERTY_CHANGED;
        }
    }
}

// The cache holds neither a paint nor the camera's place.
static bool can_be_cached(Slot slot) {
    const SpriteLook *look = &sprite_at(slot)->look;
    return !look->shader && !look->parallax && look->blend == BLEND_MODE_ALPHA;
}

static void review(Slot run_slot) {
    Run *run = run_at(run_slot);
    if (!run->are_alike && run->restless_count == run->count) {
        run->are_alike = sprite_quads_are_alike(run_slot);
    }
    for (uint32_t i = 0; i < run->restless_count; i++) {
        Slot slot = run->sprites[run->restless[i]];
        uint8_t *level = &unrest.items[sprite_block(slot)];
        *level -= *level > 0;
        if (!*level && can_be_cached(slot)) {
            run->cached_area = 0;
        }
    }
}

static bool refresh_cache(Slot run_slot) {
    Run *run = run_at(run_slot);
    uint8_t resting[RUN_SIZE];
    uint32_t resting_count = 0;
    run->restless_count = 0;
    for (uint32_t i = 0; i < run->count; i++) {
        if (unrest.items[sprite_block(run->sprites[i])] || !can_be_cached(run->sprites[i])) {
            run->restless[run->restless_count++] = (uint8_t)i;
        } else {
            resting[resting_count++] = (uint8_t)i;
        }
    }
    SpriteQuad quads[RUN_SIZE];
    uint32_t count =
        sprite_quads(run_slot, resting, resting_count, area.origin, from_origin(area.world), quads);
    if (!ARRAY_RESERVE(run->cached, count)) {
        return false;
    }
    if (count > 0) {
        memcpy(run->cached.items, quads, count * sizeof *quads);
    }
    run->cached.count = count;
    run->cached_area = area.number;
    return true;
}

bool sprite_begin_frame(Box seen, Point *origin) {
    follow_view(seen);
    *origin = area.origin;
    cursor = (Cursor){0};
    frame_count++;
    if (!ARRAY_RESERVE(unrest, block_nodes.end) || !sprite_order_update()) {
        return false;
    }
    disturb_changed_sprites();
    for (uint32_t i = 0; i < sprite_order.count; i++) {
        Slot slot = sprite_order.items[i];
        if (run_at(slot)->cached_area != area.number && !refresh_cache(slot)) {
            return false;
        }
        if ((frame_count + slot) % FRAMES_BETWEEN_REVIEWS == 0) {
            review(slot);
        }
    }
    return true;
}

// For when an image has moved in the middle of a frame, so that cached quads may be wrong.
static void draw_uncached(Slot run_slot, uint32_t end) {
    batch_set_blend(BLEND_MODE_ALPHA);
    uint8_t indices[RUN_SIZE];
    for (uint32_t i = cursor.index; i < end; i++) {
        indices[i] = (uint8_t)i;
    }
    sprite_quads(run_slot, indices + cursor.index, end - cursor.index, area.origin,
                 seen_from_origin, NULL);
    cursor.index = end;
}

// Draws the cached quads from the cursor to just before `end`, then the restless sprites that
// come before the next cached quad.
static void draw_one_turn(Slot run_slot, uint32_t end) {
    const Run *run = run_at(run_slot);
    uint32_t first = cursor.restless;
    uint32_t cached_end =
        first < run->restless_count && run->restless[first] < end ? run->restless[first] : end;
    const SpriteQuad *cached = run->cached.items;
    uint32_t next = cursor.cached;
    batch_set_blend(BLEND_MODE_ALPHA);
    for (; next < run->cached.count && cached[next].index < cached_end; next++) {
        batch_add(&cached[next].quad, cached[next].texture);
    }
    cursor.cached = next;
    cursor.index = next < run->cached.count && cached[next].index < end ? cached[next].index : end;

    cursor.restless = cursor.index == run->count ? run->restless_count : first;
    while (cursor.restless < run->restless_count && run->restless[cursor.restless] < cursor.index) {
        cursor.restless++;
    }
    sprite_quads(run_slot, run->restless + first, cursor.restless - first, area.origin,
                 seen_from_origin, NULL);
}

// Draws the current run's sprites from the cursor to just before `end`.
static void draw_stretch(Slot run_slot, uint32_t end) {
    while (cursor.index < end) {
        if (area.picture_epoch == picture_epoch) {
            draw_one_turn(run_slot, end);
        } else {
            draw_uncached(run_slot, end);
        }
    }
    batch_set_blend(BLEND_MODE_ALPHA);
}

void sprite_draw_until(DrawKey last) {
    for (; cursor.run < sprite_order.count; cursor = (Cursor){.run = cursor.run + 1}) {
        Slot slot = sprite_order.items[cursor.run];
        const Run *run = run_at(slot);
        if (isinf(last.layer) ||
            !draw_key_is_before(last, sprite_key(run->sprites[run->count - 1]))) {
            draw_stretch(slot, run->count);
            continue;
        }
        uint32_t end = cursor.index;
        while (end < run->count && !draw_key_is_before(last, sprite_key(run->sprites[end]))) {
            end++;
        }
        if (end > cursor.index) {
            draw_stretch(slot, end);
        }
        return;
    }
}
