// The chunks that hold pixels: cels and tilesets.
#include "formats/aseprite/document.h"

#include "base/error.h"
#include "formats/budget.h"
#include "formats/decompress.h"

#include <stdlib.h>
#include <string.h>

enum {
    CEL_RAW,
    CEL_LINKED,
    CEL_COMPRESSED,
    CEL_TILEMAP,
};

enum {
    TILESET_IS_EXTERNAL = 1,
    TILESET_IS_EMBEDDED = 2,
    TILESET_HAS_EMPTY_FIRST_TILE = 4,
};

// The caller frees `*output`, even on failure.
static bool unpack(AseDocument *document, Bytes input, bool is_compressed, size_t size,
                   uint8_t **output) {
    if (!is_compressed && input.size < size) {
        return error_set("its pixels are truncated");
    }
    if (is_compressed && !decompress_could_fill(COMPRESSION_ZLIB, input.size, size)) {
        return false;
    }
    *output = ase_claim(document, size);
    if (!*output || document->is_rehearsal) {
        return *output != NULL;
    }
    if (!is_compressed) {
        memcpy(*output, input.start, size);
        return true;
    }
    return decompress(COMPRESSION_ZLIB, input.start, input.size, *output, size);
}

bool ase_read_tileset(AseDocument *document, Bytes *chunk) {
    AseTileset tileset = {.id = bytes_u32(chunk)};
    uint32_t flags = bytes_u32(chunk);
    tileset.has_empty_first_tile = flags & TILESET_HAS_EMPTY_FIRST_TILE;
    tileset.tile_count = bytes_u32(chunk);
    tileset.tile_width = bytes_u16(chunk);
    tileset.tile_height = bytes_u16(chunk);
    bytes_take(chunk, 16);
    bytes_string(chunk);
    bytes_take(chunk, flags & TILESET_IS_EXTERNAL ? 8 : 0);
    size_t tile_size = (size_t)tileset.tile_width * tileset.tile_height * document->bytes_per_pixel;
    if (tile_size == 0 || tileset.tile_count > ASE_MEMORY_LIMIT / tile_size) {
        return error_set("a tileset can't have %u tiles of %d x %d pixels", tileset.tile_count,
                         tileset.tile_width, tileset.tile_height);
    }
    if (!ARRAY_PUSH(document->tilesets, tileset) ||
        !budget_check_count(document->tilesets.count, ASE_LAYER_LIMIT, "tilesets")) {
        return false;
    }
    if (!(flags & TILESET_IS_EMBEDDED) || tileset.tile_count == 0) {
        return true;
    }
    Bytes input = bytes_take(chunk, bytes_u32(chunk));
    uint8_t **output = &document->tilesets.items[document->tilesets.count - 1].bytes;
    return unpack(document, input, true, tile_size * tileset.tile_count, output) ||
           error_set("a tileset: %s", error_message());
}

static bool read_tile_format(const AseDocument *document, const AseLayer *layer, Bytes *chunk,
                             AseContent *content) {
    int bits = bytes_u16(chunk);
    content->bytes_per_tile = (size_t)bits / 8;
    content->id_mask = bytes_u32(chunk);
    content->flip_x_mask = bytes_u32(chunk);
    content->flip_y_mask = bytes_u32(chunk);
    content->transpose_mask = bytes_u32(chunk);
    bytes_take(chunk, 10);
    if ((bits != 8 && bits != 16 && bits != 32) || content->id_mask == 0) {
        return error_set("tiles of %d bits with the mask %#x are not supported", bits,
                         content->id_mask);
    }
    for (uint32_t i = 0; i < document->tilesets.count; i++) {
        content->tileset = document->tilesets.items[i];
        if (content->tileset.id == layer->tileset_id) {
            return content->tileset.bytes || content->tileset.tile_count == 0 ||
                   error_set("tilesets in other files are not supported");
        }
    }
    return error_set("its tileset does not exist");
}

static bool read_content(AseDocument *document, Bytes *chunk, int type, AseCel *cel) {
    const AseLayer *layer = &document->layers.items[cel->layer];
    if (layer->type != (type == CEL_TILEMAP ? ASE_LAYER_TILEMAP : ASE_LAYER_IMAGE)) {
        return error_set("it does not suit the layer's type");
    }
    cel->content = document->contents.count;
    if (!ARRAY_PUSH(document->contents, (AseContent){0})) {
        return false;
    }
    document->described_content = document->contents.count;
    AseContent *content = &document->contents.items[cel->content];
    AseGrid *grid = &content->grid;
    grid->width = bytes_u16(chunk);
    grid->height = bytes_u16(chunk);
    size_t count = (size_t)grid->width * (size_t)grid->height;
    if (!layer->is_drawn || count == 0) {
        return true;
    }
    if (type == CEL_TILEMAP && !read_tile_format(document, layer, chunk, content)) {
        return false;
    }
    size_t item_size = type == CEL_TILEMAP ? content->bytes_per_tile : document->bytes_per_pixel;
    return unpack(document, *chunk, type != CEL_RAW, count * item_size, &grid->bytes);
}

static bool follow_link(const AseDocument *document, uint32_t frame, AseCel *cel) {
    bool is_earlier = frame + 1 < document->first_cels.count;
    const AseCel *original = is_earlier ? ase_find_cel(document, frame, cel->layer) : NULL;
    if (!original) {
        return error_set("it is linked to frame %u, which has no such cel", frame + 1);
    }
    cel->content = original->content;
    return true;
}

bool ase_read_cel(AseDocument *document, Bytes *chunk) {
    AseCel cel = {.layer = bytes_u16(chunk)};
    cel.x = bytes_i16(chunk);
    cel.y = bytes_i16(chunk);
    cel.opacity = bytes_u8(chunk);
    int type = bytes_u16(chunk);
    cel.z_index = bytes_i16(chunk);
    bytes_take(chunk, 5);
    if (cel.layer >= document->layers.count) {
        return error_set("a cel is on layer %u, but there are %u", cel.layer + 1,
                         document->layers.count);
    }
    if (type > CEL_TILEMAP) {
        return error_set("cels of type %d are not supported", type);
    }
    bool is_read = type == CEL_LINKED ? follow_link(document, bytes_u16(chunk), &cel)
                                      : read_content(document, chunk, type, &cel);
    if (!is_read) {
        return error_set("the cel of the layer '%s': %s", document->layers.items[cel.layer].name,
                         error_message());
    }
    return ARRAY_PUSH(document->cels, cel);
}

static int compare_layers(const void *a, const void *b) {
    return (int)((const AseCel *)a)->layer - (int)((const AseCel *)b)->layer;
}

static uint32_t cel_count(const AseDocument *document, uint32_t frame) {
    const uint32_t *first = &document->first_cels.items[frame];
    return (frame + 1 < document->first_cels.count ? first[1] : document->cels.count) - first[0];
}

bool ase_sort_cels(AseDocument *document) {
    uint32_t count = cel_count(document, document->first_cels.count - 1);
    if (count == 0) {
        return true;
    }
    AseCel *cels = document->cels.items + document->cels.count - count;
    qsort(cels, count, sizeof *cels, compare_layers);
    for (uint32_t i = 1; i < count; i++) {
        if (cels[i].layer == cels[i - 1].layer) {
            return error_set("the layer '%s' has two cels",
                             document->layers.items[cels[i].layer].name);
        }
    }
    return true;
}

const AseCel *ase_find_cel(const AseDocument *document, uint32_t frame, uint32_t layer) {
    uint32_t count = cel_count(document, frame);
    if (count == 0) {
        return NULL;
    }
    const AseCel *cels = document->cels.items + document->first_cels.items[frame];
    return bsearch(&(AseCel){.layer = layer}, cels, count, sizeof *cels, compare_layers);
}
