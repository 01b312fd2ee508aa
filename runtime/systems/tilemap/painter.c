#include "systems/tilemap/painter.h"

#include "gfx/text/lines.h"
#include "gfx/text/text.h"
#include "systems/font/fonts.h"
#include "systems/tilemap/draw_order.h"

enum {
    // Past so many copies in view, each is too small to see, and the layer is left out.
    REPEAT_LIMIT = 1 << 22
};

static OrderedList in_view;

// Tiles' looks are worked out once for each layer that is drawn.
static uint64_t look_number;

static Tint tint_of(const Painter *painter, Color own) {
    const Color *color = &painter->color;
    return tint_from(color->r * own.r, color->g * own.g, color->b * own.b, color->a * own.a);
}

// With no image it is a plain colour.
static Cutout cut(const Image *image, const double region[4]) {
    return image ? picture_cut(image, region)
                 : (Cutout){.kind = QUAD_SOLID, .box = {0, 0, region[2], region[3]}};
}

static inline void add_quad(const Cutout *cutout, Tint tint, const Affine *place, Box box) {
    if (cutout->texture || cutout->kind == QUAD_SOLID) {
        Quad *quad = batch_next(cutout->texture);
        quad_place(quad, place, box);
        quad->texels = cutout->texels;
        quad->tint = tint;
        quad->kind = cutout->kind;
    }
}

static void update_look(const Painter *painter, Tile *tile) {
    const LoadedMap *map = painter->tilemap->shown;
    TileLook *look = &tile->look;
    look->number = look_number;
    look->frame = tiles_frame_at(&map->tiles, &map->file, tile, painter->tilemap->time);
    look->cutout = cut(look->frame->image, look->frame->region);
    Affine place = tile_in_cell(tile, look->frame, &painter->layer->grid, 0);
    look->box = affine_bounds(&place, look->cutout.box);
    look->tint = tint_of(painter, tile->facts->is_color ? tile->facts->color : (Color){1, 1, 1, 1});
}

static inline Tile *tile_with_look(const Painter *painter, uint32_t value) {
    Tile *tile = tiles_in_cell(&painter->tilemap->shown->tiles, painter->layer, value);
    if (UNLIKELY(tile->look.number != look_number)) {
        update_look(painter, tile);
    }
    return tile;
}

static inline void draw_cell(const Painter *painter, int column, int row, uint32_t value) {
    const Tile *tile = tile_with_look(painter, value);
    const TileLook *look = &tile->look;
    Point corner = grid_corner(&painter->layer->grid, column, row);
    if (painter->layer->grid.orientation == ORIENTATION_ISOMETRIC) {
        const OddCells *odd = &painter->tilemap->shown->layers[painter->index].odd_cells;
        Point nudge = odd->nudges[(column + row) & 1];
        corner = (Point){corner.x + nudge.x, corner.y + nudge.y};
    }
    if (value <= CELL_TILE) {
        add_quad(&look->cutout, look->tint, &painter->pose,
                 box_move(look->box, corner.x, corner.y));
        return;
    }
    Affine in_layer = tile_in_cell(tile, look->frame, &painter->layer->grid, value);
    in_layer.x += corner.x;
    in_layer.y += corner.y;
    Affine place = affine_multiply(&painter->pose, &in_layer);
    add_quad(&look->cutout, look->tint, &place, look->cutout.box);
}

static bool draw_chunk(const Chunk *chunk, CellRange part, void *context) {
    // A copy, which the compiler knows that writing quads does not change.
    const Painter painter = *(const Painter *)context;
    for (int row = part.top; row <= part.bottom; row++) {
        for (int column = part.left; column <= part.right; column++) {
            uint32_t value = chunk_value(chunk, column, row);
            if (value) {
                draw_cell(&painter, column, row, value);
            }
        }
    }
    return true;
}

static bool gather_chunk(const Chunk *chunk, CellRange part, void *context) {
    const Painter *painter = context;
    const MapLayer *layer = painter->layer;
    Box reach = painter->tilemap->layers[painter->index].reach;
    for (int row = part.top; row <= part.bottom; row++) {
        for (int column = part.left; column <= part.right; column++) {
            uint32_t value = chunk_value(chunk, column, row);
            Point corner = grid_corner(&layer->grid, column, row);
            if (!value || !boxes_touch(box_move(reach, corner.x, corner.y), painter->seen) ||
                (layer->is_stamped && value == cells_get(&layer->cells, column, row))) {
                continue;
            }
            Ordered cell = {grid_order(&layer->grid, column, row), column, row, value};
            if (!ARRAY_PUSH(in_view, cell)) {
                return false;
            }
        }
    }
    return true;
}

static bool draw_cells(const Painter *painter) {
    const Grid *grid = &painter->layer->grid;
    const Cells *cells = tilemap_cells(painter->tilemap, painter->index);
    Box reach = painter->tilemap->layers[painter->index].reach;
    CellRange range = grid_range(grid, painter->seen, reach);
    bool may_overlap = grid->orientation != ORIENTATION_ORTHOGONAL || reach.left < 0 ||
                       reach.top < 0 || reach.right > grid->width || reach.bottom > grid->height;
    if (painter->layer->is_stamped && !cells->original) {
        return true;
    }
    if (!painter->layer->is_stamped && !may_overlap) {
        return cells_visit(cells, range, draw_chunk, (void *)painter);
    }
    in_view.count = 0;
    if (!cells_visit(cells, range, gather_chunk, (void *)painter) || !draw_order_sort(&in_view)) {
        return false;
    }
    for (uint32_t i = 0; i < in_view.count; i++) {
        draw_cell(painter, in_view.items[i].column, in_view.items[i].row, in_view.items[i].value);
    }
    return true;
}

static bool draw_text(const Painter *painter, const MapStamp *stamp) {
    const MapText *source = &stamp->text;
    Font *font = fonts_open("", source->size, fonts_default_filter(""));
    if (!font) {
        return false;
    }
    Text text = {font,
                 source->bytes,
                 strlen(source->bytes),
                 tint_of(painter, stamp->color),
                 .width = source->wraps ? stamp->width : INFINITY,
                 .align = (TextAlign)source->align};
    Point size = {0, 0};
    for (TextLine line = {0}; lines_next(font, text.bytes, text.length, text.width, &line);) {
        size = (Point){fmax(size.x, line.width), size.y + lines_spacing(font)};
    }
    // Lines that are not wrapped are aligned with the longest, and that with the box.
    double across = source->wraps || text.align == TEXT_ALIGN_JUSTIFY ? 0 : text.align / 2.0;
    text.width = source->wraps ? text.width : size.x + 1;
    Affine in_box =
        affine_move((stamp->width - size.x) * across, (stamp->height - size.y) * source->lowness);
    Affine in_layer = affine_multiply(&stamp->place, &in_box);
    Affine place = affine_multiply(&painter->pose, &in_layer);
    return text_draw(&text, &place);
}

static void draw_picture(const Painter *painter, const MapStamp *stamp) {
    const LoadedMap *map = painter->tilemap->shown;
    Affine in_layer = stamp->place;
    Cutout cutout;
    if (stamp->tile) {
        const TileLook *look = &tile_with_look(painter, stamp->tile)->look;
        in_layer = map_place_tile_stamp(map, stamp, look->frame);
        cutout = look->cutout;
    } else if (stamp->image) {
        Affine fit = {.a = stamp->width / stamp->region[2], .d = stamp->height / stamp->region[3]};
        in_layer = affine_multiply(&in_layer, &fit);
        cutout = cut(map->tiles.images.items[stamp->image - 1], stamp->region);
    } else {
        cutout = cut(NULL, (double[]){0, 0, stamp->width, stamp->height});
    }
    Affine place = affine_multiply(&painter->pose, &in_layer);
    add_quad(&cutout, tint_of(painter, stamp->color), &place, cutout.box);
}

static bool gather_stamp(uint32_t place, void *context) {
    (void)context;
    return ARRAY_PUSH(in_view, ((Ordered){.order.place = (int)place}));
}

static bool is_hidden(const Painter *painter, const MapStamp *stamp) {
    const Cells *cells = tilemap_cells(painter->tilemap, painter->index);
    return (stamp->is_spawned && painter->tilemap->spawns) || stamp->color.a <= 0 ||
           (cells->original && cells_get(cells, stamp->column, stamp->row) !=
                                   cells_get(cells->original, stamp->column, stamp->row));
}

static bool draw_stamps(const Painter *painter) {
    const LoadedLayer *loaded = &painter->tilemap->shown->layers[painter->index];
    in_view.count = 0;
    bool is_drawn = box_tree_visit(&loaded->stamp_tree, painter->seen, gather_stamp, NULL) &&
                    draw_order_sort(&in_view);
    for (uint32_t i = 0; is_drawn && i < in_view.count; i++) {
        const MapStamp *stamp = loaded->stamps[in_view.items[i].order.place];
        if (is_hidden(painter, stamp)) {
            continue;
        }
        if (stamp->text.bytes) {
            is_drawn = draw_text(painter, stamp);
        } else {
            draw_picture(painter, stamp);
        }
    }
    return is_drawn;
}

static void draw_image(const Painter *painter) {
    const LoadedMap *map = painter->tilemap->shown;
    const MapLayer *layer = painter->layer;
    const Image *image = map->tiles.images.items[layer->image - 1];
    Point size = {image->view.full_width, image->view.full_height};
    Box seen = painter->seen;
    Point end = {INFINITY, INFINITY};
    if (layer->is_cropped) {
        end = (Point){map->file.width, map->file.height};
        seen = (Box){fmax(seen.left, 0), fmax(seen.top, 0), fmin(seen.right, end.x),
                     fmin(seen.bottom, end.y)};
    }
    Point first = {layer->repeats_x ? floor(seen.left / size.x) : 0,
                   layer->repeats_y ? floor(seen.top / size.y) : 0};
    double across = layer->repeats_x ? ceil(seen.right / size.x) - first.x : 1;
    double down = layer->repeats_y ? ceil(seen.bottom / size.y) - first.y : 1;
    if (!(across >= 1 && down >= 1 && across * down <= REPEAT_LIMIT)) {
        return;
    }
    Tint tint = tint_of(painter, (Color){1, 1, 1, 1});
    for (int row = 0; row < (int)down; row++) {
        for (int column = 0; column < (int)across; column++) {
            Point at = {(first.x + column) * size.x, (first.y + row) * size.y};
            Cutout cutout = cut(
                image, (double[]){0, 0, fmin(size.x, end.x - at.x), fmin(size.y, end.y - at.y)});
            add_quad(&cutout, tint, &painter->pose, box_move(cutout.box, at.x, at.y));
        }
    }
}

bool painter_draw(const Painter *painter) {
    look_number++;
    if (!draw_stamps(painter)) {
        return false;
    }
    if (painter->layer->image) {
        draw_image(painter);
    }
    return draw_cells(painter);
}
