#include "systems/particles/particles.h"

#include "base/error.h"
#include "base/memory.h"
#include "gfx/picture.h"
#include "systems/particles/flight.h"
#include "systems/particles/render.h"
#include "systems/transform/transform.h"

// Keeps sums of `dt` that fall a hair short from costing a step.
static const double SLACK = 1e-7;

static uint64_t run_seed;
static double step_length;
static ARRAY(Block) ended;
static uint32_t ended_taken;

static const char *const shapes[] = {"point", "circle", "ring", "box", NULL};
static const char *const spaces[] = {"world", "local", NULL};

// Particles can't move from one space to the other.
static bool follow_space(Slot slot) {
    Emitter *emitter = emitter_at(slot);
    if (emitter->space != emitter->particles_space) {
        emitter->particles_space = emitter->space;
        emitter->count = 0;
    }
    return true;
}

#define AT_LEAST_ZERO .maximum = INFINITY
#define SECONDS .maximum = 10000

static const Property properties[] = {
    {ASSET_REF(Emitter, image, image), .doc = "The image, or its path. Nil draws squares."},
    {RECT(Emitter, region), .initial = {NAN},
     .doc = "The part of the image to show: {x, y, width, height}. Nil shows all of it."},
    {NUMBER(Emitter, layer), .doc = "Higher layers are drawn on top, as with sprites."},
    {CHOICE(Emitter, blend, blend_mode_names), .doc = "How they mix with what is under them."},
    {CHOICE(Emitter, space, spaces), .on_write = follow_space,
     .doc = "Whether particles stay behind in the world, or move with the block."},

    {BOOLEAN(Emitter, emitting), .initial = {1}, .doc = "Whether `burst` and `rate` apply."},
    {NUMBER(Emitter, rate), .initial = {50}, .maximum = 1e9, .doc = "Particles a second."},
    {INTEGER(Emitter, burst), .maximum = PARTICLE_LIMIT,
     .doc = "Particles given off at once when emitting starts."},
    {NUMBER(Emitter, duration), AT_LEAST_ZERO,
     .doc = "Seconds after which `emitting` turns itself off. 0 is never."},
    {NUMBER(Emitter, elapsed), AT_LEAST_ZERO, .doc = "Seconds since emitting started."},
    {INTEGER(Emitter, max), .initial = {1000}, .maximum = PARTICLE_LIMIT,
     .doc = "The most particles alive at once."},
    {INTEGER(Emitter, count), .is_read_only = true, .doc = "How many particles are alive."},
    {BOOLEAN(Emitter, auto_destroy),
     .doc = "Destroys the block once the last particle has died and no more are coming."},

    {CHOICE(Emitter, shape, shapes), .doc = "Where particles are born, centred on the block."},
    {NUMBER(Emitter, width), AT_LEAST_ZERO, .doc = "Of a box."},
    {NUMBER(Emitter, height), AT_LEAST_ZERO, .doc = "Of a box."},
    {NUMBER(Emitter, radius), AT_LEAST_ZERO, .doc = "Of a circle or a ring."},

    {NUMBER(Emitter, lifetime), .initial = {1}, SECONDS, .doc = "Seconds that a particle lives."},
    {NUMBER(Emitter, lifetime_variation), SECONDS, .doc = "The most added or taken, at random."},
    {NUMBER(Emitter, speed), .initial = {100}, .doc = "Pixels a second, at birth."},
    {NUMBER(Emitter, speed_variation), AT_LEAST_ZERO, .doc = "The most added or taken, at random."},
    {NUMBER(Emitter, direction), .doc = "Radians clockwise from the block's x axis."},
    {NUMBER(Emitter, spread), .initial = {TAU}, AT_LEAST_ZERO,
     .doc = "The whole width of the fan around `direction`, in radians."},
    {BOOLEAN(Emitter, outward),
     .doc = "Measures `direction` from the line that leads from the block to the place of birth."},
    {NUMBER(Emitter, gravity_x), .doc = "Pixels a second gained each second."},
    {NUMBER(Emitter, gravity_y), .doc = "Pixels a second gained each second."},
    {NUMBER(Emitter, drag), AT_LEAST_ZERO,
     .doc = "Slows particles: each second multiplies their speed by exp(-drag)."},

    {COLOR(Emitter, color), .initial = {1, 1, 1, 1}, .doc = "Multiplies all particles' colours."},
    {COLORS(Emitter, colors), .doc = "Colours that a particle goes through, evenly over its life."},
    {NUMBER(Emitter, size), .initial = {1}, AT_LEAST_ZERO, .doc = "The image's scale."},
    {NUMBER(Emitter, size_variation), AT_LEAST_ZERO, .doc = "The most added or taken, at random."},
    {NUMBERS(Emitter, sizes), .doc = "Factors that its size goes through, evenly over its life."},
    {NUMBER(Emitter, rotation), .doc = "Radians, at birth."},
    {NUMBER(Emitter, rotation_variation), AT_LEAST_ZERO,
     .doc = "The most added or taken, at random."},
    {NUMBER(Emitter, spin), .doc = "Radians a second."},
    {NUMBER(Emitter, spin_variation), AT_LEAST_ZERO, .doc = "The most added or taken, at random."},
    {BOOLEAN(Emitter, align), .doc = "Also turns each particle to where it is going."},
    {0},
};

static bool is_teleported(Block block) {
    for (; block; block = block_node(block)->parent) {
        if (block_node(block)->flags & BLOCK_FLAG_SNAPPED) {
            return true;
        }
    }
    return false;
}

// The births of one step, each at its own moment. Turns emitting off when its time is up.
static Births take_births(Emitter *emitter, double dt) {
    double seconds = dt;
    if (emitter->duration > 0) {
        seconds = clamp(emitter->duration - emitter->elapsed, 0, dt);
        emitter->emitting = emitter->elapsed + dt < emitter->duration - SLACK;
    }
    emitter->elapsed = emitter->emitting ? emitter->elapsed + dt : 0;
    double owed_before = emitter->owed;
    emitter->owed += emitter->rate * seconds;
    double count = floor(emitter->owed + SLACK);
    emitter->owed -= count;
    if (count <= 0) {
        return (Births){0};
    }
    double gap = 1 / (emitter->rate * dt);
    return (Births){count, .age = 1 - (1 - owed_before) * gap, .gap = gap};
}

static bool step(Emitter *emitter, Block block, double dt) {
    if (!emitter->emitting) {
        emitter->elapsed = 0;
        emitter->has_last_place = false;
        flight_advance(emitter, dt);
        return true;
    }
    Affine world = transform_world(block);
    if (emitter->elapsed == 0 &&
        !flight_launch(emitter, &world, (Births){.count = emitter->burst}, dt)) {
        return false;
    }
    flight_advance(emitter, dt);
    Births births = take_births(emitter, dt);
    if (emitter->has_last_place && !is_teleported(block)) {
        births.travel = (Point){world.x - emitter->last_place.x, world.y - emitter->last_place.y};
    }
    emitter->last_place = (Point){world.x, world.y};
    emitter->has_last_place = true;
    emitter->has_begun |= emitter->rate > 0;
    return flight_launch(emitter, &world, births, dt);
}

static bool update(double dt) {
    ended.count = 0;
    ended_taken = 0;
    for (Slot slot = 1; slot < particles_kind.pool.end; slot++) {
        Emitter *emitter = emitter_at(slot);
        Block block = component_owner(&particles_kind, slot);
        emitter->was_stepped = block_is_awake(block);
        if (!emitter->was_stepped) {
            emitter->has_last_place = false;
            continue;
        }
        if (!step(emitter, block, dt)) {
            return false;
        }
        bool has_more = emitter->count > 0 || (emitter->emitting && emitter->rate > 0);
        if (emitter->has_begun && !has_more) {
            emitter->has_begun = false;
            if (!ARRAY_PUSH(ended, block)) {
                return false;
            }
        }
    }
    block_sort(ended.items, ended.count);
    return true;
}

static bool start(Slot slot) {
    // A stream each, so that one emitter's settings don't change another's particles.
    uint64_t serial = block_node(component_owner(&particles_kind, slot))->serial;
    emitter_at(slot)->random = run_seed ^ (serial * 0xd1342543de82ef95);
    return follow_space(slot);
}

static void free_particles(Slot slot) {
    memory_free(emitter_at(slot)->particles);
}

Kind particles_kind = {
    .properties = properties,
    .pool = POOL_OF(Emitter),
    .update = update,
    // After all that moves blocks. lua/systems/particles.lua follows it.
    .run_order = 1000,
    .on_add = start,
    .on_remove = free_particles,
    .list_drawables = particles_list_drawables,
};

Status particles_emit(Self self, int count, double x, double y) {
    if (count < 0) {
        return error_set("the count can't be negative");
    }
    if (isnan(x) != isnan(y)) {
        return error_set("a point needs both x and y");
    }
    Affine world = transform_world(component_owner(&particles_kind, self));
    if (!isnan(x)) {
        if (emitter_at(self)->space == EMITTER_LOCAL) {
            return error_set("only an emitter whose space is \"world\" can emit at a point");
        }
        world.x = x;
        world.y = y;
    }
    return flight_launch(emitter_at(self), &world, (Births){.count = count}, step_length);
}

void particles_clear(Self self) {
    emitter_at(self)->count = 0;
}

void particles_prepare(double seed, double dt) {
    memcpy(&run_seed, &seed, sizeof run_seed);
    step_length = dt;
}

Block particles_take_ended(void) {
    return ended_taken < ended.count ? ended.items[ended_taken++] : 0;
}
