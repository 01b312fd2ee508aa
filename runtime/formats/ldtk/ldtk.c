#include "formats/ldtk/ldtk.h"

#include "base/asset.h"
#include "base/error.h"
#include "base/memory.h"
#include "formats/budget.h"
#include "formats/ldtk/reader.h"
#include "formats/map/members.h"
#include "platform/files.h"

#include <string.h>

// Cached for a while, so that loading many of its levels parses it once.
typedef struct Project {
    Asset asset;
    json_t *root;
} Project;

static AssetType project_type;

static void free_project(Asset *asset) {
    json_decref(((Project *)asset)->root);
    memory_free(asset);
}

// A project, or a level that has a file of its own. Gives the bytes that the tree takes.
static json_t *read_file(const char *path, size_t *tree_size) {
    size_t size = 0;
    char *bytes = files_read_up_to(path, BUDGET_FILE_LIMIT, &size);
    bool fits = bytes && budget_check_member(bytes, "layerInstances", MAP_LAYER_LIMIT, "layers");
    json_t *root = fits ? json_parse(bytes, size) : NULL;
    *tree_size = root ? budget_of_json(bytes, size) : 0;
    memory_free(bytes);
    return root;
}

static Asset *load_project(const char *path) {
    size_t tree_size;
    json_t *root = read_file(path, &tree_size);
    bool is_project = root && (json_object_get(root, "defs") || error_set("it has no 'defs'"));
    Project *project = is_project ? memory_new(sizeof *project) : NULL;
    if (!project) {
        json_decref(root);
        return NULL;
    }
    project->root = root;
    bool is_kept = asset_register(&project->asset, &project_type, path, tree_size);
    return is_kept ? &project->asset : NULL;
}

static AssetType project_type = {.name = "project", .load = load_project, .free = free_project};

static const json_t *open_project(const char *path) {
    const Project *project = (const Project *)asset_open(&project_type, path);
    return project ? project->root : NULL;
}

// A project without worlds is its own. NULL past the last.
static const json_t *world_at(const json_t *project, size_t index) {
    const json_t *worlds = json_object_get(project, "worlds");
    return index == 0 && json_array_size(worlds) == 0 ? project : json_array_get(worlds, index);
}

static const json_t *find_level(const json_t *project, const char *name) {
    for (size_t world = 0; world_at(project, world); world++) {
        const json_t *levels = json_object_get(world_at(project, world), "levels");
        for (size_t i = 0; i < json_array_size(levels); i++) {
            const json_t *level = json_array_get(levels, i);
            if (!*name || strcmp(name, json_text_of(level, "identifier")) == 0 ||
                strcmp(name, json_text_of(level, "iid")) == 0) {
                return level;
            }
        }
    }
    error_set("it has no level '%s'", name);
    return NULL;
}

static bool add_background_image(const LdtkReader *reader, const json_t *level, MapLayer *layer) {
    const json_t *placing = json_object_get(level, "__bgPos");
    MapStamp stamp = {.color = MAP_WHITE};
    double corner[2];
    double scale[2];
    if (!ldtk_get_numbers(placing, "topLeftPx", 2, corner) ||
        !ldtk_get_numbers(placing, "scale", 2, scale) ||
        !ldtk_get_numbers(placing, "cropRect", 4, stamp.region)) {
        return false;
    }
    stamp.place = affine_move(corner[0], corner[1]);
    stamp.width = stamp.region[2] * scale[0];
    stamp.height = stamp.region[3] * scale[1];
    return building_add_image(reader->file, reader->path, json_text_of(level, "bgRelPath"),
                              MAP_NO_COLOR, &stamp.image) &&
           building_add_stamp(reader->file, layer, &stamp);
}

static bool add_background(const LdtkReader *reader, const json_t *level, Box picture) {
    MapFile *file = reader->file;
    MapLayer *layer = building_add_layer(file, "level_background", MAP_LAYER_IMAGE, 0);
    MapStamp color = {AFFINE_IDENTITY, picture.right, picture.bottom, .color.a = 0};
    if (!layer || !member_get_color(level, "__bgColor", &color.color) ||
        !building_add_stamp(file, layer, &color) ||
        !building_put(file->details, "background", json_string(json_text_of(level, "__bgColor")))) {
        return false;
    }
    if (!*json_text_of(level, "bgRelPath")) {
        return true;
    }
    if (strcmp(json_text_of(level, "bgPos"), "Repeat") == 0) {
        layer->repeats_x = layer->repeats_y = layer->is_cropped = true;
        return building_add_image(file, reader->path, json_text_of(level, "bgRelPath"),
                                  MAP_NO_COLOR, &layer->image);
    }
    return add_background_image(reader, level, layer);
}

// LDtk lists the top layer first.
static bool read_layers(LdtkReader *reader, const json_t *level) {
    const json_t *list = NULL;
    if (!json_require_array(level, "layerInstances", &list)) {
        return false;
    }
    for (size_t i = json_array_size(list); i > 0; i--) {
        const json_t *instance = json_array_get(list, i - 1);
        if (!ldtk_read_layer(reader, instance)) {
            return error_set("layer '%s': %s", json_text_of(instance, "__identifier"),
                             error_message());
        }
    }
    return true;
}

static bool read_level(LdtkReader *reader, const json_t *project, const json_t *level) {
    MapFile *file = reader->file;
    int size = 16;
    int width = 0;
    int height = 0;
    if (!json_require_int(level, "pxWid", 1, MAP_DISTANCE_LIMIT, &width) ||
        !json_require_int(level, "pxHei", 1, MAP_DISTANCE_LIMIT, &height) ||
        !json_get_int(project, "defaultGridSize", 1, GRID_SIDE_LIMIT, &size)) {
        return false;
    }
    Box picture = {0, 0, width, height};
    file->grid = grid_plain(ORIENTATION_ORTHOGONAL, size, size);
    file->parallax_origin = (Point){width / 2.0, height / 2.0};
    return building_put(file->details, "properties", ldtk_read_fields(reader, level)) &&
           building_put(file->details, "level", json_string(json_text_of(level, "identifier"))) &&
           building_describe_cells(file->details,
                                   (CellRange){0, 0, (width - 1) / size, (height - 1) / size}) &&
           add_background(reader, level, picture) && read_layers(reader, level) &&
           building_finish(file, picture);
}

static json_t *open_external(const char *project_path, const char *relative_path) {
    char path[PATH_SIZE];
    if (!path_from_file(project_path, relative_path, path)) {
        return NULL;
    }
    json_t *level = read_file(path, &(size_t){0});
    if (!level) {
        error_set("'%s': %s", path, error_message());
    }
    return level;
}

bool ldtk_read(MapFile *file, const char *path, const char *level_name) {
    const json_t *project = open_project(path);
    const json_t *level = project ? find_level(project, level_name) : NULL;
    if (!level || !building_start(file)) {
        return false;
    }
    const char *external_path = json_text_of(level, "externalRelPath");
    json_t *external = *external_path ? open_external(path, external_path) : NULL;
    LdtkReader reader = {file, path, json_object_get(project, "defs"), json_object(), 1};
    bool is_read =
        (external || !*external_path) && read_level(&reader, project, external ? external : level);
    json_decref(reader.first_tiles);
    json_decref(external);
    return is_read ||
           error_set("level '%s': %s", json_text_of(level, "identifier"), error_message());
}

// In a linear layout LDtk gives levels no places, so each starts where the last one ended.
static json_t *describe_level(const json_t *world, const json_t *level, Point *end) {
    const char *layout = json_text_of(world, "worldLayout");
    Point size = {json_number_of(level, "pxWid"), json_number_of(level, "pxHei")};
    Point place = {json_number_of(level, "worldX"), json_number_of(level, "worldY")};
    if (strncmp(layout, "Linear", strlen("Linear")) == 0) {
        place = *end;
        *end =
            strstr(layout, "Vertical") ? (Point){0, end->y + size.y} : (Point){end->x + size.x, 0};
    }
    return json_pack("{ss ss ss sf sf sf sf sf sO*}", "name", json_text_of(level, "identifier"),
                     "id", json_text_of(level, "iid"), "world", json_text_of(world, "identifier"),
                     "x", place.x, "y", place.y, "width", size.x, "height", size.y, "depth",
                     json_number_of(level, "worldDepth"), "neighbours",
                     json_object_get(level, "__neighbours"));
}

json_t *ldtk_list_levels(const char *path) {
    const json_t *project = open_project(path);
    json_t *list = project ? json_array() : NULL;
    for (size_t index = 0; list && world_at(project, index); index++) {
        const json_t *world = world_at(project, index);
        const json_t *levels = json_object_get(world, "levels");
        Point end = {0, 0};
        for (size_t i = 0; i < json_array_size(levels); i++) {
            json_array_append_new(list, describe_level(world, json_array_get(levels, i), &end));
        }
    }
    return list;
}
