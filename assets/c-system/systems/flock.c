#include "flock.h"

#include "base/error.h"
#include "platform/window.h"
#include "systems/transform/transform.h"

typedef struct Bird {
    double speed;
    double sight;
    double agility;
    int32_t neighbours;
} Bird;

static const Property properties[] = {
    {NUMBER(Bird, speed), .initial = {120}, .maximum = 10000, .doc = "Pixels a second."},
    {NUMBER(Bird, sight), .initial = {40}, .maximum = 10000, .doc = "How far it sees others."},
    {NUMBER(Bird, agility), .initial = {4}, .maximum = 60, .doc = "How fast it follows them."},
    {INTEGER(Bird, neighbours), .is_read_only = true, .doc = "How many it saw in the last step."},
    {0},
};

// A slot may be free, and its block may be disabled or paused.
static const Transform *place_if_awake(Slot slot) {
    Block block = component_owner(&flock_kind, slot);
    return block_has_flag(block, BLOCK_FLAG_AWAKE) ? transform_of(block) : NULL;
}

static bool turn(Block block, Point direction, double share) {
    double angle = atan2(direction.y, direction.x) - transform_of(block)->rotation;
    return transform_rotate(block, wrap_angle(angle) * share);
}

// Where a bird wants to go: as its neighbours do, towards the far ones and away from the near.
static Point choose_direction(Bird *bird, const Transform *here) {
    Point direction = {cos(here->rotation), sin(here->rotation)};
    bird->neighbours = 0;
    for (Slot slot = 1; slot < flock_kind.pool.end; slot++) {
        const Transform *other = place_if_awake(slot);
        if (!other) {
            continue;
        }
        Point offset = {other->x - here->x, other->y - here->y};
        double distance = sqrt(offset.x * offset.x + offset.y * offset.y);
        if (distance > 0 && distance < bird->sight) {
            double pull = 1.5 / bird->sight - 1 / distance;
            direction.x += cos(other->rotation) + 4 * pull * offset.x;
            direction.y += sin(other->rotation) + 4 * pull * offset.y;
            bird->neighbours++;
        }
    }
    return direction;
}

static double wrap(double value, double size) {
    return value - floor(value / size) * size;
}

static bool update(double dt) {
    double width;
    double height;
    window_get_screen_size(&width, &height);
    for (Slot slot = 1; slot < flock_kind.pool.end; slot++) {
        const Transform *here = place_if_awake(slot);
        if (!here) {
            continue;
        }
        Bird *bird = pool_record(&flock_kind.pool, slot);
        Block block = component_owner(&flock_kind, slot);
        if (!turn(block, choose_direction(bird, here), bird->agility * dt)) {
            return false;
        }
        double x = here->x + cos(here->rotation) * bird->speed * dt;
        double y = here->y + sin(here->rotation) * bird->speed * dt;
        if (x >= 0 && x < width && y >= 0 && y < height) {
            transform_set_position(block, x, y);
        } else {
            transform_teleport(block, wrap(x, width), wrap(y, height));
        }
    }
    return true;
}

Kind flock_kind = {.properties = properties, .pool = POOL_OF(Bird), .update = update};

Status flock_steer(Self self, double x, double y, double share) {
    if (share < 0 || share > 1) {
        return error_set("share must be from 0 to 1, not %g", share);
    }
    Block block = component_owner(&flock_kind, self);
    const Transform *here = transform_of(block);
    return turn(block, (Point){x - here->x, y - here->y}, share);
}

int flock_count_near(double x, double y, double radius) {
    int count = 0;
    for (Slot slot = 1; slot < flock_kind.pool.end; slot++) {
        const Transform *place = place_if_awake(slot);
        count += place && hypot(place->x - x, place->y - y) <= radius;
    }
    return count;
}
