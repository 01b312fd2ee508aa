#include "systems/sprite/quads.h"

#include "gfx/picture.h"
#include "systems/sprite/sprite.h"
#include "systems/transform/pose.h"

// The compiler's own vectors: SSE2 on x86-64, NEON on Arm.
typedef float Float4 __attribute__((vector_size(16)));
typedef int32_t Int4 __attribute__((vector_size(16)));
typedef int64_t Long2 __attribute__((vector_size(16)));
typedef double Double2 __attribute__((vector_size(16)));

// What a sprite shows, wherever it is. Neighbours often share one.
typedef struct Look {
    Texture *texture;
    Texels texels;
    // The box in the block's space, as (left, left, top, top) and (width, width, height, height).
    Float4 corner, size;
} Look;

// A parent's pose, measured from the frame's origin.
typedef struct Frame {
    Double2 x_axis, y_axis, origin;
    // Both axes, as they are and after a quarter turn.
    Float4 axes, turned_axes;
} Frame;

static Look look_of(const SpriteLook *sprite) {
    if (!sprite->image) {
        return (Look){0};
    }
    const double *region = sprite->region ? tuple_numbers(sprite->region) : NULL;
    const double *pivot = tuple_numbers(sprite->pivot);
    Cutout cutout = picture_cut(asset_of(sprite->image), region);
    double sign_x = sprite->flip_x ? -1 : 1;
    double sign_y = sprite->flip_y ? -1 : 1;
    float left = (float)(sign_x * (cutout.box.left - pivot[0] * cutout.width));
    float top = (float)(sign_y * (cutout.box.top - pivot[1] * cutout.height));
    float width = (float)(sign_x * (cutout.box.right - cutout.box.left));
    float height = (float)(sign_y * (cutout.box.bottom - cutout.box.top));
    return (Look){cutout.texture, cutout.texels, {left, left, top, top}, {width, width, height, height}};
}

static Tint tint_of(Tuple tuple) {
    const double *color = tuple_numbers(tuple);
    return tint_from(color[0], color[1], color[2], color[3]);
}

static Frame frame_of(Block parent, Point origin) {
    Affine m = pose_world(parent);
    return (Frame){
        .x_axis = {m.a, m.b},
        .y_axis = {m.c, m.d},
        .origin = {m.x - origin.x, m.y - origin.y},
        .axes = {(float)m.a, (float)m.b, (float)m.c, (float)m.d},
        .turned_axes = {(float)m.c, (float)m.d, (float)-m.a, (float)-m.b},
    };
}

static inline Float4 swap_halves(Float4 v) {
    return __builtin_shufflevector(v, v, 2, 3, 0, 1);
}

static inline Float4 absolute(Float4 v) {
    return (Float4)((Int4)v & INT32_MAX);
}

// Where a sprite lies: its top left, twice over, and its top and left edges.
typedef struct Placement {
    Float4 corner, edges;
} Placement;

static inline Placement place(const Look *look, const Frame *frame, Transform pose, float sine,
                              float cosine) {
    Double2 at = frame->x_axis * pose.x + frame->y_axis * pose.y + frame->origin;
    Float4 point = {(float)at[0], (float)at[1]};
    Float4 scale = {(float)pose.scale_x, (float)pose.scale_y};
    Float4 axes = (frame->axes * cosine + frame->turned_axes * sine) *
                  __builtin_shufflevector(scale, scale, 0, 0, 1, 1);
    Float4 offsets = axes * look->corner;
    return (Placement){
        __builtin_shufflevector(point, point, 0, 1, 0, 1) + (offsets + swap_halves(offsets)),
        axes * look->size,
    };
}

// `middle` and `span` are the bounds' doubled middle and their size. False for NaN.
static inline bool overlaps(Placement placement, Float4 middle, Float4 span) {
    Float4 diagonal = placement.edges + swap_halves(placement.edges);
    Float4 reach = absolute(placement.edges) + swap_halves(absolute(placement.edges));
    Float4 gap = absolute(placement.corner * 2 + diagonal - middle) - reach;
    return ((Long2)(gap < span))[0] == -1;
}

static inline void fill(Quad *quad, Placement placement, const Look *look, Tint tint) {
    Float4 far_corners = placement.corner + placement.edges;
    memcpy(&quad->top_left, &placement.corner, sizeof(Corner));
    memcpy((char *)quad + offsetof(Quad, top_right), &far_corners, sizeof far_corners);
    quad->texels = look->texels;
    quad->tint = tint;
    quad->kind = QUAD_TEXTURED;
}

// Inlined, so that each caller gets a loop without the cases that it does not need.
__attribute__((always_inline)) static inline uint32_t
make_quads(Slot run, const uint8_t *indices, uint32_t count, Point origin, Box bounds,
           SpriteQuad *quads, bool interpolates) {
    const Slot *slots = run_at(run)->sprites;
    const Sprite *sprites = sprite_at(0);
    const Block *owners = sprite_kind.blocks_by_slot.items;
    const Node *nodes = block_node(0);
    const Transform *transforms = transform_of(0);

    float angles[RUN_SIZE];
    float sines[RUN_SIZE];
    float cosines[RUN_SIZE];
    for (uint32_t i = 0; i < count; i++) {
        Block block = owners[slots[indices[i]]];
        angles[i] = (float)wrap_angle(interpolates ? pose_local(block).rotation
                                                   : transforms[block].rotation);
    }
    sines_and_cosines(angles, sines, cosines, count);

    const Float4 middle = {(float)(bounds.left + bounds.right), (float)(bounds.top + bounds.bottom)};
    const Float4 span = {(float)(bounds.right - bounds.left), (float)(bounds.bottom - bounds.top)};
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
            looked_at = sprite->look;
            look = look_of(&sprite->look);
        }
        if (UNLIKELY(nodes[block].parent != parent)) {
            parent = nodes[block].parent;
            frame = frame_of(parent, origin);
        }
        Transform pose = interpolates ? pose_local(block) : transforms[block];
        Placement placement = place(&look, &frame, pose, sines[i], cosines[i]);
        if (!look.texture || !overlaps(placement, middle, span)) {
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
        fill(quads ? &quads[made].quad : batch_next(look.texture), placement, &look, tint);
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
        return make_quads(run, indices, count, origin, bounds, quads, pose_behind > 0);
    }
    return pose_behind > 0 ? make_quads(run, indices, count, origin, bounds, NULL, true)
                           : make_quads(run, indices, count, origin, bounds, NULL, false);
}
