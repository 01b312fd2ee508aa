// An Aseprite file while it is being read.
#pragma once

#include "formats/aseprite/blend.h"
#include "formats/aseprite/layer_choice.h"
#include "formats/bytes.h"
#include "formats/sheet/sheet_data.h"

enum {
    ASE_LAYER_LIMIT = 4096,
    ASE_DEPTH_LIMIT = 64,
    // Bytes of cels, tiles and finished frames together.
    ASE_MEMORY_LIMIT = 1 << 30,
    // Pixels drawn, over all cels of all frames.
    ASE_WORK_LIMIT = 1 << 30,
};

typedef enum AseLayerType {
    ASE_LAYER_IMAGE,
    ASE_LAYER_GROUP,
    ASE_LAYER_TILEMAP,
} AseLayerType;

typedef struct AseLayer {
    const char *name;
    AseLayerType type;
    int depth;
    // The index of its group, or -1.
    int parent;
    bool is_drawn;
    bool is_background;
    AseBlend blend;
    int opacity;
    uint32_t tileset_id;
} AseLayer;

// Pixels in the file's colour depth, or a tilemap's tiles.
typedef struct AseGrid {
    int width, height;
    uint8_t *bytes;
} AseGrid;

typedef struct AseTileset {
    uint32_t id;
    uint32_t tile_count;
    int tile_width, tile_height;
    // Files of Aseprite's first tilemap versions mark an empty place with all bits set instead.
    bool has_empty_first_tile;
    // The tiles one below the other. NULL if they are in another file.
    uint8_t *bytes;
} AseTileset;

// What linked cels share.
typedef struct AseContent {
    AseGrid grid;
    // The text that the artist gave the cel, or NULL.
    const char *text;
    // For a tilemap.
    AseTileset tileset;
    size_t bytes_per_tile;
    uint32_t id_mask, flip_x_mask, flip_y_mask, transpose_mask;
} AseContent;

typedef struct AseCel {
    uint32_t layer;
    uint32_t content;
    int x, y;
    int opacity;
    int z_index;
} AseCel;

typedef struct AseDocument {
    SheetData *sheet;
    LayerChoice choice;
    // A first pass only counts memory and work, so that too much is refused before it is spent.
    bool is_rehearsal;
    int width, height;
    // 4 for RGBA, 2 for greys and 1 for indexed colours.
    size_t bytes_per_pixel;
    bool has_layer_opacity;
    // Whether a group is flattened on its own, and then blended.
    bool isolates_groups;
    uint8_t transparent_index;
    bool has_new_palette;
    Pixel palette[256];
    ARRAY(AseLayer) layers;
    ARRAY(AseTileset) tilesets;
    ARRAY(AseContent) contents;
    // By frame, and within a finished frame by layer.
    ARRAY(AseCel) cels;
    // For each frame so far, the index of its first cel.
    ARRAY(uint32_t) first_cels;
    // The cel that a chunk of user data would belong to: its content, from 1. 0 for none.
    uint32_t described_content;
    size_t bytes_taken;
    size_t pixels_drawn;
} AseDocument;

// Memory for pixels, counted against the limit. In a rehearsal it has no room. NULL with an error.
void *ase_claim(AseDocument *document, size_t bytes);

// Takes a string, which the sheet keeps. NULL with an error.
const char *ase_take_string(AseDocument *document, Bytes *chunk);

// Readers of chunks. Their caller reports a chunk that ran out.
bool ase_read_layer(AseDocument *document, Bytes *chunk);
bool ase_read_palette(AseDocument *document, Bytes *chunk);
bool ase_read_old_palette(AseDocument *document, Bytes *chunk, int brightest);
bool ase_read_tags(AseDocument *document, Bytes *chunk);
bool ase_read_slice(AseDocument *document, Bytes *chunk);
bool ase_read_user_data(AseDocument *document, Bytes *chunk);
bool ase_read_tileset(AseDocument *document, Bytes *chunk);
bool ase_read_cel(AseDocument *document, Bytes *chunk);

// Call once the last frame's chunks are read.
bool ase_sort_cels(AseDocument *document);

// A layer's cel in a frame whose cels are sorted, or NULL.
const AseCel *ase_find_cel(const AseDocument *document, uint32_t frame, uint32_t layer);

// Flattens the last frame, and adds it to the sheet.
bool ase_add_frame(AseDocument *document, double duration);
