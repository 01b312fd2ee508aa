#include "systems/collision/placement.h"

#include "systems/collision/grid.h"
#include "systems/collision/outline.h"
#include "systems/transform/transform.h"

// Added to a transform's mark once it has been followed. The next write takes it off.
enum {
    TRANSFORM_FOLLOWED = 128
};

Slots placement_stirred;
// Neither it nor the step before is ever 0, which stands for never.
uint32_t placement_step = 2;

// A new step turns the marks of writes into TRANSFORM_REDRAW, perhaps before they were followed.
static bool is_step_new = true;

// Siblings tend to come one after another.
typedef struct ParentPose {
    Block block;
    Affine pose;
} ParentPose;

bool placement_reserve(Slot slot) {
    size_t most_stirred = (size_t)placement_stirred.count + collider_kind.pool.end;
    return grid_reserve(slot) && ARRAY_RESERVE(placement_stirred, most_stirred);
}

void placement_begin_step(void) {
    placement_step++;
    is_step_new = true;
}

void placement_stir(Slot slot) {
    collider_at(slot)->drift = INFINITY;
    placement_nudge(slot);
}

void placement_nudge(Slot slot) {
    Collider *collider = collider_at(slot);
    if (!collider->is_stirred) {
        collider->is_stirred = true;
        placement_stirred.items[placement_stirred.count++] = slot;
    }
}

void placement_reach(Slot slot, cpVect motion, double swing) {
    const Collider *collider = collider_at(slot);
    Box reach = bounds_widened(collider_bounds(collider), PLACEMENT_MARGIN + swing);
    grid_put(slot, collider->group_bit, bounds_swept(reach, motion));
}

static double within_range(double value) {
    return clamp(value, -SHAPE_RANGE, SHAPE_RANGE);
}

// No less than how far turning and scaling have moved any of it.
static double sweep_of(const Collider *collider, const Affine *old) {
    const Affine *now = &collider->pose;
    const Box *extent = &collider->extent;
    double change = cpvdistsq(cpv(now->a, now->b), cpv(old->a, old->b)) +
                    cpvdistsq(cpv(now->c, now->d), cpv(old->c, old->d));
    double smallest = cpfmin(now->a * now->a + now->b * now->b, now->c * now->c + now->d * now->d);
    cpVect offset = cpvsub(collider->placed.origin, cpv(now->x, now->y));
    cpVect reach = cpv(cpfmax(-extent->left, extent->right) + fabs(offset.x),
                       cpfmax(-extent->top, extent->bottom) + fabs(offset.y));
    return change == 0 ? 0 : sqrt(change / smallest * cpvlengthsq(reach));
}

static void note_shift(Collider *collider, const Affine *old) {
    const Affine *now = &collider->pose;
    cpVect shift = cpv(now->x - old->x, now->y - old->y);
    cpVect axis = cpv(old->a, old->b);
    double turn = cpvcross(axis, cpv(now->a, now->b)) / cpvlengthsq(axis);
    collider->turn += (float)within_range(turn);
    collider->drift += (float)within_range(cpvlength(shift) + sweep_of(collider, old));
    float earlier_rise = collider->moved_step == placement_step ? collider->rise : 0;
    collider->shift = cpvadd(collider->shift, shift);
    collider->rise = earlier_rise - (float)shift.y;
    collider->moved_step = placement_step;
}

static void place(Slot slot, const Affine *pose, bool was_written) {
    Collider *collider = collider_at(slot);
    const Affine old = collider->pose;
    bool is_reshaped =
        was_written || pose->a != old.a || pose->b != old.b || pose->c != old.c || pose->d != old.d;
    if (!is_reshaped && pose->x == old.x && pose->y == old.y) {
        return;
    }
    collider->pose = *pose;
    bool was_placed = collider->is_placed;
    bool has_shape = (was_placed && !is_reshaped) || outline_build(collider);
    collider->placed.origin = vector_at(pose, collider->offset_x, collider->offset_y);
    Box bounds = collider_bounds(collider);
    collider->is_placed = has_shape && is_in_range(cpv(bounds.left, bounds.top)) &&
                          is_in_range(cpv(bounds.right, bounds.bottom));
    if (was_placed && collider->is_placed && !was_written) {
        placement_nudge(slot);
    } else {
        placement_stir(slot);
    }
    if (!collider->is_placed) {
        grid_remove(slot);
        return;
    }
    if (was_placed) {
        note_shift(collider, &old);
    }
    double margin = collider->is_dynamic ? PLACEMENT_MARGIN : 0;
    grid_put(slot, collider->group_bit, bounds_widened(bounds, margin));
}

static void place_block(Block block, ParentPose *parent) {
    Slot slot = component_of(&collider_kind, block);
    if (!slot || !collider_at(slot)->is_added) {
        return;
    }
    if (parent->block != block_node(block)->parent) {
        parent->block = block_node(block)->parent;
        parent->pose = transform_world(parent->block);
    }
    Affine local = transform_affine(transform_of(block));
    Affine pose = affine_multiply(&parent->pose, &local);
    bool was_written = collider_kind.pool.marks[slot];
    collider_kind.pool.marks[slot] = 0;
    place(slot, &pose, was_written);
}

static void follow(Block top, ParentPose *parent) {
    uint8_t *marks = transform_kind.pool.marks;
    marks[top] |= marks[top] ? TRANSFORM_FOLLOWED : 0;
    place_block(top, parent);
    if (!block_nodes.marks[top]) {
        return;
    }
    for (Block block = block_node(top)->first_child; block; block = block_walk(top, block)) {
        marks[block] |= marks[block] ? TRANSFORM_FOLLOWED : 0;
        place_block(block, parent);
    }
}

void placement_follow(Block block) {
    follow(block, &(ParentPose){0, AFFINE_IDENTITY});
}

static void place_collider(Slot slot, ParentPose *parent) {
    place_block(collider_block(slot), parent);
}

// Calls `catch_up` for each slot whose mark is that of a write.
static inline void for_each_written(const Pool *pool, void (*catch_up)(Slot, ParentPose *),
                                    ParentPose *parent) {
    uint8_t *spans = pool->marked_spans;
    const uint8_t *spans_end = spans + (pool->end >> POOL_SPAN_BITS) + 1;
    for (uint8_t *span = spans; (span = memchr(span, true, (size_t)(spans_end - span)));) {
        *span = false;
        Slot first = (Slot)(span - spans) << POOL_SPAN_BITS;
        const uint8_t *mark = pool->marks + first;
        Slot next = first + (1U << POOL_SPAN_BITS);
        const uint8_t *end = pool->marks + (next < pool->end ? next : pool->end);
        for (; (mark = memchr(mark, PROPERTY_CHANGED, (size_t)(end - mark))); mark++) {
            catch_up((Slot)(mark - pool->marks), parent);
        }
    }
}

void placement_sync(void) {
    const Pool transforms = transform_kind.pool;
    const Pool colliders = collider_kind.pool;
    ParentPose parent = {0, AFFINE_IDENTITY};
    if (!colliders.end) {
        return;
    }
    if (is_step_new) {
        is_step_new = false;
        FOR_EACH_MARKED(block, transforms) {
            if (!(transforms.marks[block] & TRANSFORM_FOLLOWED)) {
                follow(block, &parent);
            }
        }
    }
    for_each_written(&transforms, follow, &parent);
    for_each_written(&colliders, place_collider, &parent);
}
