// A map, as the readers of Tiled's and LDtk's files give it.
#pragma once

#include "base/map.h"
#include "base/path.h"
#include "formats/json.h"
#include "formats/map/grid.h"

enum {
    MAP_LAYER_LIMIT = 4096,
    MAP_TILESET_LIMIT = 4096,
    MAP_TILE_LIMIT = 1 << 22,
    // In all layers together.
    MAP_CELL_LIMIT = 1 << 26,
    MAP_STAMP_LIMIT = 1 << 21,
    MAP_POINT_LIMIT = 1 << 24,
    MAP_OUTLINE_POINT_LIMIT = 2000,
    MAP_DISTANCE_LIMIT = 1000000000,
    MAP_NO_COLOR = -1,
};

// A cell holds a tile's number, from 1, and these. On hexagons, "diagonal" is a turn of 60 degrees.
#define CELL_FLIP_X 0x80000000U
#define CELL_FLIP_Y 0x40000000U
#define CELL_FLIP_DIAGONAL 0x20000000U
#define CELL_TURN_120 0x10000000U
#define CELL_TILE 0x0fffffffU

// Items that lie together in an array.
typedef struct Span {
    uint32_t first, count;
} Span;

typedef struct MapImage {
    const char *path;
    // As 0xrrggbb, or MAP_NO_COLOR.
    int32_t transparent;
} MapImage;

// A polygon or a line that may be solid, in a tile's image or in a layer.
typedef struct MapOutline {
    Span points;
    bool is_line, is_one_way, is_spawned;
    // For a tile object: its place among the layer's stamps, from 1.
    uint32_t stamp;
} MapOutline;

typedef struct MapFrame {
    uint32_t tile_id;
    // Seconds from the start of the animation. Infinite for a frame on which it stops.
    double end;
} MapFrame;

// A tile of which its tileset says more than where it is in the sheet.
typedef struct MapTile {
    uint32_t id;
    // Images are counted from 1.
    uint32_t image;
    // With no width, the whole image.
    double region[4];
    // An IntGrid value is drawn as a colour.
    bool is_color;
    Color color;
    const char *class_name;
    bool is_one_way, is_passable;
    Span frames, outlines;
} MapTile;

typedef struct MapTileset {
    const char *name;
    // The file that it is in.
    const char *path;
    // The number of the tile whose id is 0.
    uint32_t first_tile;
    // How many ids the file says that it uses.
    uint32_t id_count;
    // The sheet, or 0 for a collection.
    uint32_t image;
    int tile_width, tile_height, margin, spacing;
    // With none, as many as fit in the sheet.
    int columns, rows;
    Point offset;
    // The point of a tile object that is at its position, from {0, 0} to {1, 1}.
    Point anchor;
    bool fits_cell, keeps_aspect;
    ARRAY(MapTile) tiles;
} MapTileset;

typedef struct MapText {
    const char *bytes;
    uint16_t size;
    // Left, centre, right or justified, from 0.
    uint8_t align;
    bool wraps;
    // From 0 at the top of its box to 1 at the bottom.
    float lowness;
} MapText;

// A picture that is placed freely: a tile, a part of an image, text or else a colour.
typedef struct MapStamp {
    // From a box of its size to the layer's space.
    Affine place;
    double width, height;
    // As a cell holds it.
    uint32_t tile;
    uint32_t image;
    double region[4];
    MapText text;
    Color color;
    // A layer's stamps are drawn by depth, then in their order.
    double depth;
    // In a stamped layer, the cell that it shows.
    int column, row;
    // It shows an object for which the game has a block's definition.
    bool is_spawned;
} MapStamp;

typedef enum MapLayerType {
    MAP_LAYER_TILES,
    MAP_LAYER_OBJECTS,
    MAP_LAYER_IMAGE,
    MAP_LAYER_GROUP,
} MapLayerType;

typedef enum MapBlend {
    MAP_BLEND_NORMAL,
    MAP_BLEND_ADD,
    MAP_BLEND_MULTIPLY,
    MAP_BLEND_SCREEN,
} MapBlend;

typedef struct MapLayer {
    const char *name;
    MapLayerType type;
    // Its group's place among the layers, from 1. A group comes before its layers.
    uint32_t parent;
    // Its own settings, which combine with its groups'. NaN is no draw layer.
    bool is_visible;
    double opacity, draw_layer;
    // These have their groups' in them. The offset is from the picture's top left.
    Point offset, parallax;
    Color tint;
    MapBlend blend;
    bool is_one_way;
    // Parallax also makes it smaller, as if it were far away.
    bool shrinks;

    Grid grid;
    // The cells that may be set.
    CellRange extent;
    Cells cells;
    // Added to a cell's value to give its tile. An IntGrid's values each have a tile of their own.
    uint32_t tile_base;
    // An IntGrid's highest value. 0 in other layers.
    uint32_t value_limit;
    // Its stamps show its cells as the file has them, and only changed cells are drawn as tiles.
    bool is_stamped;

    ARRAY(MapStamp) stamps;
    // Its objects' places among the map's outlines.
    ARRAY(uint32_t) outlines;

    uint32_t image;
    bool repeats_x, repeats_y;
    // The image repeats only within the map's picture.
    bool is_cropped;

    // Its member of the map's details.
    json_t *details;
} MapLayer;

// A zeroed one is empty.
typedef struct MapFile {
    Grid grid;
    // Of the picture.
    double width, height;
    // Where the grid's space starts in the picture.
    Point origin;
    // How far an isometric map reaches to the left of its top corner.
    double left_of_origin;
    // Where the view's centre is when no layer is moved by parallax.
    Point parallax_origin;
    ARRAY(MapImage) images;
    // By first tile.
    ARRAY(MapTileset) tilesets;
    // From the bottom up.
    ARRAY(MapLayer) layers;
    ARRAY(MapFrame) frames;
    ARRAY(MapOutline) outlines;
    ARRAY(Point) points;
    bool has_objects_to_spawn;
    // What only scripts read: `properties`, `layers` with their objects, and `tiles` by number.
    json_t *details;

    ARRAY(char *) strings;
    Map images_by_key;
    // Each class's place in `strings` of its definition's name, from 1, or 0 if it has none.
    Map definitions_by_class;
    uint32_t chunk_count, stamp_count;
} MapFile;

void map_file_free(MapFile *file);

// The tileset that a tile's number falls in, or NULL.
const MapTileset *map_file_tileset_of(const MapFile *file, uint32_t tile);
