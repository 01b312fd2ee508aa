#include "systems/particles/flight.h"

// How far an emitter may go from its anchor.
static const double ANCHOR_REACH = 4096;

// SplitMix64, as a number from 0 up to 1.
static double random_unit(Emitter *emitter) {
    emitter->random += 0x9e3779b97f4a7c15;
    uint64_t bits = emitter->random;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return (double)((bits ^ (bits >> 31)) >> 11) * 0x1p-53;
}

static double vary(Emitter *emitter, double middle, double variation) {
    return variation == 0 ? middle : middle + (2 * random_unit(emitter) - 1) * variation;
}

// Too large a number becomes one that a float holds.
static float narrow(double value) {
    return (float)clamp(value, -1e30, 1e30);
}

static Point polar(double angle, double length) {
    float wrapped = narrow(wrap_angle(angle));
    return (Point){cosf(wrapped) * length, sinf(wrapped) * length};
}

static Point place_in_shape(Emitter *emitter) {
    if (emitter->shape == EMITTER_POINT) {
        return (Point){0};
    }
    if (emitter->shape == EMITTER_BOX) {
        double x = vary(emitter, 0, emitter->width / 2);
        return (Point){x, vary(emitter, 0, emitter->height / 2)};
    }
    double share = emitter->shape == EMITTER_RING ? 1 : sqrt(random_unit(emitter));
    return polar(random_unit(emitter) * TAU, emitter->radius * share);
}

static void follow_block(Emitter *emitter, const Affine *world) {
    double dx = emitter->anchor.x - world->x;
    double dy = emitter->anchor.y - world->y;
    if (emitter->count > 0 && fabs(dx) < ANCHOR_REACH && fabs(dy) < ANCHOR_REACH) {
        return;
    }
    emitter->anchor = (Point){world->x, world->y};
    for (int32_t i = 0; i < emitter->count; i++) {
        emitter->particles[i].motion += (Motion){narrow(dx), narrow(dy)};
    }
}

// The block's space, as its particles' own space sees it.
typedef struct Nozzle {
    Affine frame;
    double rotation, scale;
    Point travel;
} Nozzle;

static Nozzle nozzle_of(Emitter *emitter, const Affine *world, Point travel) {
    if (emitter->space == EMITTER_LOCAL) {
        return (Nozzle){AFFINE_IDENTITY, .scale = 1};
    }
    follow_block(emitter, world);
    Affine frame = *world;
    frame.x -= emitter->anchor.x;
    frame.y -= emitter->anchor.y;
    // An aligned particle gets the block's turn through its speed.
    double rotation = emitter->align ? 0 : atan2(frame.b, frame.a);
    return (Nozzle){frame, rotation, affine_scale(&frame), travel};
}

static Particle new_particle(Emitter *emitter, const Nozzle *nozzle, double age, double dt) {
    const Affine *frame = &nozzle->frame;
    Point local = place_in_shape(emitter);
    double direction = vary(emitter, emitter->direction, emitter->spread / 2);
    if (emitter->outward) {
        direction += atan2(local.y, local.x);
    }
    Point pace = polar(direction, vary(emitter, emitter->speed, emitter->speed_variation) * dt);
    double fall = dt * dt * age;
    pace = (Point){frame->a * pace.x + frame->c * pace.y + emitter->gravity_x * fall,
                   frame->b * pace.x + frame->d * pace.y + emitter->gravity_y * fall};
    Point place = affine_apply(frame, local.x, local.y);
    place.x += (pace.x - nozzle->travel.x) * age;
    place.y += (pace.y - nozzle->travel.y) * age;

    Particle particle = {{narrow(place.x), narrow(place.y), narrow(pace.x), narrow(pace.y)},
                         .age = (float)age};
    double lifetime = vary(emitter, emitter->lifetime, emitter->lifetime_variation);
    particle.aging = lifetime > 0 ? narrow(dt / lifetime) : INFINITY;
    double rotation = vary(emitter, emitter->rotation, emitter->rotation_variation);
    particle.rotation = narrow(wrap_angle(nozzle->rotation + rotation));
    particle.spin = narrow(vary(emitter, emitter->spin, emitter->spin_variation) * dt);
    double size = vary(emitter, emitter->size, emitter->size_variation);
    particle.size = size > 0 ? narrow(size * nozzle->scale) : 0;
    return particle;
}

bool flight_launch(Emitter *emitter, const Affine *world, Births births, double dt) {
    emitter->has_begun |= births.count > 0;
    int32_t count = (int32_t)clamp(emitter->max - emitter->count, 0, births.count);
    if (count == 0) {
        return true;
    }
    size_t needed = (size_t)emitter->count + (size_t)count;
    if (needed > emitter->capacity &&
        !array_grow(&emitter->particles, &emitter->capacity, needed, sizeof(Particle))) {
        return false;
    }
    Nozzle nozzle = nozzle_of(emitter, world, births.travel);
    double gap = births.gap * births.count / count;
    for (int32_t i = 0; i < count; i++) {
        Particle particle = new_particle(emitter, &nozzle, clamp(births.age - i * gap, 0, 1), dt);
        if (particle_is_alive(&particle)) {
            emitter->particles[emitter->count++] = particle;
        }
    }
    return true;
}

void flight_advance(Emitter *emitter, double dt) {
    if (emitter->count == 0) {
        return;
    }
    const float kept_speed = (float)exp(-emitter->drag * dt);
    const Motion keep = {1, 1, kept_speed, kept_speed};
    // The tiny part keeps a speed from becoming subnormal, which is slow to compute with.
    const Motion pull = {0, 0, narrow(emitter->gravity_x * dt * dt + 1e-20),
                         narrow(emitter->gravity_y * dt * dt + 1e-20)};
    const Particle *end = emitter->particles + emitter->count;
    // `max` may have been lowered.
    const Particle *first = emitter->count > emitter->max ? end - emitter->max : emitter->particles;
    Particle *kept = emitter->particles;
    for (const Particle *next = first; next < end; next++) {
        Particle particle = *next;
        particle.motion = particle.motion * keep + pull;
        particle.motion += __builtin_shufflevector(particle.motion, (Motion){0}, 2, 3, 4, 5);
        particle.age++;
        *kept = particle;
        kept += particle_is_alive(&particle);
    }
    emitter->count = (int32_t)(kept - emitter->particles);
}
