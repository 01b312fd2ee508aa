#include "systems/sprite/quads.h"

#include "gfx/effect.h"
#include "gfx/outline.h"
#include "systems/camera.h"
#include "systems/sprite/sprite.h"
#include "systems/transform/pose.h"

// What a sprite shows, wherever it is. Neighbours often share one.
typedef struct Look {
    Texture *texture;
    Texels texels;
    uint8_t kind;
    // The left, top, width and height in the block's space.
    Float4 box;
} Look;

// A parent's pose, measured from the frame's origin.
typedef struct Frame {
    Affine pose;
    bool only_moves;
} Frame;

static inline Look look_of(const SpriteLook *sprite) {
    // A shader expects coordinates from 0 to 1 across the image.
    if (!sprite->image || (sprite->shader && !picture_stand_alone(asset_of(sprite->image)))) {
        return (Look){0};
    }
    const double *region = sprite->region ? tuple_numbers(sprite->region) : NULL;
    const double *pivot = tuple_numbers(sprite->pivot);
    Cutout cutout = picture_cut(asset_of(sprite->image), region);
    double sign_x = sprite->flip_x ? -1 : 1;
    double sign_y = sprite->flip_y ? -1 : 1;
    Float4 box = {
        (float)(sign_x * (cutout.box.left - pivot[0] * cutout.width)),
        (float)(sign_y * (cutout.box.top - pivot[1] * cutout.height)),
        (float)(sign_x * (cutout.box.right - cutout.box.left)),
        (float)(sign_y * (cutout.box.bottom - cutout.box.top)),
    };
    return (Look){cutout.texture, cutout.texels, cutout.kind, box};
}

static Tint tint_of(Tuple tuple) {
    const double *color = tuple_numbers(tuple);
    return tint_from(color[0], color[1], color[2], color[3]);
}

static Frame frame_of(Block parent, Point origin, Tuple parallax) {
    Affine pose = pose_from(origin, parent);
    if (parallax) {
        const double *factor = tuple_numbers(parallax);
        Point shift = camera_parallax_shift((Point){factor[0], factor[1]});
        pose.x += shift.x;
        pose.y += shift.y;
    }
    return (Frame){pose, affine_only_moves(&pose)};
}

// Inlined, so that each caller gets a loop without the cases that it does not need.
__attribute__((always_inline)) static inline uint32_t make_quads(Slot run, const uint8_t *indices,
                                                                 uint32_t count, Point origin,
                                                                 Box bounds, SpriteQuad *quads,
                                                                 bool interpolates) {
    const Slot *slots = run_at(run)->sprites;
    const Sprite *sprites = sprite_at(0);
    const Block *owners = sprite_kind.blocks_by_slot.items;
    const Node *nodes = block_node(0);
    const Transform *transforms = transform_of(0);
    const Float4 limits = outline_limits(bounds);

    SpriteLook looked_at = {0};
    Look look = {0};
    Tuple color = 0;
    Tint tint = {0};
    Block parent = UINT32_MAX;
    Frame frame = {0};
    uint32_t made = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Sprite *sprite = &sprites[slots[indices[i]]];
        Block block = owners[slots[indices[i]]];
        // A draw callback may have removed the sprite since the order was made.
        if (sprite->run != run || !(nodes[block].flags & BLOCK_FLAG_SHOWN)) {
            continue;
        }
        if (UNLIKELY(memcmp(&sprite->look, &looked_at, sizeof looked_at) != 0)) {
            parent = sprite->look.parallax == looked_at.parallax ? parent : UINT32_MAX;
            if (sprite->look.shader != looked_at.shader || sprite->look.blend != looked_at.blend) {
                batch_set_paint(&(Paint){effect_program(asset_of(sprite->look.shader)),
                                         .blend = sprite->look.blend});
            }
            looked_at = sprite->look;
            look = look_of(&sprite->look);
        }
        if (UNLIKELY(nodes[block].parent != parent)) {
            parent = nodes[block].parent;
            frame = frame_of(parent, origin, looked_at.parallax);
        }
        Transform pose = interpolates ? pose_local(block) : transforms[block];
        Outline outline = outline_of(&frame.pose, frame.only_moves, (Point){pose.x, pose.y},
                                     pose.rotation, (Point){pose.scale_x, pose.scale_y}, look.box);
        if (!look.texture || !outline_may_show(&outline, limits)) {
            continue;
        }
        if (UNLIKELY(sprite->color != color)) {
            color = sprite->color;
            tint = tint_of(color);
        }
        if (quads) {
            quads[made].texture = look.texture;
            quads[made].index = indices[i];
        }
        Quad *quad = quads ? &quads[made].quad : batch_next(look.texture);
        quad_set_outline(quad, &outline);
        quad->texels = look.texels;
        quad->tint = tint;
        quad->kind = look.kind;
        made++;
    }
    return made;
}

uint32_t sprite_quads(Slot run, const uint8_t *indices, uint32_t count, Point origin, Box bounds,
                      SpriteQuad *quads) {
    if (count == 0) {
        return 0;
    }
    if (quads) {
        return make_quads(run, indices, count, origin, bounds, quads, false);
    }
    return pose_behind > 0 ? make_quads(run, indices, count, origin, bounds, NULL, true)
                           : make_quads(run, indices, count, origin, bounds, NULL, false);
}
