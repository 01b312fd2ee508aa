#include "gfx/text/strike.h"

#include "base/memory.h"
#include "gfx/batch.h"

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

static Strike *strikes;
static size_t total_bytes;
static uint64_t use_count;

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
    double steps_in_pixel = wanted < 8 ? 4 : wanted < 16 ? 2 : 1;
    double nearest = round_to_whole(wanted * steps_in_pixel) / steps_in_pixel;
    if (wanted <= LARGEST_FITTED_SIZE || fabs(wanted - nearest) < 1e-3) {
        return nearest;
    }
    return round(exp2(ceil(log2(wanted) * 8) / 8));
}

static bool is_smooth(const Typeface *typeface) {
    return typeface->only_size == 0 && typeface->filter == FILTER_LINEAR;
}

bool strike_fits(const Strike *strike, double size, double scale) {
    double wanted = size * scale;
    double tolerance = wanted >= SMALLEST_SIZE && wanted <= LARGEST_FITTED_SIZE ? 0.5 : 1e-3;
    return is_smooth(strike->typeface) && fabs(strike->size - wanted) <= tolerance;
}

static Strike *add_strike(Typeface *typeface, double size, uint64_t key) {
    Strike *strike = memory_new(sizeof *strike);
    typeface->strikes.record_size = sizeof(Strike *);
    if (!strike || !lookup_set(&typeface->strikes, key, &strike)) {
        memory_free(strike);
        return NULL;
    }
    *strike = (Strike){
        .typeface = typeface,
        .size = size,
        .phases = is_smooth(typeface) && size <= LARGEST_PHASED_SIZE ? STRIKE_PHASE_LIMIT : 1,
        .glyphs = LOOKUP_OF(Glyph),
        .next = strikes,
    };
    strikes = strike;
    return strike;
}

Strike *strike_choose(Typeface *typeface, double size, double scale) {
    double strike_size = size_for(typeface, size, scale);
    uint64_t key = (uint64_t)(strike_size * 64);
    Strike **known = lookup_find(&typeface->strikes, key);
    Strike *strike = known ? *known : add_strike(typeface, strike_size, key);
    if (strike) {
        strike->last_use = ++use_count;
    }
    return strike;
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
    memory_count(-(ptrdiff_t)strike->bytes);
    total_bytes -= strike->bytes;
    strike->bytes = 0;
}

static Strike *least_used(void) {
    Strike *least = NULL;
    for (Strike *strike = strikes; strike; strike = strike->next) {
        if (strike->bytes > 0 && (!least || strike->last_use < least->last_use)) {
            least = strike;
        }
    }
    return least;
}

const Glyph *strike_add_glyph(Strike *strike, uint32_t index, uint32_t phase) {
    while (total_bytes > BUDGET_BYTES) {
        empty(least_used());
    }
    Typeface *typeface = strike->typeface;
    Glyph glyph = {0};
    double shift = (double)phase / strike->phases;
    if (!typeface->methods->render(typeface, strike->size, index, shift, &glyph)) {
        return NULL;
    }
    const Glyph *kept = lookup_set(&strike->glyphs, strike_key(index, phase), &glyph);
    if (!kept) {
        free_glyph(&glyph);
    } else if (!glyph.is_borrowed) {
        size_t bytes = bitmap_size(glyph.patch.width, glyph.patch.height) + GLYPH_OVERHEAD;
        memory_count((ptrdiff_t)bytes);
        total_bytes += bytes;
        strike->bytes += bytes;
    }
    return kept;
}

void strike_free_all(Typeface *typeface) {
    for (Strike **link = &strikes; *link;) {
        Strike *strike = *link;
        if (strike->typeface == typeface) {
            *link = strike->next;
            empty(strike);
            memory_free(strike);
        } else {
            link = &strike->next;
        }
    }
    lookup_clear(&typeface->strikes);
}
