#include "systems/particles/render.h"

#include "gfx/picture.h"
#include "systems/drawables.h"
#include "systems/particles/emitter.h"
#include "systems/transform/pose.h"

enum {
    // How many colours a particle's life is divided into.
    SHADES = 256,
    // Of a particle without an image, in pixels.
    SQUARE_SIDE = 4,
};

// Numbers that are spread evenly over a life.
typedef struct Stops {
    const double *numbers;
    // The last stop's index.
    int last;
} Stops;

static Stops stops_of(const List *list) {
    static const double ones[] = {1, 1, 1, 1};
    return list && list->count > 0 ? (Stops){list->numbers, (int)list->count - 1}
                                   : (Stops){ones, 0};
}

// A moment of a life: the stops on each side of it, and how far it is from the first to the second.
typedef struct Moment {
    const double *before, *after;
    float share;
} Moment;

// `progress` is from 0 to 1. Each stop has `stride` numbers.
static inline Moment moment_of(Stops stops, float progress, ptrdiff_t stride) {
    float place = progress * (float)stops.last;
    int stop = (int)place;
    const double *before = stops.numbers + stop * stride;
    return (Moment){before, stop < stops.last ? before + stride : before, place - (float)stop};
}

static inline float size_at(Stops sizes, float progress) {
    Moment moment = moment_of(sizes, progress, 1);
    return (float)*moment.before + (float)(*moment.after - *moment.before) * moment.share;
}

static inline Float4 channels_of(const double *color) {
    return (Float4){(float)color[0], (float)color[1], (float)color[2], (float)color[3]};
}

// As tint_from, on all channels at once.
static inline Tint tint_at(Stops colors, Float4 factor, int shade) {
    Moment moment = moment_of(colors, (float)shade * (1.0F / (SHADES - 1)), 4);
    Float4 before = channels_of(moment.before);
    Float4 color = (before + (channels_of(moment.after) - before) * moment.share) * factor;
    Float4 within = (Float4)((Int4)color & (color > 0) & (color < 1));
    Int4 bytes = __builtin_convertvector(within * 255 + 0.5F, Int4) | (color >= 1);
    return (Tint){(uint8_t)bytes[0], (uint8_t)bytes[1], (uint8_t)bytes[2], (uint8_t)bytes[3]};
}

static Cutout cutout_of(const Emitter *emitter) {
    if (!emitter->image) {
        return (Cutout){.kind = QUAD_SOLID,
                        .box = {0, 0, SQUARE_SIDE, SQUARE_SIDE},
                        .width = SQUARE_SIDE,
                        .height = SQUARE_SIDE};
    }
    const double *region = emitter->region ? tuple_numbers(emitter->region) : NULL;
    return picture_cut(asset_of(emitter->image), region);
}

// Inlined, so that the usual case gets a loop without the others.
ALWAYS_INLINE void add_quads(const Emitter *emitter, Cutout cutout, Affine outer, Box seen,
                             const Tint *shades, bool is_usual) {
    const bool only_moves = is_usual || affine_only_moves(&outer);
    const bool aligns = !is_usual && emitter->align;
    const float behind = emitter->was_stepped ? (float)pose_behind : 0;
    const Stops sizes = stops_of(emitter->sizes);
    const Stops colors = stops_of(emitter->colors);
    const Float4 factor = channels_of(tuple_numbers(emitter->color));
    const Float4 limits = outline_limits(seen);
    const Float4 box = {
        (float)(cutout.box.left - cutout.width / 2), (float)(cutout.box.top - cutout.height / 2),
        (float)(cutout.box.right - cutout.box.left), (float)(cutout.box.bottom - cutout.box.top)};
    if (is_usual) {
        // Lets the compiler drop the products.
        outer = affine_move(outer.x, outer.y);
    }
    const Particle *end = emitter->particles + emitter->count;
    for (const Particle *particle = emitter->particles; particle < end; particle++) {
        float progress = particle_progress(particle, behind);
        // It is born later in the step than this frame shows.
        if (UNLIKELY(progress < 0)) {
            continue;
        }
        Float4 motion = particle->motion;
        Float4 place = motion - SHUFFLE(motion, 2, 3, 2, 3) * behind;
        float rotation = particle->rotation + particle->spin * (particle->age - behind);
        if (aligns) {
            rotation += atan2f(motion[3], motion[2]);
        }
        float size = particle->size * size_at(sizes, progress);
        Outline outline = outline_of(&outer, only_moves, (Point){place[0], place[1]}, rotation,
                                     (Point){1, 1}, box * size);
        if (!outline_may_show(&outline, limits)) {
            continue;
        }
        int shade = (int)(progress * SHADES);
        Quad *quad = batch_next(cutout.texture);
        quad_set_outline(quad, &outline);
        quad->texels = cutout.texels;
        quad->tint = shades ? shades[shade] : tint_at(colors, factor, shade);
        quad->kind = cutout.kind;
    }
}

static bool draw(Slot slot, uint32_t part, const Affine *pose, const DrawView *view) {
    (void)part;
    const Emitter *emitter = emitter_at(slot);
    Cutout cutout = cutout_of(emitter);
    if (emitter->count == 0 || (emitter->image && !cutout.texture)) {
        return true;
    }
    Affine outer = *pose;
    if (emitter->space == EMITTER_WORLD) {
        outer = affine_move(emitter->anchor.x - view->origin.x, emitter->anchor.y - view->origin.y);
    }
    // A table of the colours pays only for more particles than it has entries.
    bool has_shades = emitter->count > SHADES;
    Tint shades[SHADES];
    for (int shade = 0; has_shades && shade < SHADES; shade++) {
        shades[shade] =
            tint_at(stops_of(emitter->colors), channels_of(tuple_numbers(emitter->color)), shade);
    }
    batch_set_blend(emitter->blend);
    if (!emitter->align && affine_only_moves(&outer)) {
        add_quads(emitter, cutout, outer, view->seen, has_shades ? shades : NULL, true);
    } else {
        add_quads(emitter, cutout, outer, view->seen, has_shades ? shades : NULL, false);
    }
    return true;
}

bool particles_list_drawables(void) {
    for (Slot slot = 1; slot < particles_kind.pool.end; slot++) {
        const Emitter *emitter = emitter_at(slot);
        if (emitter->count > 0 && !drawables_add(&particles_kind, slot, 0, emitter->layer, draw)) {
            return false;
        }
    }
    return true;
}
