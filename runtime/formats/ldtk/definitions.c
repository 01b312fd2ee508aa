// The project's definitions: tilesets, and the values of IntGrid layers.
#include "base/error.h"
#include "formats/ldtk/reader.h"
#include "formats/map/members.h"

#include <strings.h>

const json_t *ldtk_definition(const LdtkReader *reader, const char *list, const json_t *element,
                              const char *key) {
    const json_t *definitions = json_object_get(reader->definitions, list);
    const json_t *uid = json_object_get(element, key);
    for (size_t i = 0; i < json_array_size(definitions); i++) {
        const json_t *definition = json_array_get(definitions, i);
        if (json_is_number(uid) && json_number_of(definition, "uid") == json_number_value(uid)) {
            return definition;
        }
    }
    error_set("its '%s' names none of the project's %s", key, list);
    return NULL;
}

bool ldtk_get_numbers(const json_t *element, const char *key, size_t count, double *numbers) {
    for (size_t i = 0; i < count; i++) {
        const json_t *item = json_array_get(json_object_get(element, key), i);
        numbers[i] = json_number_value(item);
        if (!json_is_number(item) || fabs(numbers[i]) > MAP_DISTANCE_LIMIT) {
            return error_set("'%s' must be a list of %zu numbers", key, count);
        }
    }
    return true;
}

// Leaves room for `id_count` tiles. NULL with an error.
static MapTileset *add_tileset(LdtkReader *reader, const json_t *definition, int64_t id_count) {
    MapFile *file = reader->file;
    if (!building_check_tile(reader->next_tile + id_count)) {
        return NULL;
    }
    MapTileset tileset = {
        .name = building_keep(file, json_text_of(definition, "identifier")),
        .first_tile = reader->next_tile,
        .id_count = (uint32_t)id_count,
    };
    reader->next_tile += tileset.id_count;
    bool is_added = tileset.name && ARRAY_PUSH(file->tilesets, tileset);
    return is_added ? &file->tilesets.items[file->tilesets.count - 1] : NULL;
}

// LDtk keeps what it knew of tiles that a smaller image no longer has.
static bool has_tile(const MapTileset *tileset, const json_t *id) {
    double number = json_number_value(id);
    return json_is_number(id) && number >= 0 && number < tileset->id_count;
}

static bool set_tile_property(MapFile *file, const MapTileset *tileset, const json_t *id,
                              const char *name, json_t *value) {
    if (!has_tile(tileset, id)) {
        return true;
    }
    uint32_t tile = tileset->first_tile + (uint32_t)json_number_value(id);
    json_t *details = building_tile_details(file, tile);
    return building_put(json_object_get(details, "properties"), name, json_incref(value));
}

// Each tag becomes a property that is true.
static bool read_tag(MapFile *file, MapTileset *tileset, const json_t *tag) {
    const char *name = json_text_of(tag, "enumValueId");
    const json_t *ids = json_object_get(tag, "tileIds");
    bool is_read = true;
    for (size_t i = 0; is_read && i < json_array_size(ids); i++) {
        const json_t *id = json_array_get(ids, i);
        is_read = set_tile_property(file, tileset, id, name, json_true());
        if (is_read && strcasecmp(name, "one_way") == 0 && has_tile(tileset, id)) {
            MapTile tile = {(uint32_t)json_number_value(id), .class_name = "", .is_one_way = true};
            is_read = ARRAY_PUSH(tileset->tiles, tile);
        }
    }
    return is_read;
}

static bool read_tile_notes(MapFile *file, MapTileset *tileset, const json_t *definition) {
    const json_t *notes = json_object_get(definition, "customData");
    const json_t *tags = json_object_get(definition, "enumTags");
    bool is_read = true;
    for (size_t i = 0; is_read && i < json_array_size(notes); i++) {
        const json_t *note = json_array_get(notes, i);
        is_read = json_require(note, "data") &&
                  set_tile_property(file, tileset, json_object_get(note, "tileId"), "data",
                                    json_object_get(note, "data"));
    }
    for (size_t i = 0; is_read && i < json_array_size(tags); i++) {
        is_read = read_tag(file, tileset, json_array_get(tags, i));
    }
    return is_read;
}

static bool read_tileset(LdtkReader *reader, const json_t *definition) {
    const char *path = json_text_of(definition, "relPath");
    int size = 0;
    int margin = 0;
    int spacing = 0;
    int width = 0;
    int height = 0;
    if (!*path) {
        return error_set("it has no image, and LDtk's built-in icons are not supported in layers");
    }
    if (!json_require_int(definition, "tileGridSize", 1, GRID_SIDE_LIMIT, &size) ||
        !json_get_int(definition, "padding", 0, GRID_SIDE_LIMIT, &margin) ||
        !json_get_int(definition, "spacing", 0, GRID_SIDE_LIMIT, &spacing) ||
        !json_get_int(definition, "pxWid", 0, CELL_PLACE_LIMIT, &width) ||
        !json_get_int(definition, "pxHei", 0, CELL_PLACE_LIMIT, &height)) {
        return false;
    }
    // Unlike Tiled, LDtk counts tiles that the image's edge cuts.
    int columns = (int)fmax(1, ceil((width - margin * 2.0) / (size + spacing)));
    int rows = (int)fmax(1, ceil((height - margin * 2.0) / (size + spacing)));
    MapTileset *tileset = add_tileset(reader, definition, (int64_t)columns * rows);
    if (!tileset) {
        return false;
    }
    tileset->tile_width = tileset->tile_height = size;
    tileset->margin = margin;
    tileset->spacing = spacing;
    tileset->columns = columns;
    tileset->rows = rows;
    return building_add_image(reader->file, reader->path, path, MAP_NO_COLOR, &tileset->image) &&
           read_tile_notes(reader->file, tileset, definition);
}

const MapTileset *ldtk_use_tileset(LdtkReader *reader, const json_t *definition) {
    char uid[32];
    snprintf(uid, sizeof uid, "%.17g", json_number_of(definition, "uid"));
    if (!json_object_get(reader->first_tiles, uid) &&
        !(building_put(reader->first_tiles, uid, json_integer(reader->next_tile)) &&
          read_tileset(reader, definition))) {
        error_set("tileset '%s': %s", json_text_of(definition, "identifier"), error_message());
        return NULL;
    }
    json_int_t first_tile = json_integer_value(json_object_get(reader->first_tiles, uid));
    return map_file_tileset_of(reader->file, (uint32_t)first_tile);
}

static bool add_value(MapFile *file, MapTileset *tileset, const json_t *element, int value) {
    MapTile tile = {
        .id = (uint32_t)value - 1,
        .is_color = true,
        .color = MAP_WHITE,
        .class_name = building_keep(file, json_text_of(element, "identifier")),
        .is_one_way = strcasecmp(json_text_of(element, "identifier"), "one_way") == 0,
    };
    json_t *details = building_tile_details(file, tileset->first_tile + tile.id);
    return tile.class_name && building_put(details, "class", json_string(tile.class_name)) &&
           member_get_color(element, "color", &tile.color) && ARRAY_PUSH(tileset->tiles, tile);
}

bool ldtk_add_values(LdtkReader *reader, const json_t *definition, MapLayer *layer) {
    const json_t *values = json_object_get(definition, "intGridValues");
    MapTileset *tileset = add_tileset(reader, definition, 0);
    if (!tileset) {
        return false;
    }
    tileset->tile_width = tileset->tile_height = layer->grid.width;
    for (size_t i = 0; i < json_array_size(values); i++) {
        const json_t *element = json_array_get(values, i);
        int value = (int)i + 1;
        if (!json_get_int(element, "value", 1, UINT16_MAX, &value) ||
            !add_value(reader->file, tileset, element, value)) {
            return false;
        }
        tileset->id_count = (uint32_t)fmax(tileset->id_count, value);
    }
    layer->tile_base = tileset->first_tile - 1;
    layer->value_limit = tileset->id_count;
    reader->next_tile += tileset->id_count;
    return building_put(layer->details, "type", json_string("int_grid")) &&
           building_put(layer->details, "tile_base", json_integer(layer->tile_base));
}
