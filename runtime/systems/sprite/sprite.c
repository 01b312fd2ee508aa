#include "systems/sprite/sprite.h"

#include "gfx/effect.h"
#include "systems/sprite/run.h"

enum {
    IMAGE = 0,
    PIVOT = 2,
};

static const Property properties[] = {
    [IMAGE] = {ASSET_REF(Sprite, look.image, image),
               .doc = "The image, or its path. Nil draws nothing."},
    {RECT(Sprite, look.region), .initial = {NAN},
     .doc = "The part of the image to show: {x, y, width, height}. Nil shows all of it."},
    [PIVOT] = {PAIR(Sprite, look.pivot), .initial = {0.5, 0.5},
               .doc = "The point that sits on the block, from {0, 0} at the top left to {1, 1}."},
    {COLOR(Sprite, color), .initial = {1, 1, 1, 1}, .doc = "Multiplies the image's colours."},
    {BOOLEAN(Sprite, look.flip_x), .doc = "Mirrors it left to right, about the pivot."},
    {BOOLEAN(Sprite, look.flip_y), .doc = "Mirrors it top to bottom, about the pivot."},
    {CHOICE(Sprite, look.blend, blend_mode_names), .doc = "How it is mixed with what is under it."},
    {ASSET_REF(Sprite, look.shader, shader),
     .doc = "The shader that it is drawn with, or its path."},
    {PAIR(Sprite, look.parallax), .initial = {NAN},
     .doc = "Its share of the camera's movement: {0, 0} stays put on the screen. Nil is {1, 1}."},
    {NUMBER(Sprite, layer), .mark = SPRITE_CHANGED_LAYER,
     .doc = "Higher layers are drawn on top. Within a layer, later blocks are."},
    {0},
};

static void leave_run(Slot slot) {
    if (sprite_at(slot)->run) {
        run_at(sprite_at(slot)->run)->has_leavers = true;
    }
}

Kind sprite_kind = {.properties = properties, .pool = POOL_OF(Sprite), .on_remove = leave_run};

void sprite_show_image(Slot slot, Asset *image) {
    if (asset_of(sprite_at(slot)->look.image) != image) {
        property_set_asset(&properties[IMAGE], sprite_at(slot), image, true);
        sprite_kind.pool.marks[slot] |= PROPERTY_CHANGED;
    }
}

bool sprite_move_pivot(Slot slot, const double pivot[2]) {
    sprite_kind.pool.marks[slot] |= PROPERTY_CHANGED;
    return component_set_tuple(&sprite_kind, slot, &properties[PIVOT], pivot);
}
