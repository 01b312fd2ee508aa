#include "systems/particles/saving.h"

#include "base/error.h"
#include "systems/particles/emitter.h"

enum {
    HEAD_COUNT = 9,
    PARTICLE_COUNT = 9,
};

uint32_t particles_saved_count(Slot slot) {
    return HEAD_COUNT + PARTICLE_COUNT * (uint32_t)emitter_at(slot)->count;
}

void particles_export(Slot slot, double *numbers) {
    const Emitter *emitter = emitter_at(slot);
    const double head[HEAD_COUNT] = {
        (double)(emitter->random >> 32),
        (uint32_t)emitter->random,
        emitter->owed,
        emitter->anchor.x,
        emitter->anchor.y,
        emitter->last_place.x,
        emitter->last_place.y,
        emitter->has_last_place,
        emitter->has_begun,
    };
    memcpy(numbers, head, sizeof head);
    for (size_t i = 0; i < (size_t)emitter->count; i++) {
        const Particle *p = &emitter->particles[i];
        const double values[PARTICLE_COUNT] = {p->motion[0], p->motion[1], p->motion[2],
                                               p->motion[3], p->age,       p->aging,
                                               p->rotation,  p->spin,      p->size};
        memcpy(numbers + HEAD_COUNT + i * PARTICLE_COUNT, values, sizeof values);
    }
}

static uint64_t half_of_stream(double number) {
    return (uint64_t)clamp(number, 0, UINT32_MAX);
}

Status particles_import(Slot slot, const double *numbers, size_t count) {
    size_t particle_count = count >= HEAD_COUNT ? (count - HEAD_COUNT) / PARTICLE_COUNT : 0;
    if (count != HEAD_COUNT + particle_count * PARTICLE_COUNT || particle_count > PARTICLE_LIMIT) {
        return error_set("the saved particles are damaged");
    }
    Emitter *emitter = emitter_at(slot);
    if (particle_count > emitter->capacity &&
        !array_grow(&emitter->particles, &emitter->capacity, particle_count, sizeof(Particle))) {
        return false;
    }
    emitter->random = half_of_stream(numbers[0]) << 32 | half_of_stream(numbers[1]);
    emitter->owed = clamp(numbers[2], -1, 1);
    emitter->anchor = (Point){numbers[3], numbers[4]};
    emitter->last_place = (Point){numbers[5], numbers[6]};
    emitter->has_last_place = numbers[7] != 0;
    emitter->has_begun = numbers[8] != 0;
    emitter->count = 0;
    for (const double *n = numbers + HEAD_COUNT; n < numbers + count; n += PARTICLE_COUNT) {
        Particle particle = {{(float)n[0], (float)n[1], (float)n[2], (float)n[3]},
                             (float)n[4],
                             (float)n[5],
                             (float)n[6],
                             (float)n[7],
                             (float)n[8]};
        if (particle.age >= -1 && particle.aging > 0 && particle_is_alive(&particle)) {
            emitter->particles[emitter->count++] = particle;
        }
    }
    return true;
}
