#include "base/memory.h"
#include "systems/collision/grid.h"
#include "systems/collision/move.h"
#include "systems/collision/notices.h"
#include "systems/collision/outline.h"
#include "systems/collision/placement.h"
#include "systems/collision/touching.h"
#include "systems/physics/parts.h"

static const char *const shapes[] = {"box", "circle", "capsule", "polygon", NULL};

static bool prepare_outline(Slot slot) {
    return outline_prepare(collider_at(slot));
}

static bool read_groups(Slot slot) {
    Collider *collider = collider_at(slot);
    Groups group = 0;
    Groups hits = ALL_GROUPS;
    if (!groups_of(collider->group, &group) ||
        (collider->hits && !groups_of(collider->hits, &hits))) {
        return false;
    }
    collider->group_bit = group;
    collider->hit_bits = hits;
    return true;
}

#define SIZE .maximum = SHAPE_RANGE

static const Property properties[] = {
    {CHOICE(Collider, shape, shapes), .on_write = prepare_outline,
     .doc = "The kind of shape, which is centred on the block."},
    {NUMBER(Collider, width), .initial = {16}, SIZE, .doc = "Of a box or a capsule."},
    {NUMBER(Collider, height), .initial = {16}, SIZE, .doc = "Of a box or a capsule."},
    {NUMBER(Collider, radius), .initial = {8}, SIZE, .doc = "Of a circle."},
    {NUMBERS(Collider, points), .on_write = prepare_outline,
     .doc = "A convex polygon's corners, as x1, y1, x2, y2 and so on."},
    {NUMBER(Collider, offset_x), .doc = "Moves the shape right, in the block's space."},
    {NUMBER(Collider, offset_y), .doc = "Moves the shape down, in the block's space."},
    {BOOLEAN(Collider, sensor), .doc = "Reports what overlaps it, and stops nothing."},
    {BOOLEAN(Collider, one_way), .doc = "Solid only to what comes down on it."},
    {STRING(Collider, group), .initial_text = "default", .on_write = read_groups,
     .doc = "The name by which other colliders and queries choose it."},
    {STRINGS(Collider, hits), .on_write = read_groups,
     .doc = "The groups that it meets, or nil for all. Tilemaps are the group \"map\"."},
    {NUMBER(Collider, max_slope), .initial = {0.87}, .maximum = 1.5,
     .doc = "The steepest floor for `move`, in radians. With 0, as in a top-down game, none is."},
    {BOOLEAN(Collider, on_floor), .is_read_only = true, .is_state = true,
     .doc = "Whether its last move ended on a floor."},
    {BOOLEAN(Collider, on_wall), .is_read_only = true, .is_state = true,
     .doc = "Whether its last move met a wall."},
    {BOOLEAN(Collider, on_ceiling), .is_read_only = true, .is_state = true,
     .doc = "Whether its last move met a ceiling."},
    {0},
};

static bool on_add(Slot slot) {
    if (!placement_reserve(slot) || !touching_reserve(slot) || !prepare_outline(slot) ||
        !read_groups(slot)) {
        return false;
    }
    collider_at(slot)->is_added = true;
    parts_assign(slot, body_above(collider_block(slot)));
    return true;
}

static void on_remove(Slot slot) {
    parts_assign(slot, 0);
    uint32_t queued = pair_queue.count;
    pairs_drop_all_but(slot, 0);
    notices_sort_from(queued);
    grid_remove(slot);
    move_forget(slot);
    memory_free(collider_at(slot)->corners);
}

Kind collider_kind = {
    .properties = properties,
    .pool = POOL_OF(Collider),
    .run_order = 100,
    .on_add = on_add,
    .on_remove = on_remove,
};
