#include "gfx/typeface.h"

#include "base/embedded.h"
#include "base/error.h"
#include "base/memory.h"
#include "base/path.h"
#include "gfx/batch.h"
#include "platform/files.h"

#include <ft2build.h>
#include FT_FREETYPE_H
#include <stdio.h>

enum {
    DEFAULT_SIZE = 12
};

struct Font {
    Asset asset;
    char *file;
    FT_Face face;
    // By the face's glyph index.
    Glyph *glyphs;
};

static FT_Library library;

static void free_font(Asset *asset) {
    Font *font = (Font *)asset;
    for (long i = 0; font->glyphs && i < font->face->num_glyphs; i++) {
        batch_finish_with(font->glyphs[i].patch.texture);
        atlas_remove(&font->glyphs[i].patch);
    }
    FT_Done_Face(font->face);
    memory_free(font->glyphs);
    memory_free(font->file);
    memory_free(font);
}

AssetType font_asset_type = {.name = "font", .free = free_font};

static bool open_face(Font *font, const char *path, int size) {
    const Embedded *built_in = embedded_find(embedded_assets, "default.ttf");
    size_t file_size = built_in->size;
    font->file = path ? files_read(path, &file_size) : NULL;
    if (path && !font->file) {
        return false;
    }
    const FT_Byte *bytes = path ? (const FT_Byte *)font->file : built_in->bytes;
    if ((!library && FT_Init_FreeType(&library)) ||
        FT_New_Memory_Face(library, bytes, (FT_Long)file_size, 0, &font->face) ||
        FT_Set_Pixel_Sizes(font->face, 0, (FT_UInt)size) || font->face->num_glyphs < 1) {
        return error_set("can't load the font '%s': it is damaged, or not a font",
                         path ? path : "");
    }
    font->glyphs = memory_new((size_t)font->face->num_glyphs * sizeof(Glyph));
    return font->glyphs != NULL;
}

Font *typeface_open(const char *path, int size) {
    char normal[PATH_SIZE] = "";
    if (path && !path_normalize(path, normal)) {
        return NULL;
    }
    char key[PATH_SIZE + 16];
    snprintf(key, sizeof key, "%s:%d", normal, size);
    Font *font = (Font *)asset_find(&font_asset_type, key);
    if (font) {
        return font;
    }
    font = memory_new(sizeof *font);
    if (font && !open_face(font, path, size)) {
        free_font(&font->asset);
        return NULL;
    }
    return font && asset_register(&font->asset, &font_asset_type, key, 0) ? font : NULL;
}

Font *typeface_default(void) {
    static Font *font;
    if (!font) {
        font = typeface_open(NULL, DEFAULT_SIZE);
        asset_retain((Asset *)font);
    }
    return font;
}

static bool upload(const FT_Bitmap *coverage, Patch *patch) {
    Bitmap bitmap;
    if (!bitmap_new(&bitmap, (int)coverage->width, (int)coverage->rows)) {
        return false;
    }
    uint8_t *pixel = bitmap.bytes;
    for (int y = 0; y < bitmap.height; y++) {
        for (int x = 0; x < bitmap.width; x++, pixel += 4) {
            memset(pixel, coverage->buffer[(ptrdiff_t)y * coverage->pitch + x], 4);
        }
    }
    bool uploaded = atlas_add(patch, &bitmap, FILTER_LINEAR);
    memory_free(bitmap.bytes);
    return uploaded;
}

const Glyph *typeface_glyph(Font *font, uint32_t codepoint) {
    FT_UInt index = FT_Get_Char_Index(font->face, codepoint);
    Glyph *glyph = &font->glyphs[index];
    if (glyph->is_ready) {
        return glyph;
    }
    if (FT_Load_Glyph(font->face, index, FT_LOAD_RENDER | FT_LOAD_NO_BITMAP)) {
        error_set("the font '%s' has a damaged glyph for U+%04X", font->asset.key, codepoint);
        return NULL;
    }
    const FT_GlyphSlotRec *slot = font->face->glyph;
    if (slot->bitmap.width && slot->bitmap.rows && !upload(&slot->bitmap, &glyph->patch)) {
        return NULL;
    }
    glyph->left = slot->bitmap_left;
    glyph->top = -slot->bitmap_top;
    glyph->advance = (double)slot->advance.x / 64;
    glyph->is_ready = true;
    return glyph;
}

double typeface_ascent(const Font *font) {
    return (double)font->face->size->metrics.ascender / 64;
}

double typeface_line_height(const Font *font) {
    return (double)font->face->size->metrics.height / 64;
}
