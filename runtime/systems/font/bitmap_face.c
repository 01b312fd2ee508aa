#include "systems/font/bitmap_face.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/path.h"
#include "formats/bmfont/bmfont.h"
#include "gfx/batch.h"

#include <stdio.h>
#include <string.h>

enum {
    // A page is uploaded once for each channel that holds glyphs of its own, and once for the rest.
    ALL_CHANNELS = 4,
    LAYERS_IN_PAGE = 5,
    PAGE_BYTES_LIMIT = 1 << 30,
};

typedef struct BitmapFace {
    Typeface typeface;
    BmFont description;
    // A glyph's index, by its codepoint, is one more than its place among the characters.
    Lookup indices;
    // The character for index 0, or NULL.
    const BmChar *stand_in;
    // A double by two indices.
    Lookup kernings;
    ARRAY(Patch) layers;
} BitmapFace;

static double scale_to(const BitmapFace *self, double size) {
    return size / self->description.size;
}

// Sums of such distances are exact, so text fits the width that it was measured at.
static double to_distance(const BitmapFace *self, double size, double pixels) {
    return round(pixels * scale_to(self, size) * 1024) / 1024;
}

static const BmChar *character_at(const BitmapFace *self, uint32_t index) {
    return index ? &self->description.chars.items[index - 1] : self->stand_in;
}

static uint64_t pair_key(uint32_t left, uint32_t right) {
    return (uint64_t)left << 32 | right;
}

static uint32_t layer_of(const BitmapFace *self, const BmChar *character) {
    static const int channel_bits[] = {4, 2, 1, 8};
    uint32_t channel = self->description.is_packed ? 0 : ALL_CHANNELS;
    while (channel < ALL_CHANNELS && (int)character->channels != channel_bits[channel]) {
        channel++;
    }
    return (uint32_t)character->page * LAYERS_IN_PAGE + channel;
}

static bool is_blank(const BmChar *character) {
    return !character || character->width < 1 || character->height < 1;
}

static Metrics get_metrics(Typeface *typeface, double size) {
    const BitmapFace *self = (BitmapFace *)typeface;
    double ascent = self->description.base * scale_to(self, size);
    double height = self->description.line_height * scale_to(self, size);
    return (Metrics){.ascent = ascent, .descent = ascent - height, .height = height};
}

static uint32_t find_glyph(Typeface *typeface, uint32_t codepoint) {
    const uint32_t *index = lookup_find(&((BitmapFace *)typeface)->indices, codepoint);
    return index ? *index : 0;
}

static double get_advance(Typeface *typeface, double size, uint32_t index) {
    const BitmapFace *self = (BitmapFace *)typeface;
    const BmChar *character = character_at(self, index);
    return character ? to_distance(self, size, character->advance) : 0;
}

static double get_kerning(Typeface *typeface, double size, uint32_t left, uint32_t right) {
    const BitmapFace *self = (BitmapFace *)typeface;
    const double *amount = lookup_find(&self->kernings, pair_key(left, right));
    return amount ? to_distance(self, size, *amount) : 0;
}

static bool render(Typeface *typeface, double size, uint32_t index, double shift, Glyph *glyph) {
    (void)size;
    (void)shift;
    const BitmapFace *self = (BitmapFace *)typeface;
    const BmChar *character = character_at(self, index);
    glyph->is_borrowed = true;
    if (!is_blank(character)) {
        Patch *patch = &glyph->patch;
        *patch = self->layers.items[layer_of(self, character)];
        // Some tools let a glyph's padding overhang the page.
        patch->width = (int)fmin(character->width, patch->width - floor(character->x));
        patch->height = (int)fmin(character->height, patch->height - floor(character->y));
        patch->x += (int)character->x;
        patch->y += (int)character->y;
        glyph->left = (float)character->x_offset;
        glyph->top = (float)(character->y_offset - self->description.base);
    }
    return true;
}

static void free_face(Typeface *typeface) {
    BitmapFace *self = (BitmapFace *)typeface;
    for (uint32_t i = 0; i < self->layers.capacity; i++) {
        batch_finish_with(self->layers.items[i].texture);
        atlas_remove(&self->layers.items[i]);
    }
    memory_free(self->layers.items);
    lookup_clear(&self->indices);
    lookup_clear(&self->kernings);
    bmfont_free(&self->description);
    memory_free(self);
}

static const TypefaceMethods methods = {get_metrics, find_glyph, get_advance,
                                        get_kerning, render,     free_face};

static bool is_opaque_grey(const Bitmap *bitmap) {
    const uint8_t *end = bitmap->bytes + bitmap_size(bitmap->width, bitmap->height);
    for (const uint8_t *pixel = bitmap->bytes; pixel < end; pixel += 4) {
        if (pixel[0] != pixel[1] || pixel[1] != pixel[2] || pixel[3] != UINT8_MAX) {
            return false;
        }
    }
    return true;
}

// An 8-bit page has no alpha: its grey is how much of each pixel is covered.
static void prepare_layer(Bitmap *bitmap, uint32_t channel) {
    if (channel == ALL_CHANNELS && !is_opaque_grey(bitmap)) {
        bitmap_premultiply(bitmap);
        return;
    }
    const uint8_t *end = bitmap->bytes + bitmap_size(bitmap->width, bitmap->height);
    for (uint8_t *pixel = bitmap->bytes; pixel < end; pixel += 4) {
        memset(pixel, pixel[channel % ALL_CHANNELS], 4);
    }
}

static bool load_layer(BitmapFace *self, const char *font_path, uint32_t layer) {
    char path[PATH_SIZE];
    Bitmap bitmap;
    if (!path_from_file(font_path, self->description.pages[layer / LAYERS_IN_PAGE], path) ||
        !bitmap_load(&bitmap, path, texture_side_limit())) {
        return false;
    }
    prepare_layer(&bitmap, layer % LAYERS_IN_PAGE);
    self->typeface.outside_bytes += bitmap_size(bitmap.width, bitmap.height);
    bool is_loaded =
        self->typeface.outside_bytes <= PAGE_BYTES_LIMIT
            ? atlas_add(&self->layers.items[layer], &bitmap, self->typeface.filter)
            : error_set("its pages take more than the limit of %d MiB", PAGE_BYTES_LIMIT >> 20);
    memory_free(bitmap.bytes);
    return is_loaded;
}

static bool load_picture(BitmapFace *self, const char *path, const BmChar *character) {
    uint32_t layer = layer_of(self, character);
    if (!ARRAY_RESERVE(self->layers, layer + 1) ||
        (!self->layers.items[layer].texture && !load_layer(self, path, layer))) {
        return false;
    }
    const Patch *page = &self->layers.items[layer];
    return (character->x < page->width && character->y < page->height) ||
           error_set("character %.0f lies outside its page", character->id);
}

static bool add_characters(BitmapFace *self, const char *path) {
    for (uint32_t index = 1; index <= self->description.chars.count; index++) {
        const BmChar *character = character_at(self, index);
        if (!is_blank(character) && !load_picture(self, path, character)) {
            return false;
        }
        if (character->id < 0) {
            self->stand_in = character;
        } else if (!lookup_set(&self->indices, (uint32_t)character->id, &index)) {
            return false;
        }
    }
    if (!self->stand_in) {
        self->stand_in = character_at(self, find_glyph(&self->typeface, '?'));
    }
    return true;
}

static bool add_kernings(BitmapFace *self) {
    for (uint32_t i = 0; i < self->description.kernings.count; i++) {
        const BmKerning *kerning = &self->description.kernings.items[i];
        uint32_t left = find_glyph(&self->typeface, (uint32_t)(int)kerning->first);
        uint32_t right = find_glyph(&self->typeface, (uint32_t)(int)kerning->second);
        if (!lookup_set(&self->kernings, pair_key(left, right), &kerning->amount)) {
            return false;
        }
    }
    return true;
}

Typeface *bitmap_face_open(const char *path, char *description, size_t size, Filter filter) {
    BitmapFace *self = memory_new(sizeof *self);
    if (!self) {
        return NULL;
    }
    self->typeface = (Typeface){.methods = &methods, .filter = filter};
    self->indices = LOOKUP_OF(uint32_t);
    self->kernings = LOOKUP_OF(double);
    if (!bmfont_read(&self->description, description, size) || !add_characters(self, path) ||
        !add_kernings(self)) {
        free_face(&self->typeface);
        return NULL;
    }
    self->typeface.only_size = self->description.size;
    return &self->typeface;
}
