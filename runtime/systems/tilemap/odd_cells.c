#include "systems/tilemap/odd_cells.h"

void odd_cells_count(OddCells *odd, const Tile *tile) {
    const MapTileset *tileset = tile->tileset;
    odd->longest_side = fmax(fmax(odd->longest_side, fmax(tile->region[2], tile->region[3])),
                             fmax(tileset->tile_width, tileset->tile_height));
    odd->furthest_offset = (Point){fmax(odd->furthest_offset.x, tileset->offset.x),
                                   fmax(odd->furthest_offset.y, tileset->offset.y)};
}

void odd_cells_finish(OddCells *odd, const MapFile *file, const MapLayer *layer) {
    const Grid *grid = &layer->grid;
    if (grid->orientation != ORIENTATION_ISOMETRIC) {
        return;
    }
    Point half = {floor(grid->width / 2.0), floor(grid->height / 2.0)};
    Box bounds = grid_bounds(grid, layer->cells.bounds);
    Point start = {trunc(bounds.left) -
                       fmax(0, odd->longest_side + odd->furthest_offset.x - grid->width),
                   trunc(bounds.top) - odd->furthest_offset.y};
    int column;
    int row;
    grid_cell_at(grid, start, &column, &row);
    Point corner = grid_corner(grid, column, row);
    // It takes half a cell to be a whole number of pixels, and so is a little off from the start.
    Point error = {grid->width / 2.0 - half.x, grid->height / 2.0 - half.y};
    bool is_left = start.x - corner.x - error.x < half.x;
    bool is_high = corner.y + grid->height - start.y > half.y;
    for (int step = 0; step < 2; step++) {
        // The next line is half a cell to one side.
        Point exact = grid_corner(grid, column + (step && !is_left), row + (step && is_left));
        double x = corner.x + error.x + (step ? (is_left ? -half.x : half.x) : 0);
        double y = exact.y + (is_high ? error.y : 0);
        odd->nudges[(column + row + step) & 1] = (Point){
            trunc(x + file->left_of_origin) - file->left_of_origin - exact.x, ceil(y) - exact.y};
    }
}
