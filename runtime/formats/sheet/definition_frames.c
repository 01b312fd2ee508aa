#include "formats/sheet/definition.h"

#include "base/error.h"

#include <math.h>
#include <string.h>

bool definition_check_keys(const json_t *object, const char *known) {
    const char *key;
    json_t *value;
    json_object_foreach((json_t *)object, key, value) {
        const char *word = known;
        while (*word &&
               (strcspn(word, ",") != strlen(key) || strncmp(word, key, strlen(key)) != 0)) {
            word += strcspn(word, ",");
            word += strspn(word, ", ");
        }
        if (!*word) {
            return error_set("'%s' is not one of %s", key, known);
        }
    }
    return true;
}

typedef struct Source {
    SheetData *data;
    const char *origin;
    ImageMeasurer measure;
    // The definition's own image, or NULL, and the duration of frames that give none.
    const char *image;
    double duration;
} Source;

// Makes the image the last page, and gives its size.
static bool use_image(const Source *source, const char *image, PixelRect *whole) {
    char path[PATH_SIZE];
    return path_from_file(source->origin, image, path) &&
           source->measure(path, &whole->width, &whole->height) &&
           sheet_data_add_page(source->data, (SheetPage){.path = path});
}

static bool read_grid(const Source *source, const json_t *root) {
    PixelRect whole = {0};
    int margin = 0;
    int spacing = 0;
    if (!use_image(source, source->image, &whole) ||
        !json_get_int(root, "margin", 0, SHEET_SIDE_LIMIT, &margin) ||
        !json_get_int(root, "spacing", 0, SHEET_SIDE_LIMIT, &spacing)) {
        return false;
    }
    // A strip needs only one of the two sizes.
    PixelRect cell = {.width = whole.width - 2 * margin, .height = whole.height - 2 * margin};
    if (!json_get_int(root, "frame_width", 1, SHEET_SIDE_LIMIT, &cell.width) ||
        !json_get_int(root, "frame_height", 1, SHEET_SIDE_LIMIT, &cell.height)) {
        return false;
    }
    if (cell.width < 1 || cell.height < 1 || margin + cell.width > whole.width ||
        margin + cell.height > whole.height) {
        return error_set("no frame of %d x %d pixels fits in '%s', which is %d x %d", cell.width,
                         cell.height, source->image, whole.width, whole.height);
    }
    int columns = (whole.width - margin + spacing) / (cell.width + spacing);
    int rows = (whole.height - margin + spacing) / (cell.height + spacing);
    int count = (int)fmin((double)columns * rows, SHEET_FRAME_LIMIT + 1);
    bool is_read = json_get_int(root, "count", 1, count, &count);
    for (int i = 0; is_read && i < count; i++) {
        cell.x = margin + i % columns * (cell.width + spacing);
        cell.y = margin + i / columns * (cell.height + spacing);
        is_read = sheet_data_add_frame(source->data, sheet_data_plain_frame(source->data, cell),
                                       source->duration);
    }
    return is_read;
}

static bool read_region(const json_t *entry, PixelRect *area) {
    const json_t *region = json_object_get(entry, "region");
    int *parts[] = {&area->x, &area->y, &area->width, &area->height};
    for (size_t i = 0; region && i < COUNT_OF(parts); i++) {
        const json_t *part = json_array_get(region, i);
        double number = json_is_number(part) ? json_number_value(part) : -1;
        if (number < 0 || number > SHEET_SIDE_LIMIT || number != floor(number) ||
            json_array_size(region) != COUNT_OF(parts)) {
            return error_set("'region' must be four whole numbers: x, y, width and height");
        }
        *parts[i] = (int)number;
    }
    return true;
}

// An image's path, or an object.
static bool read_frame(const Source *source, const json_t *entry) {
    const char *image = json_is_string(entry) ? json_string_value(entry) : source->image;
    const char *name = NULL;
    double duration = source->duration;
    if (!json_is_string(entry) && !json_is_object(entry)) {
        return error_set("it must be an image's path, or a table with named keys");
    }
    if (!definition_check_keys(entry, "image, region, name, duration") ||
        !json_get_string(entry, "image", &image) || !json_get_string(entry, "name", &name) ||
        !json_get_number(entry, "duration", &duration)) {
        return false;
    }
    if (!image) {
        return error_set("'image' is missing");
    }
    PixelRect area = {0};
    if (!use_image(source, image, &area) || !read_region(entry, &area)) {
        return false;
    }
    SheetFrame frame = sheet_data_plain_frame(source->data, area);
    frame.name = name;
    return sheet_data_add_frame(source->data, frame, duration);
}

bool definition_read_frames(SheetData *data, const json_t *root, const char *origin,
                            ImageMeasurer measure) {
    Source source = {data, origin, measure, NULL, SHEET_USUAL_DURATION};
    const json_t *frames = NULL;
    if (!json_get_string(root, "image", &source.image) ||
        !json_get_array(root, "frames", &frames) ||
        !json_get_number(root, "duration", &source.duration)) {
        return false;
    }
    if (!frames) {
        return definition_check_keys(root, "image, frame_width, frame_height, margin, spacing, "
                                           "count, duration, clips") &&
               json_require(root, "image") && read_grid(&source, root);
    }
    for (size_t i = 0; i < json_array_size(frames); i++) {
        if (!read_frame(&source, json_array_get(frames, i))) {
            return error_set("frame %zu: %s", i + 1, error_message());
        }
    }
    return definition_check_keys(root, "frames, image, duration, clips");
}
