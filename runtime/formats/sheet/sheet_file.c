#include "formats/sheet/sheet_file.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/aseprite/aseprite.h"
#include "formats/budget.h"
#include "formats/sheet/atlas.h"
#include "platform/files.h"

#include <string.h>

enum {
    LAYER_CHOICE_LIMIT = 256
};

static bool is_aseprite(const char *path) {
    return path_has_extension(path, "aseprite") || path_has_extension(path, "ase");
}

bool sheet_file_is_named(const char *path) {
    return is_aseprite(path) || path_has_extension(path, "json") || path_has_extension(path, "xml");
}

static bool finish(SheetData *data) {
    return data->frames.count > 0 ? sheet_data_index(data) : error_set("it has no frames");
}

// Of a hash's frames that share a name, the parser has kept only one.
static bool check_unique_names(const json_t *root, const char *text) {
    if (!json_is_object(json_object_get(root, "frames"))) {
        return true;
    }
    json_error_t failure;
    json_t *strict = json_loads(strchr(text, '{'), JSON_REJECT_DUPLICATES, &failure);
    bool are_unique = strict != NULL;
    json_decref(strict);
    return are_unique || error_set("line %d: %s: give each frame its own name, or export an array",
                                   failure.line, failure.text);
}

static bool read_json(SheetData *data, const char *path, const char *text, size_t size,
                      json_t **definition) {
    json_t *root = atlas_parse_json(text, size);
    if (root && definition && !atlas_is_json_export(root)) {
        *definition = root;
        return true;
    }
    bool is_read =
        root && check_unique_names(root, text) && atlas_read_json(data, root, path) && finish(data);
    json_decref(root);
    return is_read;
}

// Reads what another tool wrote. If the file is a definition instead, hands back its JSON.
static bool read_export(SheetData *data, const char *path, LayerChoice choice,
                        json_t **definition) {
    if (!sheet_file_is_named(path)) {
        return error_set("it is no .aseprite, .ase, .json or .xml file, and cs.sheet.define has "
                         "not been given that name");
    }
    size_t size;
    char *bytes = files_read_up_to(path, BUDGET_FILE_LIMIT, &size);
    if (!bytes) {
        return false;
    }
    bool is_read;
    if (is_aseprite(path)) {
        is_read = aseprite_read(data, (const uint8_t *)bytes, size, choice) && finish(data);
    } else if (path_has_extension(path, "xml")) {
        is_read = atlas_read_xml(data, bytes, size, path) && finish(data);
    } else {
        is_read = read_json(data, path, bytes, size, definition);
    }
    memory_free(bytes);
    return is_read;
}

// For a definition that builds on another tool's file.
static bool read_base(SheetData *data, const json_t *root, const char *origin) {
    const char *file = "";
    const json_t *layers = NULL;
    char path[PATH_SIZE];
    if (!definition_check_keys(root, "file, layers, clips") ||
        !json_get_string(root, "file", &file) || !json_get_array(root, "layers", &layers) ||
        !path_from_file(origin, file, path)) {
        return false;
    }
    const char *names[LAYER_CHOICE_LIMIT];
    LayerChoice choice = {names, 0};
    while (choice.count < LAYER_CHOICE_LIMIT &&
           json_is_string(json_array_get(layers, choice.count))) {
        names[choice.count] = json_string_value(json_array_get(layers, choice.count));
        choice.count++;
    }
    if (layers &&
        (choice.count == 0 || choice.count < json_array_size(layers) || !is_aseprite(path))) {
        return error_set("'layers' must name 1 to %d layers of an Aseprite file",
                         LAYER_CHOICE_LIMIT);
    }
    return read_export(data, path, choice, NULL) || error_set("'%s': %s", path, error_message());
}

static bool read_definition(SheetData *data, const json_t *root, const char *origin,
                            ImageMeasurer measure) {
    if (json_object_get(root, "file")) {
        return read_base(data, root, origin) && definition_read_clips(data, root);
    }
    if (!json_object_get(root, "image") && !json_object_get(root, "frames")) {
        return error_set("it has no 'image', 'frames' or 'file'");
    }
    return definition_read_frames(data, root, origin, measure) && finish(data) &&
           definition_read_clips(data, root);
}

bool sheet_file_read(SheetData *data, const char *path, ImageMeasurer measure) {
    json_t *definition = NULL;
    bool is_read = read_export(data, path, (LayerChoice){0}, &definition) &&
                   (!definition || read_definition(data, definition, path, measure));
    json_decref(definition);
    return is_read;
}

bool sheet_file_read_definition(SheetData *data, const char *text, ImageMeasurer measure) {
    json_t *root = json_parse(text, strlen(text));
    bool is_read = root && read_definition(data, root, "", measure);
    json_decref(root);
    return is_read;
}
