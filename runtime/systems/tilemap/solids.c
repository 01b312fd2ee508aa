#include "systems/tilemap/solids.h"

#include "systems/tilemap/seams.h"
#include "systems/tilemap/state.h"
#include "systems/transform/transform.h"

// Further than any map reaches, and near enough to transform without overflow.
#define FAR 1e100

// A walk over one layer's solids.
typedef struct Walk {
    const Tilemap *tilemap;
    const SolidLayer *solid_layer;
    const MapLayer *layer;
    // From the layer's space.
    Affine to_world;
    // In the world.
    Box box;
    SolidVisitor visit;
    void *context;
    Solid solid;
} Walk;

static bool is_upright(const Affine *m) {
    return m->b == 0 && m->c == 0;
}

// `cell` leads from the cell's corner to the world.
static bool offer_cell_solid(Walk *walk, const Affine *cell, int column, int row) {
    Solid *solid = &walk->solid;
    const Grid *grid = &walk->layer->grid;
    if (!boxes_touch(solid->bounds, walk->box)) {
        return true;
    }
    solid->is_one_way |= walk->layer->is_one_way;
    if (solid->is_box && is_upright(cell) && grid->orientation == ORIENTATION_ORTHOGONAL) {
        Box whole = affine_bounds(cell, (Box){0, 0, grid->width, grid->height});
        if (solid_is_near(whole.left, solid->bounds.left) &&
            solid_is_near(whole.top, solid->bounds.top) &&
            solid_is_near(whole.right, solid->bounds.right) &&
            solid_is_near(whole.bottom, solid->bounds.bottom)) {
            SolidCell filled = {walk->tilemap, walk->layer, column, row, solid->is_one_way};
            solid->covered_sides = seams_find(&filled, &walk->to_world);
        }
    }
    return walk->visit(solid, walk->context);
}

static bool visit_cell(Walk *walk, const Tile *tile, uint32_t value, int column, int row) {
    const Grid *grid = &walk->layer->grid;
    Point corner = grid_corner(grid, column, row);
    Affine cell = affine_after_move(&walk->to_world, corner.x, corner.y);
    if (tile->facts->outlines.count == 0) {
        // The corner is added first, so that neighbours' edges are exactly the same numbers.
        Point outline[GRID_OUTLINE_LIMIT];
        uint32_t count = grid_outline(grid, outline);
        for (uint32_t i = 0; i < count; i++) {
            outline[i] = (Point){outline[i].x + corner.x, outline[i].y + corner.y};
        }
        walk->solid.is_one_way = tile->facts->is_one_way;
        return !solid_shape(&walk->solid, outline, count, &walk->to_world) ||
               offer_cell_solid(walk, &cell, column, row);
    }
    Affine in_cell = tile_in_cell(tile, tile, grid, value);
    Affine place = affine_multiply(&cell, &in_cell);
    for (uint32_t i = 0; i < tile->pieces.count; i++) {
        if (pieces_shape_solid(&walk->solid, &walk->tilemap->shown->pieces, tile->pieces.first + i,
                               &place) &&
            !offer_cell_solid(walk, &cell, column, row)) {
            return false;
        }
    }
    return true;
}

static bool visit_chunk(const Chunk *chunk, CellRange part, void *context) {
    Walk *walk = context;
    for (int row = part.top; row <= part.bottom; row++) {
        for (int column = part.left; column <= part.right; column++) {
            uint32_t value = chunk_value(chunk, column, row);
            const Tile *tile = tilemap_solid_tile(walk->tilemap, walk->solid_layer, value);
            if (tile && !visit_cell(walk, tile, value, column, row)) {
                return false;
            }
        }
    }
    return true;
}

static bool visit_object_piece(uint32_t index, void *context) {
    Walk *walk = context;
    const Pieces *pieces = &walk->tilemap->shown->layers[walk->solid_layer->layer].pieces;
    if ((pieces->list.items[index].is_spawned && walk->tilemap->spawns) ||
        !pieces_shape_solid(&walk->solid, pieces, index, &walk->to_world) ||
        !boxes_touch(walk->solid.bounds, walk->box)) {
        return true;
    }
    walk->solid.is_one_way |= walk->layer->is_one_way;
    return walk->visit(&walk->solid, walk->context);
}

// `local` is the walk's box in the block's space.
static bool visit_layer(Walk *walk, const Affine *world, Box local) {
    const Tilemap *tilemap = walk->tilemap;
    uint32_t index = walk->solid_layer->layer;
    walk->layer = &tilemap->shown->file.layers.items[index];
    Point offset = walk->layer->offset;
    walk->to_world = affine_after_move(world, offset.x, offset.y);
    local = box_move(local, -offset.x, -offset.y);
    if (walk->layer->type == MAP_LAYER_OBJECTS) {
        return box_tree_visit(&tilemap->shown->layers[index].piece_tree, local, visit_object_piece,
                              walk);
    }
    CellRange range = grid_range(&walk->layer->grid, local, tilemap->layers[index].reach);
    return cells_visit(tilemap_cells(tilemap, index), range, visit_chunk, walk);
}

// Corner by corner, since a centre and a size lose the near side of a box that is nearly infinite.
static Box to_block_space(const Affine *world, Box box) {
    Affine inverse = affine_invert(world);
    box =
        (Box){clamp(box.left - SOLID_NEAR, -FAR, FAR), clamp(box.top - SOLID_NEAR, -FAR, FAR),
              clamp(box.right + SOLID_NEAR, -FAR, FAR), clamp(box.bottom + SOLID_NEAR, -FAR, FAR)};
    const Point corners[] = {affine_apply(&inverse, box.left, box.top),
                             affine_apply(&inverse, box.right, box.top),
                             affine_apply(&inverse, box.left, box.bottom),
                             affine_apply(&inverse, box.right, box.bottom)};
    return box_around(corners, COUNT_OF(corners));
}

bool solids_visit_map(Block block, Box box, SolidVisitor visit, void *context) {
    Slot slot = component_of(&tilemap_kind, block);
    if (!slot || tilemap_at(slot)->solids.count == 0) {
        return true;
    }
    // Not an initializer, which would clear the solid's points for every query.
    Walk walk;
    walk.tilemap = tilemap_at(slot);
    walk.box = box;
    walk.visit = visit;
    walk.context = context;
    walk.solid.block = block;
    Affine world = transform_world(block);
    Box local = to_block_space(&world, box);
    for (uint32_t i = 0; i < walk.tilemap->solids.count; i++) {
        walk.solid_layer = &walk.tilemap->solids.items[i];
        if (!visit_layer(&walk, &world, local)) {
            return false;
        }
    }
    return true;
}

// 0 unless the slot's tilemap has solids and is active.
static Block solid_block(Slot slot) {
    Block block = component_owner(&tilemap_kind, slot);
    return block_is_active(block) && tilemap_at(slot)->solids.count > 0 ? block : 0;
}

bool solids_visit(Box box, SolidVisitor visit, void *context) {
    for (Slot slot = 1; slot < tilemap_kind.pool.end; slot++) {
        if (solid_block(slot) && !solids_visit_map(solid_block(slot), box, visit, context)) {
            return false;
        }
    }
    return true;
}

static Box local_bounds(const Tilemap *tilemap) {
    Box bounds = {0, 0, 0, 0};
    for (uint32_t i = 0; i < tilemap->solids.count; i++) {
        uint32_t index = tilemap->solids.items[i].layer;
        const MapLayer *layer = &tilemap->shown->file.layers.items[index];
        Box box = box_tree_bounds(&tilemap->shown->layers[index].piece_tree);
        if (tilemap_cells(tilemap, index)->chunks.count > 0) {
            Box cells = grid_bounds(&layer->grid, tilemap_cells(tilemap, index)->bounds);
            Box reach = tilemap->layers[index].reach;
            box = (Box){cells.left + reach.left, cells.top + reach.top, cells.right + reach.right,
                        cells.bottom + reach.bottom};
        }
        bounds = boxes_join(bounds, box_move(box, layer->offset.x, layer->offset.y));
    }
    return bounds;
}

bool solids_visit_maps(SolidMapVisitor visit, void *context) {
    static uint64_t last_revision;
    for (Slot slot = 1; slot < tilemap_kind.pool.end; slot++) {
        Block block = solid_block(slot);
        if (!block) {
            continue;
        }
        Tilemap *tilemap = tilemap_at(slot);
        Affine world = transform_world(block);
        if (!tilemap->revision || !affine_equals(&world, &tilemap->world)) {
            tilemap->revision = ++last_revision;
            tilemap->world = world;
            tilemap->bounds = affine_bounds(&world, local_bounds(tilemap));
        }
        SolidMap map = {block, tilemap->bounds, tilemap->revision};
        if (!visit(&map, context)) {
            return false;
        }
    }
    return true;
}
