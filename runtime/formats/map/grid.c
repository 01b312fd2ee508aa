#include "formats/map/grid.h"

const char *const orientation_names[] = {"orthogonal", "isometric", "staggered", "hexagonal", NULL};

Grid grid_plain(Orientation orientation, int width, int height) {
    return (Grid){orientation, width, height, .step_x = width, .step_y = height};
}

Grid grid_staggered(Orientation orientation, int width, int height, int side, bool along_x,
                    bool shifts_even) {
    // Tiled rounds odd sizes down, so that half a cell is a whole number of pixels.
    Grid grid = grid_plain(orientation, width & ~1, height & ~1);
    grid.shifts_even = shifts_even;
    grid.side = side;
    if (along_x) {
        grid.step_x = (grid.width - side) / 2 + side;
        grid.shift_y = grid.height / 2;
    } else {
        grid.step_y = (grid.height - side) / 2 + side;
        grid.shift_x = grid.width / 2;
    }
    return grid;
}

GridOrder grid_order(const Grid *grid, int column, int row) {
    if (grid->orientation == ORIENTATION_ISOMETRIC) {
        return (GridOrder){column + row, column};
    }
    if (grid->shift_y) {
        return (GridOrder){row * 2 + ((column ^ grid->shifts_even) & 1), column};
    }
    return (GridOrder){grid->runs_up ? -row : row, grid->runs_left ? -column : column};
}

static int to_place(double whole_number) {
    return (int)clamp(whole_number, -CELL_PLACE_LIMIT - 1, CELL_PLACE_LIMIT + 1);
}

CellRange grid_range(const Grid *grid, Box box, Box reach) {
    Box corners = {box.left - reach.right, box.top - reach.bottom, box.right - reach.left,
                   box.bottom - reach.top};
    Box places = {(corners.left - grid->shift_x) / grid->step_x,
                  (corners.top - grid->shift_y) / grid->step_y, corners.right / grid->step_x,
                  corners.bottom / grid->step_y};
    if (grid->orientation == ORIENTATION_ISOMETRIC) {
        places = (Box){places.top + places.left + 0.5, places.top - places.right - 0.5,
                       places.bottom + places.right + 0.5, places.bottom - places.left - 0.5};
    }
    return (CellRange){to_place(ceil(places.left)), to_place(ceil(places.top)),
                       to_place(floor(places.right)), to_place(floor(places.bottom))};
}

Box grid_bounds(const Grid *grid, CellRange range) {
    if (grid->orientation == ORIENTATION_ISOMETRIC) {
        return (Box){grid_corner(grid, range.left, range.bottom).x,
                     grid_corner(grid, range.left, range.top).y,
                     grid_corner(grid, range.right, range.top).x + grid->width,
                     grid_corner(grid, range.right, range.bottom).y + grid->height};
    }
    // Along the staggered axis the last cell reaches past its step; across it, the shifted ones do.
    double extra_x =
        grid->shift_y ? grid->step_x - grid->side : (range.bottom > range.top) * grid->shift_x;
    double extra_y =
        grid->shift_x ? grid->step_y - grid->side : (range.right > range.left) * grid->shift_y;
    return (Box){(double)range.left * grid->step_x, (double)range.top * grid->step_y,
                 (range.right + 1.0) * grid->step_x + extra_x,
                 (range.bottom + 1.0) * grid->step_y + extra_y};
}

uint32_t grid_outline(const Grid *grid, Point points[GRID_OUTLINE_LIMIT]) {
    double width = grid->width;
    double height = grid->height;
    // How much is cut from each corner of the box.
    Point cut = {grid->shift_y ? width - grid->step_x : grid->shift_x,
                 grid->shift_x ? height - grid->step_y : grid->shift_y};
    if (grid->orientation == ORIENTATION_ISOMETRIC) {
        cut = (Point){width / 2, height / 2};
    }
    cut = cut.x > 0 && cut.y > 0 ? cut : (Point){0, 0};
    const Point octagon[] = {
        {cut.x, 0},
        {width - cut.x, 0},
        {width, cut.y},
        {width, height - cut.y},
        {width - cut.x, height},
        {cut.x, height},
        {0, height - cut.y},
        {0, cut.y},
    };
    uint32_t count = 0;
    for (size_t i = 0; i < COUNT_OF(octagon); i++) {
        Point next = octagon[(i + 1) % COUNT_OF(octagon)];
        if (!point_equals(next, octagon[i])) {
            points[count++] = octagon[i];
        }
    }
    return count;
}

// How far inside a cell's nearest edge the point is. Negative outside.
static double depth_in_cell(const Grid *grid, int column, int row, Point point) {
    Point corner = grid_corner(grid, column, row);
    Point outline[GRID_OUTLINE_LIMIT];
    uint32_t count = grid_outline(grid, outline);
    double depth = INFINITY;
    for (uint32_t i = 0; i < count; i++) {
        Point a = outline[i];
        Point b = outline[(i + 1) % count];
        double across =
            (b.x - a.x) * (point.y - corner.y - a.y) - (b.y - a.y) * (point.x - corner.x - a.x);
        depth = fmin(depth, across / hypot(b.x - a.x, b.y - a.y));
    }
    return depth;
}

void grid_cell_at(const Grid *grid, Point point, int *column, int *row) {
    Point place = {point.x / grid->step_x, point.y / grid->step_y};
    if (grid->orientation == ORIENTATION_ISOMETRIC) {
        place = (Point){place.y + place.x, place.y - place.x};
    }
    *column = to_place(floor(place.x));
    *row = to_place(floor(place.y));
    if (!grid->shift_x && !grid->shift_y) {
        return;
    }
    CellRange near = {*column - 1, *row - 1, *column, *row};
    double deepest = -INFINITY;
    for (int y = near.top; y <= near.bottom; y++) {
        for (int x = near.left; x <= near.right; x++) {
            double depth = depth_in_cell(grid, x, y, point);
            if (depth >= deepest) {
                deepest = depth;
                *column = x;
                *row = y;
            }
        }
    }
}

Affine grid_projection(const Grid *grid) {
    if (grid->orientation != ORIENTATION_ISOMETRIC) {
        return AFFINE_IDENTITY;
    }
    double across = grid->width / 2.0 / grid->height;
    return (Affine){.a = across, .b = 0.5, .c = -across, .d = 0.5};
}
