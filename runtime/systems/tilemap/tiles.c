#include "systems/tilemap/tiles.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/origins.h"
#include "base/renewal.h"
#include "formats/map/building.h"

#include <stdio.h>
#include <string.h>

static const MapTile PLAIN = {.class_name = ""};

static void clear_color(Bitmap *bitmap, int32_t color) {
    uint8_t *end = bitmap->bytes + bitmap_size(bitmap->width, bitmap->height);
    for (uint8_t *pixel = bitmap->bytes; pixel < end; pixel += 4) {
        if ((pixel[0] << 16 | pixel[1] << 8 | pixel[2]) == color && pixel[3] == UINT8_MAX) {
            pixel[3] = 0;
        }
    }
}

// Such an image is not loaded again in place: it leaves the cache, and its maps are loaded again.
static bool forget_keyed_image(const char *key) {
    renewal_forget(&image_asset_type, key);
    return true;
}

static AssetType keyed_image_type = {.name = "keyed image", .renew = forget_keyed_image};

static Image *open_image(const MapImage *source) {
    if (source->transparent == MAP_NO_COLOR) {
        return (Image *)asset_open(&image_asset_type, source->path);
    }
    char key[PATH_SIZE + 32];
    snprintf(key, sizeof key, "%s without #%06x", source->path, (unsigned)source->transparent);
    origins_note(source->path);
    origins_note_for(ORIGIN_SCOPE(&keyed_image_type, key), source->path);
    Image *image = (Image *)asset_find(&image_asset_type, key);
    Bitmap bitmap;
    if (!image && bitmap_load(&bitmap, source->path, texture_side_limit())) {
        clear_color(&bitmap, source->transparent);
        image = picture_from_bitmap(&bitmap, key);
        memory_free(bitmap.bytes);
    }
    return image;
}

// NULL with an error.
static Tile *add_tile(Tiles *tiles, const MapTileset *tileset, uint32_t id) {
    uint32_t number = tileset->first_tile + id;
    if (!building_check_tile(number) || !ARRAY_RESERVE(tiles->places, number + 1) ||
        !ARRAY_RESERVE(tiles->list, (size_t)tiles->list.count + 1)) {
        return NULL;
    }
    Tile *tile = &tiles->list.items[tiles->list.count++];
    // NOLINTNEXTLINE(clang-analyzer-core.NullDereference): an array with room has items
    *tile = (Tile){.tileset = tileset, .facts = &PLAIN};
    tiles->places.items[number] = tiles->list.count;
    return tile;
}

static void set_picture(Tile *tile, const Image *image, const double region[4]) {
    tile->image = image;
    memcpy(tile->region, region, sizeof tile->region);
    tile->extent = (Box){0, 0, region[2], region[3]};
}

// `id_end` is where the next tileset takes over.
static bool cut_sheet(Tiles *tiles, const MapTileset *tileset, uint32_t id_end) {
    const Image *image = tiles->images.items[tileset->image - 1];
    int across = tileset->tile_width + tileset->spacing;
    int down = tileset->tile_height + tileset->spacing;
    int spare = tileset->spacing - tileset->margin;
    int columns = tileset->columns ? tileset->columns : (image->view.full_width + spare) / across;
    int rows = tileset->rows ? tileset->rows : (image->view.full_height + spare) / down;
    uint32_t count = (uint32_t)clamp(fmax(columns, 0) * rows, 0, id_end);
    if (!building_check_tile(tileset->first_tile + count)) {
        return false;
    }
    for (uint32_t id = 0; id < count; id++) {
        Tile *tile = add_tile(tiles, tileset, id);
        if (!tile) {
            return false;
        }
        int column = (int)id % columns;
        int row = (int)id / columns;
        set_picture(tile, image,
                    (double[]){tileset->margin + column * across, tileset->margin + row * down,
                               tileset->tile_width, tileset->tile_height});
    }
    return true;
}

static bool add_facts(Tiles *tiles, const MapFile *file, const MapTileset *tileset,
                      const MapTile *facts) {
    Tile *tile = tiles_find(tiles, tileset->first_tile + facts->id);
    if (!tile && (facts->image || facts->is_color)) {
        tile = add_tile(tiles, tileset, facts->id);
        if (!tile) {
            return false;
        }
        const Image *image = facts->image ? tiles->images.items[facts->image - 1] : NULL;
        const double whole[] = {0, 0, image ? image->view.full_width : tileset->tile_width,
                                image ? image->view.full_height : tileset->tile_height};
        set_picture(tile, image, facts->region[2] && facts->region[3] ? facts->region : whole);
    }
    for (uint32_t i = 0; tile && i < facts->outlines.count; i++) {
        Span points = file->outlines.items[facts->outlines.first + i].points;
        if (points.count > 0) {
            Box bounds = box_around(file->points.items + points.first, points.count);
            tile->extent = boxes_join(tile->extent, bounds);
        }
    }
    if (tile) {
        tile->facts = facts;
    }
    return true;
}

static bool add_tileset(Tiles *tiles, const MapFile *file, uint32_t index) {
    const MapTileset *tileset = &file->tilesets.items[index];
    bool is_last = index + 1 == file->tilesets.count;
    uint32_t id_end = is_last ? MAP_TILE_LIMIT : tileset[1].first_tile - tileset->first_tile;
    bool is_added = !tileset->image || cut_sheet(tiles, tileset, id_end);
    for (uint32_t i = 0; is_added && i < tileset->tiles.count; i++) {
        const MapTile *facts = &tileset->tiles.items[i];
        is_added = facts->id >= id_end || add_facts(tiles, file, tileset, facts);
    }
    return is_added || error_set("tileset '%s': %s", tileset->name, error_message());
}

static const Tile *frame_tile(const Tiles *tiles, const Tile *tile, const MapFrame *frame) {
    const Tile *found = tiles_find(tiles, tile->tileset->first_tile + frame->tile_id);
    return found && found->tileset == tile->tileset ? found : NULL;
}

static bool check_frames(const Tiles *tiles, const MapFile *file, const Tile *tile) {
    for (uint32_t i = 0; i < tile->facts->frames.count; i++) {
        const MapFrame *frame = &file->frames.items[tile->facts->frames.first + i];
        if (!frame_tile(tiles, tile, frame)) {
            return error_set(
                "tileset '%s': the animation of tile %u shows tile %u, which is missing",
                tile->tileset->name, tile->facts->id, frame->tile_id);
        }
    }
    return true;
}

bool tiles_build(Tiles *tiles, const MapFile *file) {
    for (uint32_t i = 0; i < file->images.count; i++) {
        Image *image = open_image(&file->images.items[i]);
        // NOLINTNEXTLINE(bugprone-sizeof-expression): the items are pointers
        if (!image || !ARRAY_PUSH(tiles->images, image)) {
            return false;
        }
        asset_retain(&image->asset);
    }
    bool is_built = true;
    for (uint32_t i = 0; is_built && i < file->tilesets.count; i++) {
        is_built = add_tileset(tiles, file, i);
    }
    for (uint32_t i = 0; is_built && i < tiles->list.count; i++) {
        is_built = check_frames(tiles, file, &tiles->list.items[i]);
    }
    return is_built;
}

void tiles_free(Tiles *tiles) {
    for (uint32_t i = 0; i < tiles->images.count; i++) {
        asset_release(&tiles->images.items[i]->asset);
    }
    memory_free(tiles->images.items);
    memory_free(tiles->list.items);
    memory_free(tiles->places.items);
}

const Tile *tiles_frame_at(const Tiles *tiles, const MapFile *file, const Tile *tile, double time) {
    Span span = tile->facts->frames;
    if (span.count == 0) {
        return tile;
    }
    const MapFrame *frame = &file->frames.items[span.first];
    const MapFrame *last = frame + span.count - 1;
    // The nudge keeps a sum of steps from falling just short of a frame's end.
    double moment = fmod(time + 1e-9, last->end);
    while (frame < last && frame->end <= moment) {
        frame++;
    }
    return frame_tile(tiles, tile, frame);
}

Affine tile_in_box(const Tile *frame, const Grid *grid, uint32_t value, double width,
                   double height) {
    const MapTileset *tileset = frame->tileset;
    Point scale = {width / frame->region[2], height / frame->region[3]};
    if (tileset->keeps_aspect) {
        scale.x = scale.y = fmin(scale.x, scale.y);
    }
    Point center = {width / 2 + tileset->offset.x * scale.x,
                    height / 2 + tileset->offset.y * scale.y};
    Point mirror = {value & CELL_FLIP_X ? -1 : 1, value & CELL_FLIP_Y ? -1 : 1};
    Affine place = {.a = scale.x * mirror.x, .d = scale.y * mirror.y};
    if (grid->orientation == ORIENTATION_HEXAGONAL) {
        int sixths = (value & CELL_FLIP_DIAGONAL ? 1 : 0) + (value & CELL_TURN_120 ? 2 : 0);
        place = affine_from(0, 0, sixths * TAU / 6, place.a, place.d);
    } else if (value & CELL_FLIP_DIAGONAL) {
        // The axes swap before the mirrors apply, and the box keeps its bottom left.
        place = (Affine){.b = scale.x * mirror.y, .c = scale.y * mirror.x};
        center = (Point){center.x + (height - width) / 2, center.y + (height - width) / 2};
    }
    Point middle = affine_apply(&place, frame->region[2] / 2, frame->region[3] / 2);
    place.x = center.x - middle.x;
    place.y = center.y - middle.y;
    return place;
}

Affine tile_in_cell(const Tile *tile, const Tile *frame, const Grid *grid, uint32_t value) {
    double width = tile->tileset->fits_cell ? grid->width : tile->region[2];
    double height = tile->tileset->fits_cell ? grid->height : tile->region[3];
    Affine place = tile_in_box(frame, grid, value, width, height);
    place.y += grid->height - height;
    return place;
}

Box tile_reach(const Tile *tile, const Grid *grid, uint32_t value) {
    Affine place = tile_in_cell(tile, tile, grid, value);
    return boxes_join(affine_bounds(&place, tile->extent), (Box){0, 0, grid->width, grid->height});
}
