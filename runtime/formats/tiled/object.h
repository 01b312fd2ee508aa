// One of Tiled's objects, with what it takes from its template and its tile.
#pragma once

#include "formats/tiled/reader.h"

typedef enum TiledShape {
    TILED_SHAPE_POINT,
    TILED_SHAPE_ELLIPSE,
    TILED_SHAPE_CAPSULE,
    TILED_SHAPE_POLYGON,
    TILED_SHAPE_POLYLINE,
    TILED_SHAPE_TEXT,
    TILED_SHAPE_RECTANGLE,
    TILED_SHAPE_TILE,
} TiledShape;

// Those before the rectangle are also the members that give an object the shape.
extern const char *const tiled_shape_names[];

typedef struct TiledObject {
    // The object's members, over its template's.
    json_t *members;
    json_t *properties;
    const char *class_name;
    TiledShape shape;
    uint32_t tile;
    Point position;
    double width, height, rotation, opacity;
    bool is_visible;
    // From its own space, in which its box starts at 0, 0.
    Affine place;
} TiledObject;

// `path` is the element's file. Free the object afterwards, even if this fails.
bool tiled_object_read(TiledReader *reader, json_t *element, const char *path,
                       const Affine *projection, TiledObject *object);

void tiled_object_free(TiledObject *object);

bool tiled_object_lists_points(const TiledObject *object);

// Adds none for an object without an area or a line.
bool tiled_object_add_outline(MapFile *file, const TiledObject *object, MapOutline outline);
