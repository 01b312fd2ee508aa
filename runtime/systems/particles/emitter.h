// An emitter's record and its particles.
#pragma once

#include "gfx/outline.h"
#include "systems/particles/particles.h"

enum {
    PARTICLE_LIMIT = 1000000
};

typedef enum EmitterShape {
    EMITTER_POINT,
    EMITTER_CIRCLE,
    EMITTER_RING,
    EMITTER_BOX,
} EmitterShape;

typedef enum EmitterSpace {
    EMITTER_WORLD,
    EMITTER_LOCAL,
} EmitterSpace;

// Aligned as a float is, so that particles need no padding.
typedef float Motion __attribute__((vector_size(16), aligned(4)));

// Its times are in steps.
typedef struct Particle {
    // Its x and y, then how far its last step took it along each.
    Motion motion;
    float age;
    // One over its lifetime.
    float aging;
    // At birth.
    float rotation;
    float spin;
    float size;
} Particle;

typedef struct Emitter {
    double rate, duration, elapsed;
    double lifetime, lifetime_variation;
    double speed, speed_variation, direction, spread;
    double width, height, radius;
    double gravity_x, gravity_y, drag;
    double size, size_variation;
    double rotation, rotation_variation, spin, spin_variation;
    double layer;
    List *colors;
    List *sizes;
    AssetRef image;
    Tuple region, color;
    int32_t max, burst, count;
    uint8_t shape, space, blend;
    bool emitting, outward, align, auto_destroy;

    // Oldest first. `count` says how many.
    Particle *particles;
    uint32_t capacity;
    uint64_t random;
    // The part of a particle that the rate has made so far.
    double owed;
    // In world space, what the particles' places are measured from, since floats reach only so far.
    Point anchor;
    // Where the block was after the last step.
    Point last_place;
    bool has_last_place;
    // What `space` was when the particles were born.
    uint8_t particles_space;
    // Its block was awake in the last step.
    bool was_stepped;
    // It has had particles or a rate since it last ended.
    bool has_begun;
} Emitter;

static inline Emitter *emitter_at(Slot slot) {
    return (Emitter *)particles_kind.pool.records + slot;
}

// From 0 at birth to 1 at death.
static inline float particle_progress(const Particle *particle, float behind) {
    return (particle->age - behind) * particle->aging;
}

// A lifetime of whole steps must end on time despite rounding.
static inline bool particle_is_alive(const Particle *particle) {
    return particle_progress(particle, 0) < 1 - 0x1p-22F;
}
