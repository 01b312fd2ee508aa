// Where cells lie, in each of Tiled's orientations. A cell's corner is the top left of its box.
#pragma once

#include "base/maths.h"
#include "formats/map/cells.h"

enum {
    GRID_SIDE_LIMIT = 16384,
    GRID_OUTLINE_LIMIT = 6,
};

typedef enum Orientation {
    ORIENTATION_ORTHOGONAL,
    ORIENTATION_ISOMETRIC,
    ORIENTATION_STAGGERED,
    ORIENTATION_HEXAGONAL,
} Orientation;

// Ends with NULL.
extern const char *const orientation_names[];

typedef struct Grid {
    Orientation orientation;
    // Of a cell's box.
    int width, height;
    // From one column, or row, to the next. Not for isometric grids.
    int step_x, step_y;
    // How far every other row is moved right, or every other column down.
    int shift_x, shift_y;
    // Of a hexagon's upright or level sides.
    int side;
    // 1 if it is the even ones that are moved.
    int shifts_even;
    // The order in which an orthogonal grid is drawn.
    bool runs_left, runs_up;
} Grid;

Grid grid_plain(Orientation orientation, int width, int height);

// Staggered or hexagonal.
Grid grid_staggered(Orientation orientation, int width, int height, int side, bool along_x,
                    bool shifts_even);

static inline Point grid_corner(const Grid *grid, int column, int row) {
    if (grid->orientation == ORIENTATION_ISOMETRIC) {
        return (Point){((double)column - row - 1) * (grid->width / 2.0),
                       ((double)column + row) * (grid->height / 2.0)};
    }
    return (Point){(double)column * grid->step_x + ((row ^ grid->shifts_even) & 1) * grid->shift_x,
                   (double)row * grid->step_y + ((column ^ grid->shifts_even) & 1) * grid->shift_y};
}

// Cells are drawn by line, then by their place along it.
typedef struct GridOrder {
    int line, place;
} GridOrder;

GridOrder grid_order(const Grid *grid, int column, int row);

// Holds every cell for which `reach`, measured from the cell's corner, touches `box`.
CellRange grid_range(const Grid *grid, Box box, Box reach);

// Around the cells' boxes.
Box grid_bounds(const Grid *grid, CellRange range);

// A cell's shape, clockwise and measured from its corner. Returns the number of points.
uint32_t grid_outline(const Grid *grid, Point points[GRID_OUTLINE_LIMIT]);

void grid_cell_at(const Grid *grid, Point point, int *column, int *row);

// From the space in which Tiled stores objects to the grid's.
Affine grid_projection(const Grid *grid);
