#include "gfx/text/strike.h"

#include "base/memory.h"
#include "gfx/batch.h"

#include <string.h>

enum {
    BUDGET_BYTES = 32 << 20,
    // What a glyph takes beyond its pixels, in its table and as spare room in the atlas.
    GLYPH_OVERHEAD = 1024,
    SMALLEST_SIZE = 2,
    // Above this, a glyph half a pixel out of place goes unseen.
    LARGEST_PHASED_SIZE = 32,
    // Up to here there is a strike for every whole size; beyond, eight for each doubling.
    LARGEST_FITTED_SIZE = 128,
    // A zoom beyond this stretches the glyphs.
    LARGEST_ZOOMED_SIZE = 512,
};

// Sizes this near are the same, but for noise.
static const double SAME_SIZE = 1e-3;

static Strike *strikes;
static size_t total_bytes;
static uint64_t use_count;
// Rises when a strike is freed, so that sources look theirs up again.
static uint64_t generation;

// Half the distance between the sizes that have strikes.
static double half_step(double size) {
    return size < 8 ? 0.125 : size < 16 ? 0.25 : 0.5;
}

// Few sizes are chosen, so that a smooth zoom keeps coming back to the same strikes.
static double size_for(const Typeface *typeface, double size, double scale) {
    if (typeface->only_size != 0) {
        return typeface->only_size;
    }
    if (typeface->filter == FILTER_NEAREST) {
        return size;
    }
    double largest = size > LARGEST_ZOOMED_SIZE ? size : LARGEST_ZOOMED_SIZE;
    double wanted = clamp(size * scale, SMALLEST_SIZE, largest);
    double step = 2 * half_step(wanted);
    double nearest = round(wanted / step) * step;
    if (wanted <= LARGEST_FITTED_SIZE || fabs(wanted - nearest) < SAME_SIZE) {
        return nearest;
    }
    return round(exp2(ceil(log2(wanted) * 8) / 8));
}

static void free_glyph(Glyph *glyph) {
    if (glyph && !glyph->is_borrowed) {
        batch_finish_with(glyph->patch.texture);
        atlas_remove(&glyph->patch);
    }
}

static void empty(Strike *strike) {
    for (uint32_t place = 0; place < strike->glyphs.capacity; place++) {
        free_glyph(lookup_at(&strike->glyphs, place));
    }
    lookup_clear(&strike->glyphs);
    memset(strike->ascii_glyphs, 0, sizeof strike->ascii_glyphs);
    memory_count(-(ptrdiff_t)strike->bytes);
    total_bytes -= strike->bytes;
    strike->bytes = 0;
}

static uint64_t key_of(double size) {
    return (uint64_t)(size * 64);
}

static void free_strike(Strike **link) {
    Strike *strike = *link;
    Strike **known = lookup_find(&strike->typeface->strikes, key_of(strike->size));
    *known = NULL;
    *link = strike->next;
    empty(strike);
    memory_free(strike);
    total_bytes -= sizeof *strike;
    generation++;
}

static Strike **least_used(void) {
    Strike **least = &strikes;
    for (Strike **link = &strikes; *link; link = &(*link)->next) {
        least = (*link)->last_use < (*least)->last_use ? link : least;
    }
    return least;
}

// The strike that is being drawn with, if any, is the last to go, and is only emptied.
static void keep_budget(Strike *in_use) {
    while (strikes && total_bytes > BUDGET_BYTES) {
        Strike **least = least_used();
        if (*least == in_use) {
            empty(in_use);
        } else {
            free_strike(least);
        }
    }
}

static Strike *add_strike(Typeface *typeface, double size) {
    keep_budget(NULL);
    Strike *strike = memory_new(sizeof *strike);
    typeface->strikes.record_size = sizeof(Strike *);
    if (!strike || !lookup_set(&typeface->strikes, key_of(size), &strike)) {
        memory_free(strike);
        return NULL;
    }
    bool is_smooth = typeface->only_size == 0 && typeface->filter == FILTER_LINEAR;
    double tolerance = size <= LARGEST_FITTED_SIZE ? half_step(size) : SAME_SIZE;
    *strike = (Strike){
        .typeface = typeface,
        .size = size,
        .tolerance = is_smooth ? tolerance : -1,
        .phases = is_smooth && size <= LARGEST_PHASED_SIZE ? STRIKE_PHASE_LIMIT : 1,
        .glyphs = LOOKUP_OF(Glyph),
        .next = strikes,
    };
    strikes = strike;
    total_bytes += sizeof *strike;
    return strike;
}

static Strike *find_strike(Typeface *typeface, double size) {
    Strike **known = lookup_find(&typeface->strikes, key_of(size));
    return known && *known ? *known : add_strike(typeface, size);
}

Strike *strike_choose(FontSource *source, double scale) {
    if (UNLIKELY(!source->last_strike || source->last_scale != scale ||
                 source->last_generation != generation)) {
        source->last_scale = scale;
        source->last_strike =
            find_strike(source->typeface, size_for(source->typeface, source->size, scale));
        source->last_generation = generation;
    }
    if (source->last_strike) {
        source->last_strike->last_use = ++use_count;
    }
    return source->last_strike;
}

static const Glyph *add_glyph(Strike *strike, uint32_t index, uint32_t phase, uint64_t key) {
    keep_budget(strike);
    Typeface *typeface = strike->typeface;
    Glyph glyph = {0};
    double shift = (double)phase / strike->phases;
    if (!typeface->methods->render(typeface, strike->size, index, shift, &glyph)) {
        return NULL;
    }
    const Patch *patch = &glyph.patch;
    // Drawing puts the pen at its place within the pixel, which the picture already has.
    glyph.left -= (float)shift;
    glyph.right = glyph.left + (float)patch->width;
    glyph.texels = (Texels){(float)patch->x, (float)patch->y, (float)(patch->x + patch->width),
                            (float)(patch->y + patch->height)};
    uint32_t capacity = strike->glyphs.capacity;
    const Glyph *kept = lookup_set(&strike->glyphs, key, &glyph);
    if (strike->glyphs.capacity != capacity) {
        memset(strike->ascii_glyphs, 0, sizeof strike->ascii_glyphs);
    }
    if (!kept) {
        free_glyph(&glyph);
    } else if (!glyph.is_borrowed) {
        size_t bytes = bitmap_size(patch->width, patch->height) + GLYPH_OVERHEAD;
        memory_count((ptrdiff_t)bytes);
        total_bytes += bytes;
        strike->bytes += bytes;
    }
    return kept;
}

const Glyph *strike_glyph_slowly(Strike *strike, const Letter *letter, uint32_t phase) {
    uint64_t key = (uint64_t)letter->index * STRIKE_PHASE_LIMIT + phase;
    const Glyph *glyph = lookup_find(&strike->glyphs, key);
    glyph = glyph ? glyph : add_glyph(strike, letter->index, phase, key);
    if (letter->code < ASCII_END) {
        strike->ascii_glyphs[letter->code][phase] = glyph;
    }
    return glyph;
}

void strike_free_all(Typeface *typeface) {
    for (Strike **link = &strikes; *link;) {
        if ((*link)->typeface == typeface) {
            free_strike(link);
        } else {
            link = &(*link)->next;
        }
    }
    lookup_clear(&typeface->strikes);
}
