// Splits a map's outlines into convex pieces. A zeroed set is empty.
#pragma once

#include "formats/map/map_file.h"
#include "systems/tilemap/solid.h"

// Clockwise, with no more than SOLID_POINT_LIMIT points.
typedef struct Piece {
    Span points;
    bool is_one_way, is_spawned;
} Piece;

typedef struct Pieces {
    ARRAY(Piece) list;
    ARRAY(Point) points;
} Pieces;

// Adds the pieces of an outline, as `place` moves it. A line becomes strips one pixel thick.
bool pieces_add(Pieces *pieces, const MapFile *file, MapOutline outline, const Affine *place);

void pieces_free(Pieces *pieces);

// As solid_shape, from one of the pieces.
static inline bool pieces_shape_solid(Solid *solid, const Pieces *pieces, uint32_t index,
                                      const Affine *place) {
    const Piece *piece = &pieces->list.items[index];
    solid->is_one_way = piece->is_one_way;
    return solid_shape(solid, pieces->points.items + piece->points.first, piece->points.count,
                       place);
}
