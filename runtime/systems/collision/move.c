#include "systems/collision/move.h"

#include "base/error.h"
#include "systems/collision/obstacles.h"
#include "systems/collision/placement.h"
#include "systems/collision/slide.h"
#include "systems/transform/transform.h"

enum {
    // Riders higher up a stack follow later in the step.
    STACK_LIMIT = 12
};

// Where a collider's block and its floor were when it last kept up with the floor.
typedef struct Ride {
    cpVect rider_at, floor_at;
} Ride;

typedef struct RiderSearch {
    Block floor;
    bool has_failed;
} RiderSearch;

// By collider, and marked while it rides.
static Pool rides = POOL_OF(Ride);
// The riders of each collider that is travelling, innermost last.
static Slots passengers;
static int stack_height;
static double step_length;

void move_set_dt(double dt) {
    step_length = dt;
}

void move_forget(Slot slot) {
    if (slot < rides.end) {
        rides.marks[slot] = false;
    }
}

static Ride *ride_of(Slot slot) {
    return pool_record(&rides, slot);
}

static cpVect position_of(Block block) {
    Slot slot = component_of(&collider_kind, block);
    Affine pose = slot ? collider_at(slot)->pose : transform_world(block);
    return cpv(pose.x, pose.y);
}

Block move_carrier_of(Slot slot) {
    if (slot >= rides.end || !rides.marks[slot]) {
        return 0;
    }
    const Collider *collider = collider_at(slot);
    Block floor = block_ref_target(&collider->floor);
    rides.marks[slot] = block_is_active(floor) && collider->is_placed &&
                        cpveql(position_of(collider_block(slot)), ride_of(slot)->rider_at);
    return rides.marks[slot] ? floor : 0;
}

// So that stopping at a wall at 100 gives 100, and not the number just below.
static double tidy(double place) {
    double round = round_to_whole(place * 256) / 256;
    return fabs(place - round) < 1e-9 ? round : place;
}

// Under a parent that is scaled to nothing, there is no way to move.
static void commit(const Slide *slide) {
    cpVect moved = cpvsub(slide->shape.origin, collider_at(slide->slot)->placed.origin);
    if (cpveql(moved, cpvzero)) {
        return;
    }
    Block block = collider_block(slide->slot);
    Affine parent = transform_world(block_node(block)->parent);
    Affine to_parent = affine_invert(&parent);
    cpVect local = vector_turned(&to_parent, moved);
    const Transform *transform = transform_of(block);
    double x = local.x == 0 ? transform->x : tidy(transform->x + local.x);
    double y = local.y == 0 ? transform->y : tidy(transform->y + local.y);
    if (isfinite(x) && isfinite(y)) {
        transform_set_position(block, x, y);
        placement_follow(block);
    }
}

static bool note_rider(const Obstacle *other, void *context) {
    RiderSearch *search = context;
    if (other->collider && move_carrier_of(other->collider) == search->floor &&
        !block_is_within(other->block, search->floor)) {
        search->has_failed |= !ARRAY_PUSH(passengers, other->collider);
    }
    return other->collider != 0;
}

static bool list_riders(Slot slot) {
    Collider *collider = collider_at(slot);
    RiderSearch riders = {collider_block(slot), false};
    if (collider->may_have_riders && stack_height < STACK_LIMIT) {
        Search search = search_by(slot, note_rider, &riders);
        obstacles_visit(bounds_widened(collider_bounds(collider), 1), &search);
    }
    return !riders.has_failed;
}

// NOLINTBEGIN(misc-no-recursion): no deeper than STACK_LIMIT
static bool travel(Slide *slide, cpVect motion, double settling_reach);

// A rider goes as far as it can. A lift is ahead of the floor's own move, and is counted as part.
static bool carry(Slot slot, Block floor, cpVect motion, bool is_lift) {
    if (collider_at(slot)->is_travelling || cpvlengthsq(motion) < 1e-18 ||
        cpvlength(motion) > SHAPE_RANGE || !block_is_awake(collider_block(slot))) {
        return true;
    }
    Slide slide = slide_begin(slot, step_length);
    // A floor whose transform was written may be in its way, or past it.
    slide.ignored = stack_height == 0 ? floor : 0;
    bool is_fine = travel(&slide, motion, -1);
    Ride *ride = ride_of(slot);
    cpVect now = position_of(collider_block(slot));
    ride->floor_at = cpvadd(ride->floor_at, is_lift ? cpvsub(now, ride->rider_at) : motion);
    ride->rider_at = now;
    return is_fine;
}

static bool keep_up(Slot slot) {
    Block floor = move_carrier_of(slot);
    return !floor || carry(slot, floor, cpvsub(position_of(floor), ride_of(slot)->floor_at), false);
}

// Riders go up first, or they would be in the way. A negative reach means not to settle.
static bool travel(Slide *slide, cpVect motion, double settling_reach) {
    Collider *collider = collider_at(slide->slot);
    uint32_t first = passengers.count;
    bool is_fine = list_riders(slide->slot);
    uint32_t end = passengers.count;
    collider->is_travelling = true;
    stack_height++;
    for (uint32_t i = first; i < end && motion.y < 0; i++) {
        is_fine &= carry(passengers.items[i], collider_block(slide->slot), cpv(0, motion.y), true);
    }
    double start_y = slide->shape.origin.y;
    slide_along(slide, motion);
    double risen = start_y - slide->shape.origin.y;
    // It may have walked off the floor that it met, or been thrown over the top of a slope.
    if (settling_reach >= 0 && (!slide->floor || motion.x != 0)) {
        slide->floor = 0;
        slide_settle(slide, settling_reach + cpfmax(risen, 0));
    }
    commit(slide);
    is_fine &= !slide->has_failed;
    for (uint32_t i = first; i < end; i++) {
        is_fine &= keep_up(passengers.items[i]);
    }
    stack_height--;
    collider->is_travelling = false;
    passengers.count = first;
    return is_fine;
}
// NOLINTEND(misc-no-recursion)

bool move_carry_riders(void) {
    FOR_EACH_MARKED(slot, rides) {
        if (!keep_up(slot)) {
            return false;
        }
    }
    return true;
}

bool move_stand(Slot slot, Block floor) {
    Collider *collider = collider_at(slot);
    collider->on_floor = floor != 0;
    block_ref_set(&collider->floor, floor);
    move_forget(slot);
    if (!floor) {
        return true;
    }
    if (!pool_reserve(&rides, collider_kind.pool.end)) {
        return false;
    }
    rides.end = collider_kind.pool.end;
    rides.marks[slot] = true;
    *ride_of(slot) = (Ride){position_of(collider_block(slot)), position_of(floor)};
    Slot carrier = component_of(&collider_kind, floor);
    if (carrier) {
        collider_at(carrier)->may_have_riders = true;
    }
    return true;
}

// How far down the steepest floor can fall away under a move.
static double reach_for(const Collider *collider, double dx, double dy) {
    if (dy < 0 || collider->max_slope == 0) {
        return -1;
    }
    double height = collider->extent.bottom - collider->extent.top;
    return collider->on_floor ? cpfmin(fabs(dx) * tan(collider->max_slope), height) : 0;
}

// Without the rounding that comes of subtracting two places.
static double as_asked(double moved, double asked) {
    if (!isfinite(moved)) {
        return 0;
    }
    return fabs(moved - asked) < 1e-9 ? asked : moved;
}

Status collider_move(Self self, double dx, double dy, bool drop, double *moved_x, double *moved_y) {
    if (fabs(dx) > 2 * SHAPE_RANGE || fabs(dy) > 2 * SHAPE_RANGE) {
        return error_set("the move is longer than the limit of %g pixels", 2 * SHAPE_RANGE);
    }
    placement_sync();
    if (!keep_up(self)) {
        return false;
    }
    Collider *collider = collider_at(self);
    cpVect start = position_of(collider_block(self));
    Slide slide = slide_begin(self, step_length);
    slide.drops_through = drop;
    slide.walks = collider->max_slope > 0;
    bool is_fine = true;
    if (collider->is_placed && block_is_active(collider_block(self))) {
        slide_get_free(&slide);
        is_fine = travel(&slide, cpv(dx, dy), reach_for(collider, dx, dy));
    } else {
        slide.shape.origin = cpvadd(slide.shape.origin, cpv(dx, dy));
        commit(&slide);
    }
    cpVect moved = cpvsub(position_of(collider_block(self)), start);
    *moved_x = as_asked(moved.x, dx);
    *moved_y = as_asked(moved.y, dy);
    collider->on_wall = slide.has_met_wall;
    collider->on_ceiling = slide.has_met_ceiling;
    return move_stand(self, slide.floor) && is_fine;
}

Block collider_get_floor(Self self) {
    return block_ref_target(&collider_at(self)->floor);
}
