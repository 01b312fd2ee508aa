#include "gfx/text/vector_face.h"

#include "base/embedded.h"
#include "base/error.h"
#include "base/maths.h"
#include "base/memory.h"
#include "gfx/text/gpos.h"

#include <ft2build.h>
#include <string.h>
#include FT_FREETYPE_H
#include FT_ADVANCES_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H
#include FT_TRUETYPE_TAGS_H

enum {
    // FreeType counts in 64ths of a pixel.
    SUBPIXELS = 64,
    // A glyph is damaged if it covers more squares of the font's size than this, or more pixels.
    GLYPH_SQUARES_LIMIT = 64,
    GLYPH_PIXELS_LIMIT = 1 << 23,
    // Where fonts of symbols keep the characters below 256.
    SYMBOL_PAGE = 0xf000,
};

typedef struct VectorFace {
    Typeface typeface;
    char *file;
    FT_Face face;
    // The size that the face is set to.
    double size;
    Gpos gpos;
} VectorFace;

static FT_Library library;

static bool is_pixelated(const VectorFace *self) {
    return self->typeface.filter == FILTER_NEAREST;
}

static double to_pixels(const VectorFace *self, double size, double units) {
    return units * size / self->face->units_per_EM;
}

// Sums of such distances are exact, so text fits the width that it was measured at.
static double to_distance(const VectorFace *self, double size, double units) {
    double grid = is_pixelated(self) ? 1 : SUBPIXELS;
    return round(to_pixels(self, size, units) * grid) / grid;
}

// Smooth glyphs are only hinted vertically, which keeps the layout the same at any size.
static bool load(VectorFace *self, double size, uint32_t index) {
    if (self->size != size) {
        bool is_set = !FT_Set_Char_Size(self->face, 0, lround(size * SUBPIXELS), 0, 0);
        self->size = is_set ? size : 0;
    }
    FT_Int32 flags = FT_LOAD_NO_BITMAP;
    flags |= is_pixelated(self) ? FT_LOAD_TARGET_MONO | FT_LOAD_NO_AUTOHINT : FT_LOAD_TARGET_LIGHT;
    return self->size != 0 && !FT_Load_Glyph(self->face, index, flags) &&
           self->face->glyph->format == FT_GLYPH_FORMAT_OUTLINE;
}

static Metrics get_metrics(Typeface *typeface, double size) {
    const VectorFace *self = (VectorFace *)typeface;
    return (Metrics){
        .ascent = round(to_pixels(self, size, self->face->ascender)),
        .descent = round(to_pixels(self, size, self->face->descender)),
        .height = fmax(1, round(to_pixels(self, size, self->face->height))),
    };
}

static uint32_t find_glyph(Typeface *typeface, uint32_t codepoint) {
    FT_Face face = ((VectorFace *)typeface)->face;
    uint32_t index = FT_Get_Char_Index(face, codepoint);
    bool has_symbols = face->charmap && face->charmap->encoding == FT_ENCODING_MS_SYMBOL;
    if (!index && has_symbols && codepoint <= UINT8_MAX) {
        index = FT_Get_Char_Index(face, SYMBOL_PAGE + codepoint);
    }
    return index;
}

static double get_advance(Typeface *typeface, double size, uint32_t index) {
    VectorFace *self = (VectorFace *)typeface;
    if (is_pixelated(self) && load(self, size, index)) {
        return round((double)self->face->glyph->advance.x / SUBPIXELS);
    }
    FT_Fixed units = 0;
    FT_Get_Advance(self->face, index, FT_LOAD_NO_SCALE, &units);
    return to_distance(self, size, (double)units);
}

static double get_kerning(Typeface *typeface, double size, uint32_t left, uint32_t right) {
    const VectorFace *self = (VectorFace *)typeface;
    FT_Vector units = {0};
    if (self->gpos.tables.count > 0) {
        units.x = gpos_kerning(&self->gpos, left, right);
    } else {
        FT_Get_Kerning(self->face, left, right, FT_KERNING_UNSCALED, &units);
    }
    return to_distance(self, size, (double)units.x);
}

static uint8_t coverage_at(const FT_Bitmap *coverage, int x, int y) {
    const uint8_t *row = coverage->buffer + (ptrdiff_t)y * coverage->pitch;
    if (coverage->pixel_mode == FT_PIXEL_MODE_MONO) {
        return row[x / 8] & 0x80 >> x % 8 ? UINT8_MAX : 0;
    }
    return row[x];
}

static bool upload(const FT_GlyphSlotRec *slot, Filter filter, Glyph *glyph) {
    // A clear border gives a turned or stretched glyph smooth edges.
    int border = filter == FILTER_LINEAR;
    int width = (int)slot->bitmap.width;
    int height = (int)slot->bitmap.rows;
    Bitmap bitmap;
    if (!bitmap_new(&bitmap, width + 2 * border, height + 2 * border)) {
        return false;
    }
    for (int y = 0; y < height; y++) {
        uint8_t *pixel = bitmap_pixel(&bitmap, border, y + border);
        for (int x = 0; x < width; x++, pixel += 4) {
            memset(pixel, coverage_at(&slot->bitmap, x, y), 4);
        }
    }
    glyph->left = (float)(slot->bitmap_left - border);
    glyph->top = (float)(-slot->bitmap_top - border);
    bool uploaded = atlas_add(&glyph->patch, &bitmap, filter);
    memory_free(bitmap.bytes);
    return uploaded;
}

static bool has_sane_size(const FT_Outline *outline, double size) {
    FT_BBox box;
    FT_Outline_Get_CBox(outline, &box);
    double width = ((double)box.xMax - (double)box.xMin) / SUBPIXELS + 1;
    double height = ((double)box.yMax - (double)box.yMin) / SUBPIXELS + 1;
    return width * height <= fmin(GLYPH_SQUARES_LIMIT * size * size, GLYPH_PIXELS_LIMIT);
}

static bool render(Typeface *typeface, double size, uint32_t index, double shift, Glyph *glyph) {
    VectorFace *self = (VectorFace *)typeface;
    FT_GlyphSlot slot = self->face->glyph;
    if (load(self, size, index) && has_sane_size(&slot->outline, size)) {
        if (slot->outline.n_points == 0) {
            return true;
        }
        FT_Outline_Translate(&slot->outline, lround(shift * SUBPIXELS), 0);
        FT_Render_Mode mode = is_pixelated(self) ? FT_RENDER_MODE_MONO : FT_RENDER_MODE_NORMAL;
        if (!FT_Render_Glyph(slot, mode)) {
            bool is_blank = !slot->bitmap.width || !slot->bitmap.rows;
            return is_blank || upload(slot, typeface->filter, glyph);
        }
    }
    return error_set("glyph %u of the font '%s' is damaged", index, typeface->path);
}

static void free_face(Typeface *typeface) {
    VectorFace *self = (VectorFace *)typeface;
    FT_Done_Face(self->face);
    gpos_free(&self->gpos);
    memory_free(self->file);
    memory_free(self);
}

static const TypefaceMethods methods = {get_metrics, find_glyph, get_advance,
                                        get_kerning, render,     free_face};

static bool read_gpos(VectorFace *self) {
    // FreeType has checked the length against the file's.
    FT_ULong size = 0;
    if (FT_Load_Sfnt_Table(self->face, TTAG_GPOS, 0, NULL, &size)) {
        return true;
    }
    self->gpos.bytes = memory_new(size);
    if (!self->gpos.bytes) {
        return false;
    }
    if (!FT_Load_Sfnt_Table(self->face, TTAG_GPOS, 0, self->gpos.bytes, &size)) {
        self->gpos.size = size;
    }
    return gpos_index(&self->gpos);
}

static bool read_face(VectorFace *self, const FT_Byte *bytes, size_t size) {
    if (!library && FT_Init_FreeType(&library)) {
        return error_set("out of memory");
    }
    // Some machines' FreeType could read it, but a shipped game's can't.
    if (size >= strlen("wOF2") && memcmp(bytes, "wOF2", strlen("wOF2")) == 0) {
        return error_set("it is WOFF2; convert it to TTF or OTF");
    }
    if (FT_New_Memory_Face(library, bytes, (FT_Long)size, 0, &self->face)) {
        return error_set("it is damaged, or not a TTF, OTF or BMFont file");
    }
    if (!FT_IS_SCALABLE(self->face) || self->face->units_per_EM == 0) {
        return error_set("it has no outlines, so it is damaged or holds only pictures");
    }
    if (!self->face->charmap) {
        FT_Select_Charmap(self->face, FT_ENCODING_MS_SYMBOL);
    }
    return read_gpos(self);
}

Typeface *vector_face_open(char *file, size_t size, Filter filter) {
    VectorFace *self = memory_new(sizeof *self);
    if (!self) {
        memory_free(file);
        return NULL;
    }
    self->typeface = (Typeface){.methods = &methods, .filter = filter, .outside_bytes = size};
    self->file = file;
    const Embedded *built_in = embedded_find(embedded_assets, "default.ttf");
    if (!read_face(self, file ? (FT_Byte *)file : built_in->bytes, file ? size : built_in->size)) {
        free_face(&self->typeface);
        return NULL;
    }
    return &self->typeface;
}
