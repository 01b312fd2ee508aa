// Draws a frame's cels on each other.
#include "formats/aseprite/document.h"

#include "base/error.h"
#include "base/memory.h"

#include <limits.h>
#include <stdlib.h>

// Edges in the sprite's pixels. It is empty unless left < right and top < bottom.
typedef struct Edges {
    int left, top, right, bottom;
} Edges;

// The frame being drawn. Only the part that its cels reach is kept.
typedef struct Painter {
    AseDocument *document;
    uint32_t frame;
    Edges edges;
    // One row of a cel.
    Pixel *row;
} Painter;

// A cel or an isolated group, in its place among those that are drawn on the same canvas.
typedef struct Stroke {
    int order;
    int z_index;
    uint32_t layer;
    const AseCel *cel;
} Stroke;

static int within(int64_t value, int low, int high) {
    return value < low ? low : value > high ? high : (int)value;
}

static bool is_empty(Edges edges) {
    return edges.left >= edges.right || edges.top >= edges.bottom;
}

static size_t area_of(Edges edges) {
    return (size_t)(edges.right - edges.left) * (size_t)(edges.bottom - edges.top);
}

static Edges edges_of(const AseDocument *document, const AseCel *cel) {
    const AseContent *content = &document->contents.items[cel->content];
    if (!content->grid.bytes) {
        return (Edges){0};
    }
    int64_t step_x = content->bytes_per_tile ? content->tileset.tile_width : 1;
    int64_t step_y = content->bytes_per_tile ? content->tileset.tile_height : 1;
    return (Edges){within(cel->x, 0, document->width), within(cel->y, 0, document->height),
                   within(cel->x + content->grid.width * step_x, 0, document->width),
                   within(cel->y + content->grid.height * step_y, 0, document->height)};
}

// Keeps a clear pixel around the cels, so that linear filtering gives them their soft edge.
static Edges edges_of_frame(const AseDocument *document, uint32_t frame) {
    Edges all = {document->width, document->height, 0, 0};
    for (uint32_t i = document->first_cels.items[frame]; i < document->cels.count; i++) {
        Edges edges = edges_of(document, &document->cels.items[i]);
        if (!is_empty(edges)) {
            all.left = within(edges.left - 1, 0, all.left);
            all.top = within(edges.top - 1, 0, all.top);
            all.right = within(edges.right + 1, all.right, document->width);
            all.bottom = within(edges.bottom + 1, all.bottom, document->height);
        }
    }
    return is_empty(all) ? (Edges){0, 0, 1, 1} : all;
}

static inline Pixel color_at(const AseDocument *document, const AseLayer *layer,
                             const uint8_t *pixels, size_t index) {
    const uint8_t *bytes = pixels + index * document->bytes_per_pixel;
    if (document->bytes_per_pixel == 4) {
        return (Pixel){{bytes[0], bytes[1], bytes[2], bytes[3]}};
    }
    if (document->bytes_per_pixel == 2) {
        return (Pixel){{bytes[0], bytes[0], bytes[0], bytes[1]}};
    }
    bool is_clear = bytes[0] == document->transparent_index && !layer->is_background;
    return is_clear ? (Pixel){0} : document->palette[bytes[0]];
}

// The index, in the tileset, of a tilemap's pixel. -1 where it has none.
static int64_t tile_pixel(const AseContent *content, int x, int y) {
    const AseTileset *tileset = &content->tileset;
    int width = tileset->tile_width;
    int height = tileset->tile_height;
    size_t size = content->bytes_per_tile;
    size_t place = (size_t)(y / height) * (size_t)content->grid.width + (size_t)(x / width);
    Bytes bytes = {.start = content->grid.bytes + place * size, .size = size};
    uint32_t tile = bytes_number(&bytes, size);
    int64_t id = (tile & content->id_mask) >> __builtin_ctz(content->id_mask);
    // Aseprite leaves the numbers of deleted tiles in a map, and draws nothing for them.
    if (id >= tileset->tile_count || (id == 0 && tileset->has_empty_first_tile)) {
        return -1;
    }
    int across = tile & content->flip_x_mask ? width - 1 - x % width : x % width;
    int down = tile & content->flip_y_mask ? height - 1 - y % height : y % height;
    if (!(tile & content->transpose_mask)) {
        return (id * height + down) * width + across;
    }
    return down < width && across < height ? (id * height + across) * width + down : -1;
}

// `x` and `y` are from the cel's top left.
static void read_row(const Painter *painter, const AseCel *cel, int x, int y, int count) {
    const AseDocument *document = painter->document;
    const AseLayer *layer = &document->layers.items[cel->layer];
    const AseContent *content = &document->contents.items[cel->content];
    Pixel *row = painter->row;
    if (content->bytes_per_tile) {
        for (int i = 0; i < count; i++) {
            int64_t index = tile_pixel(content, x + i, y);
            row[i] = index < 0 ? (Pixel){0}
                               : color_at(document, layer, content->tileset.bytes, (size_t)index);
        }
        return;
    }
    size_t first = (size_t)y * (size_t)content->grid.width + (size_t)x;
    for (int i = 0; i < count; i++) {
        row[i] = color_at(document, layer, content->grid.bytes, first + (size_t)i);
    }
}

static bool count_work(AseDocument *document, Edges edges) {
    document->pixels_drawn += area_of(edges);
    return document->pixels_drawn <= ASE_WORK_LIMIT ||
           error_set("its layers cover more than the limit of %d pixels", ASE_WORK_LIMIT);
}

static bool draw_cel(const Painter *painter, const AseCel *cel, Pixel *canvas) {
    const AseLayer *layer = &painter->document->layers.items[cel->layer];
    Edges edges = edges_of(painter->document, cel);
    if (!count_work(painter->document, edges)) {
        return false;
    }
    int count = edges.right - edges.left;
    ptrdiff_t pitch = painter->edges.right - painter->edges.left;
    for (int y = edges.top; y < edges.bottom && !painter->document->is_rehearsal; y++) {
        read_row(painter, cel, edges.left - cel->x, y - cel->y, count);
        Pixel *target =
            canvas + (y - painter->edges.top) * pitch + (edges.left - painter->edges.left);
        ase_blend_row(target, painter->row, count, layer->blend,
                      share_of(cel->opacity, layer->opacity));
    }
    return true;
}

static Pixel *new_canvas(const Painter *painter) {
    return ase_claim(painter->document, area_of(painter->edges) * sizeof(Pixel));
}

static int compare_strokes(const void *first, const void *second) {
    const Stroke *a = first;
    const Stroke *b = second;
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    return a->z_index - b->z_index;
}

// Lists, from the bottom, what is drawn straight on a group's canvas; -1 is the frame's own.
// A cel's z-index moves it by that many layers, of which hidden and empty ones count too.
static uint32_t list_strokes(const Painter *painter, int group, Stroke *strokes) {
    const AseDocument *document = painter->document;
    const AseLayer *layers = document->layers.items;
    int outer_depth = group < 0 ? -1 : layers[group].depth;
    uint32_t count = 0;
    int place = 0;
    for (uint32_t i = (uint32_t)(group + 1);
         i < document->layers.count && layers[i].depth > outer_depth; i++) {
        if (document->isolates_groups && layers[i].parent != group) {
            continue;
        }
        place++;
        const AseCel *cel = ase_find_cel(document, painter->frame, i);
        if (cel && !is_empty(edges_of(document, cel))) {
            int order = layers[i].is_background ? INT_MIN : place + cel->z_index;
            strokes[count++] = (Stroke){order, cel->z_index, i, cel};
        } else if (document->isolates_groups && layers[i].type == ASE_LAYER_GROUP) {
            strokes[count++] = (Stroke){.order = place, .layer = i};
        }
    }
    qsort(strokes, count, sizeof *strokes, compare_strokes);
    return count;
}

// Draws a group's layers on `*canvas`, which it makes if there is none and they need one.
// NOLINTNEXTLINE(misc-no-recursion): groups nest no deeper than their limit.
static bool draw_group(const Painter *painter, int group, Stroke *strokes, Pixel **canvas) {
    AseDocument *document = painter->document;
    uint32_t count = list_strokes(painter, group, strokes);
    bool is_drawn = true;
    for (uint32_t i = 0; i < count && is_drawn; i++) {
        Pixel *inner = NULL;
        const AseCel *cel = strokes[i].cel;
        is_drawn = cel || draw_group(painter, (int)strokes[i].layer, strokes + count, &inner);
        if (is_drawn && (cel || inner)) {
            *canvas = *canvas ? *canvas : new_canvas(painter);
            is_drawn = *canvas && (cel ? draw_cel(painter, cel, *canvas)
                                       : count_work(document, painter->edges));
        }
        if (is_drawn && inner) {
            const AseLayer *layer = &document->layers.items[strokes[i].layer];
            size_t area = area_of(painter->edges);
            if (!document->is_rehearsal) {
                ase_blend_row(*canvas, inner, (int)area, layer->blend, layer->opacity);
            }
            document->bytes_taken -= area * sizeof(Pixel);
        }
        memory_free(inner);
    }
    return is_drawn;
}

bool ase_add_frame(AseDocument *document, double duration) {
    Painter painter = {.document = document, .frame = document->first_cels.count - 1};
    Edges edges = painter.edges = edges_of_frame(document, painter.frame);
    PixelRect area = {.width = edges.right - edges.left, .height = edges.bottom - edges.top};
    Pixel *canvas = new_canvas(&painter);
    painter.row = memory_new((size_t)area.width * sizeof(Pixel));
    Stroke *strokes = memory_new(document->layers.count * sizeof *strokes);
    bool is_drawn = canvas && painter.row && strokes && draw_group(&painter, -1, strokes, &canvas);
    memory_free(painter.row);
    memory_free(strokes);
    SheetPage page = {NULL, area.width, area.height, (uint8_t *)canvas};
    if (!is_drawn || !sheet_data_add_page(document->sheet, page)) {
        memory_free(canvas);
        return false;
    }
    SheetFrame frame = sheet_data_plain_frame(document->sheet, area);
    frame.offset_x = edges.left;
    frame.offset_y = edges.top;
    frame.full_width = document->width;
    frame.full_height = document->height;
    return sheet_data_add_frame(document->sheet, frame, duration);
}
