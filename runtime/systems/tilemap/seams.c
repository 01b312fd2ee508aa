#include "systems/tilemap/seams.h"

typedef struct Neighbour {
    SolidSide side;
    int across, down;
} Neighbour;

// Whether a piece of the neighbour, measured from its own cell's corner, lies along all of the
// cell's side that faces back.
static bool spans_side(const Solid *piece, const Grid *grid, Neighbour neighbour) {
    Point start = {neighbour.across < 0 ? grid->width : 0, neighbour.down < 0 ? grid->height : 0};
    Point end = {neighbour.across > 0 ? 0 : grid->width, neighbour.down > 0 ? 0 : grid->height};
    int matches = 0;
    for (const Point *point = piece->points; point < piece->points + piece->point_count; point++) {
        matches += (solid_is_near(point->x, start.x) && solid_is_near(point->y, start.y)) ||
                   (solid_is_near(point->x, end.x) && solid_is_near(point->y, end.y));
    }
    return matches == 2;
}

static bool is_covered_in(const SolidCell *cell, const SolidLayer *other, Neighbour neighbour) {
    const LoadedMap *map = cell->tilemap->shown;
    const MapLayer *layer = &map->file.layers.items[other->layer];
    if (layer->offset.x != cell->layer->offset.x || layer->offset.y != cell->layer->offset.y ||
        layer->grid.width != cell->layer->grid.width) {
        return false;
    }
    uint32_t value = cells_get(tilemap_cells(cell->tilemap, other->layer),
                               cell->column + neighbour.across, cell->row + neighbour.down);
    const Tile *tile = tilemap_solid_tile(cell->tilemap, other, value);
    bool one_way_covers = cell->is_one_way && neighbour.across != 0;
    if (!tile || (!one_way_covers && (layer->is_one_way || tile->facts->is_one_way))) {
        return false;
    }
    bool is_covered = tile->facts->outlines.count == 0;
    for (uint32_t i = 0; !is_covered && i < tile->pieces.count; i++) {
        Affine place = tile_in_cell(tile, tile, &layer->grid, value);
        Solid piece;
        is_covered = pieces_shape_solid(&piece, &map->pieces, tile->pieces.first + i, &place) &&
                     (one_way_covers || !piece.is_one_way) &&
                     spans_side(&piece, &layer->grid, neighbour);
    }
    return is_covered;
}

uint8_t seams_find(const SolidCell *cell, const Affine *to_world) {
    int right = to_world->a > 0 ? 1 : -1;
    int down = to_world->d > 0 ? 1 : -1;
    const Neighbour neighbours[] = {
        {SOLID_SIDE_LEFT, -right, 0},
        {SOLID_SIDE_TOP, 0, -down},
        {SOLID_SIDE_RIGHT, right, 0},
        {SOLID_SIDE_BOTTOM, 0, down},
    };
    const SolidLayers *solids = &cell->tilemap->solids;
    uint8_t sides = 0;
    for (size_t i = 0; i < COUNT_OF(neighbours); i++) {
        for (uint32_t j = 0; j < solids->count && !(sides & neighbours[i].side); j++) {
            bool is_covered = is_covered_in(cell, &solids->items[j], neighbours[i]);
            sides |= is_covered ? neighbours[i].side : 0;
        }
    }
    return sides;
}
