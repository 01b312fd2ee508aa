#include "systems/sprite/quads.h"

#include "gfx/effect.h"
#include "gfx/outline.h"
#include "systems/camera/frame.h"
#include "systems/sprite/sprite.h"
#include "systems/transform/pose.h"

// Alike sprites were mostly spawned together, so the next run's transforms follow this one's.
enum {
    BLOCKS_AHEAD = 96
};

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
    WorldPose pose;
    bool only_moves;
} Frame;

ALWAYS_INLINE Look look_of(const SpriteLook *sprite) {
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

ALWAYS_INLINE Frame frame_of(Block parent, Point origin, Tuple parallax) {
    if (parallax) {
        const double *factor = tuple_numbers(parallax);
        Point shift = camera_parallax_shift((Point){factor[0], factor[1]});
        origin = (Point){origin.x - shift.x, origin.y - shift.y};
    }
    WorldPose pose = pose_find(parent);
    const Affine m = pose.affine;
    return (Frame){
        {{m.a, m.b, m.c, m.d, m.x - origin.x, m.y - origin.y}, pose.rotation, pose.scale},
        affine_only_moves(&m)};
}

ALWAYS_INLINE Outline outline_in(const Frame *frame, Transform pose, Float4 box) {
    const WorldPose *outer = &frame->pose;
    Point place = {pose.x, pose.y};
    Point scale = {pose.scale_x, pose.scale_y};
    if (frame->only_moves) {
        return outline_of(&outer->affine, true, place, pose.rotation, scale, box);
    }
    if (pose.rotation == 0 || isnan(outer->scale)) {
        return outline_of(&outer->affine, false, place, pose.rotation, scale, box);
    }
    // The two turns add up to one, which the GPU makes.
    return outline_of(&AFFINE_IDENTITY, true, affine_apply(&outer->affine, place.x, place.y),
                      outer->rotation + pose.rotation,
                      (Point){scale.x * outer->scale, scale.y * outer->scale}, box);
}

// What the last sprite was drawn with.
typedef struct Brush {
    SpriteLook looked_at;
    Look look;
    Tuple color;
    Tint tint;
    Block parent;
    Frame frame;
} Brush;

ALWAYS_INLINE void dip(Brush *brush, const Sprite *sprite, Block parent, Point origin) {
    const SpriteLook *look = &sprite->look;
    if (UNLIKELY(memcmp(look, &brush->looked_at, sizeof *look) != 0)) {
        brush->parent = look->parallax == brush->looked_at.parallax ? brush->parent : UINT32_MAX;
        if (look->shader != brush->looked_at.shader || look->blend != brush->looked_at.blend) {
            batch_set_paint(&(Paint){effect_program(asset_of(look->shader)), .blend = look->blend});
        }
        brush->looked_at = *look;
        brush->look = look_of(look);
    }
    if (UNLIKELY(parent != brush->parent)) {
        brush->parent = parent;
        brush->frame = frame_of(parent, origin, look->parallax);
    }
    if (UNLIKELY(sprite->color != brush->color)) {
        brush->color = sprite->color;
        brush->tint = tint_of(sprite->color);
    }
}

typedef struct Stretch {
    Slot run;
    const uint8_t *indices;
    uint32_t count;
    Point origin;
    Box bounds;
} Stretch;

ALWAYS_INLINE void paint_quad(Quad *quad, const Outline *outline, const Brush *brush) {
    quad_set_outline(quad, outline);
    quad->texels = brush->look.texels;
    quad->tint = brush->tint;
    quad->kind = brush->look.kind;
}

ALWAYS_INLINE uint32_t make_quads(Stretch stretch, SpriteQuad *quads, bool interpolates) {
    const Slot *slots = run_at(stretch.run)->sprites;
    const Sprite *sprites = sprite_at(0);
    const Block *owners = sprite_kind.blocks_by_slot.items;
    const Node *nodes = block_node(0);
    const Transform *transforms = transform_of(0);
    const Float4 limits = outline_limits(stretch.bounds);

    Brush brush = {.parent = UINT32_MAX};
    uint32_t made = 0;
    for (uint32_t i = 0; i < stretch.count; i++) {
        Slot slot = slots[stretch.indices[i]];
        Block block = owners[slot];
        // A draw callback may have removed the sprite since the order was made.
        if (sprites[slot].run != stretch.run || !(nodes[block].flags & BLOCK_FLAG_SHOWN)) {
            continue;
        }
        dip(&brush, &sprites[slot], nodes[block].parent, stretch.origin);
        Transform pose = interpolates ? pose_local(block) : transforms[block];
        Outline outline = outline_in(&brush.frame, pose, brush.look.box);
        if (!brush.look.texture || !outline_may_show(&outline, limits)) {
            continue;
        }
        if (quads) {
            quads[made].texture = brush.look.texture;
            quads[made].index = stretch.indices[i];
        }
        paint_quad(quads ? &quads[made].quad : batch_next(brush.look.texture), &outline, &brush);
        made++;
    }
    return made;
}

// Reads only the first sprite, and the transforms.
ALWAYS_INLINE uint32_t draw_alike(Stretch stretch, bool interpolates) {
    const Slot *slots = run_at(stretch.run)->sprites;
    const Block *owners = sprite_kind.blocks_by_slot.items;
    const Transform *transforms = transform_of(0);
    const Float4 limits = outline_limits(stretch.bounds);

    Brush brush = {.parent = UINT32_MAX};
    Slot first = slots[stretch.indices[0]];
    dip(&brush, sprite_at(first), block_node(owners[first])->parent, stretch.origin);
    if (!brush.look.texture) {
        return 0;
    }
    Quad *const quads = batch_room_for(brush.look.texture, stretch.count);
    const uint8_t sampler = brush.look.texture->sampler;
    Quad *next = quads;
    for (uint32_t i = 0; i < stretch.count; i++) {
        Block block = owners[slots[stretch.indices[i]]];
        __builtin_prefetch(&transforms[block] + BLOCKS_AHEAD);
        Transform pose = interpolates ? pose_local(block) : transforms[block];
        Outline outline = outline_in(&brush.frame, pose, brush.look.box);
        if (outline_may_show(&outline, limits)) {
            paint_quad(next, &outline, &brush);
            next->sampler = sampler;
            next++;
        }
    }
    batch.count += (uint32_t)(next - quads);
    return (uint32_t)(next - quads);
}

uint32_t sprite_quads(Slot run, const uint8_t *indices, uint32_t count, Point origin, Box bounds,
                      SpriteQuad *quads) {
    Stretch stretch = {run, indices, count, origin, bounds};
    if (count == 0) {
        return 0;
    }
    if (quads) {
        return make_quads(stretch, quads, false);
    }
    const Run *source = run_at(run);
    // A draw callback may have changed the first, which stands for all, or removed any.
    if (source->are_alike && !source->has_leavers &&
        !sprite_kind.pool.marks[source->sprites[indices[0]]]) {
        return pose_behind > 0 ? draw_alike(stretch, true) : draw_alike(stretch, false);
    }
    return pose_behind > 0 ? make_quads(stretch, NULL, true) : make_quads(stretch, NULL, false);
}

bool sprite_quads_are_alike(Slot run) {
    const Slot *slots = run_at(run)->sprites;
    const Sprite *first = sprite_at(slots[0]);
    Block parent = block_node(sprite_block(slots[0]))->parent;
    for (uint32_t i = 0; i < run_at(run)->count; i++) {
        const Sprite *sprite = sprite_at(slots[i]);
        const Node *node = block_node(sprite_block(slots[i]));
        if (memcmp(&sprite->look, &first->look, sizeof first->look) != 0 ||
            sprite->color != first->color || node->parent != parent ||
            !(node->flags & BLOCK_FLAG_SHOWN)) {
            return false;
        }
    }
    return true;
}
