#include "systems/sprite/quads.h"

#include "gfx/picture.h"
#include "systems/sprite/sprite.h"
#include "systems/transform/pose.h"

// What a sprite shows, wherever it is. Neighbours often share one.
typedef struct Look {
    Texture *texture;
    Texels texels;
    // In the block's space.
    float left, top, width, height;
} Look;

// A run's worth of each value, side by side, so that the arithmetic is vectorized.
typedef struct Lanes {
    // The sprite's box in its block's space, scaled.
    float left[RUN_SIZE], top[RUN_SIZE], width[RUN_SIZE], height[RUN_SIZE];
    float angle[RUN_SIZE], sine[RUN_SIZE], cosine[RUN_SIZE];
    // The parent's axes, and the block's place.
    float a[RUN_SIZE], b[RUN_SIZE], c[RUN_SIZE], d[RUN_SIZE], x[RUN_SIZE], y[RUN_SIZE];
    // The results.
    float corners[6][RUN_SIZE];
    int32_t is_seen[RUN_SIZE];
} Lanes;

static Lanes lanes;

static bool look_alike(const Sprite *a, const Sprite *b) {
    return a->image == b->image && a->region == b->region && a->pivot == b->pivot &&
           a->flip_x == b->flip_x && a->flip_y == b->flip_y;
}

static Look look_of(const Sprite *sprite) {
    if (!sprite->image) {
        return (Look){0};
    }
    const double *region = sprite->region ? tuple_numbers(sprite->region) : NULL;
    const double *pivot = tuple_numbers(sprite->pivot);
    Cutout cutout = picture_cut(asset_of(sprite->image), region);
    double sign_x = sprite->flip_x ? -1 : 1;
    double sign_y = sprite->flip_y ? -1 : 1;
    return (Look){
        .texture = cutout.texture,
        .texels = cutout.texels,
        .left = (float)(sign_x * (cutout.box.left - pivot[0] * cutout.width)),
        .top = (float)(sign_y * (cutout.box.top - pivot[1] * cutout.height)),
        .width = (float)(sign_x * (cutout.box.right - cutout.box.left)),
        .height = (float)(sign_y * (cutout.box.bottom - cutout.box.top)),
    };
}

static Tint tint_of(const Sprite *sprite) {
    const double *color = tuple_numbers(sprite->color);
    return tint_from(color[0], color[1], color[2], color[3]);
}

static inline void fill_lane(uint32_t lane, const Look *look, Block block, const Affine *parent) {
    LocalPose pose = pose_local(block);
    Point place = affine_apply(parent, pose.x, pose.y);
    lanes.left[lane] = look->left * (float)pose.scale_x;
    lanes.top[lane] = look->top * (float)pose.scale_y;
    lanes.width[lane] = look->width * (float)pose.scale_x;
    lanes.height[lane] = look->height * (float)pose.scale_y;
    lanes.angle[lane] = (float)wrap_angle(pose.rotation);
    lanes.a[lane] = (float)parent->a;
    lanes.b[lane] = (float)parent->b;
    lanes.c[lane] = (float)parent->c;
    lanes.d[lane] = (float)parent->d;
    lanes.x[lane] = (float)place.x;
    lanes.y[lane] = (float)place.y;
}

// Fills a lane, and all of a quad but its corners, for each sprite that has something to show.
static uint32_t gather(Slot run, const uint8_t *indices, uint32_t count, Point origin,
                       SpriteQuad *quads) {
    const Slot *slots = run_at(run)->sprites;
    const Sprite *previous = NULL;
    Look look = {0};
    Tint tint = {0};
    Block parent = UINT32_MAX;
    Affine parent_pose = AFFINE_IDENTITY;
    uint32_t lane = 0;
    for (uint32_t i = 0; i < count; i++) {
        const Sprite *sprite = sprite_at(slots[indices[i]]);
        Block block = sprite_block(slots[indices[i]]);
        const Node *node = block_node(block);
        // A draw callback may have removed the sprite since the order was made.
        if (sprite->run != run || !(node->flags & BLOCK_FLAG_SHOWN)) {
            continue;
        }
        if (!previous || !look_alike(sprite, previous)) {
            look = look_of(sprite);
        }
        if (!previous || sprite->color != previous->color) {
            tint = tint_of(sprite);
        }
        previous = sprite;
        if (node->parent != parent) {
            parent = node->parent;
            parent_pose = pose_world(parent);
            parent_pose.x -= origin.x;
            parent_pose.y -= origin.y;
        }
        fill_lane(lane, &look, block, &parent_pose);
        SpriteQuad *out = &quads[lane];
        out->quad.texels = look.texels;
        out->quad.tint = tint;
        out->quad.kind = QUAD_TEXTURED;
        out->texture = look.texture;
        out->index = indices[i];
        lane += look.texture != NULL;
    }
    return lane;
}

static void find_corners(uint32_t count, Box bounds) {
    // Doubled, to be compared with a quad's doubled middle and its whole size.
    const float sum_x = (float)(bounds.left + bounds.right);
    const float sum_y = (float)(bounds.top + bounds.bottom);
    const float span_x = (float)(bounds.right - bounds.left);
    const float span_y = (float)(bounds.bottom - bounds.top);
    sines_and_cosines(lanes.angle, lanes.sine, lanes.cosine, count);
    for (uint32_t i = 0; i < count; i++) {
        float a = lanes.a[i] * lanes.cosine[i] + lanes.c[i] * lanes.sine[i];
        float b = lanes.b[i] * lanes.cosine[i] + lanes.d[i] * lanes.sine[i];
        float c = lanes.c[i] * lanes.cosine[i] - lanes.a[i] * lanes.sine[i];
        float d = lanes.d[i] * lanes.cosine[i] - lanes.b[i] * lanes.sine[i];
        float x = lanes.x[i] + a * lanes.left[i] + c * lanes.top[i];
        float y = lanes.y[i] + b * lanes.left[i] + d * lanes.top[i];
        float across_x = a * lanes.width[i];
        float across_y = b * lanes.width[i];
        float down_x = c * lanes.height[i];
        float down_y = d * lanes.height[i];
        lanes.corners[0][i] = x;
        lanes.corners[1][i] = y;
        lanes.corners[2][i] = x + across_x;
        lanes.corners[3][i] = y + across_y;
        lanes.corners[4][i] = x + down_x;
        lanes.corners[5][i] = y + down_y;
        float gap_x = fabsf(2 * x + across_x + down_x - sum_x) - fabsf(across_x) - fabsf(down_x);
        float gap_y = fabsf(2 * y + across_y + down_y - sum_y) - fabsf(across_y) - fabsf(down_y);
        lanes.is_seen[i] = (gap_x < span_x) & (gap_y < span_y);
    }
}

uint32_t sprite_quads(Slot run, const uint8_t *indices, uint32_t count, Point origin, Box bounds,
                      SpriteQuad *quads) {
    uint32_t gathered = gather(run, indices, count, origin, quads);
    find_corners(gathered, bounds);
    uint32_t seen = 0;
    for (uint32_t i = 0; i < gathered; i++) {
        if (seen != i) {
            quads[seen] = quads[i];
        }
        Quad *quad = &quads[seen].quad;
        quad->top_left = (Corner){lanes.corners[0][i], lanes.corners[1][i]};
        quad->top_right = (Corner){lanes.corners[2][i], lanes.corners[3][i]};
        quad->bottom_left = (Corner){lanes.corners[4][i], lanes.corners[5][i]};
        seen += (uint32_t)lanes.is_seen[i];
    }
    return seen;
}
