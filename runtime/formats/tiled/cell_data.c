// A tile layer's data, in each of its encodings.
#include "base/error.h"
#include "base/memory.h"
#include "formats/decompress.h"
#include "formats/map/members.h"
#include "formats/tiled/reader.h"

#include <string.h>

#define SPACES " \t\r\n"

enum {
    ENCODING_CSV,
    ENCODING_BASE64,
};

enum {
    PACKING_NONE = -1,
    PACKING_ZLIB,
    PACKING_GZIP,
    PACKING_ZSTD,
};

static const char *const ENCODINGS[] = {"csv", "base64", NULL};
static const char *const PACKINGS[] = {"zlib", "gzip", "zstd", NULL};

// A whole layer, or one chunk of an infinite one.
typedef struct Area {
    MapFile *file;
    MapLayer *layer;
    int encoding, packing;
    int left, top, width, height;
    // Of the next cell, from the area's top left.
    int column, row;
} Area;

static size_t cell_count(const Area *area) {
    return (size_t)area->width * (size_t)area->height;
}

static bool wrong_count(const Area *area, const char *comparison) {
    return error_set("the data has %s tiles than the %d x %d declared", comparison, area->width,
                     area->height);
}

static bool add_cell(Area *area, uint32_t value) {
    if (area->row == area->height || area->width == 0) {
        return wrong_count(area, "more");
    }
    int column = area->left + area->column;
    int row = area->top + area->row;
    if (++area->column == area->width) {
        area->column = 0;
        area->row++;
    }
    return !(value & CELL_TILE) || building_set_cell(area->file, area->layer, column, row, value);
}

static bool read_list(Area *area, const json_t *list) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *item = json_array_get(list, i);
        double value = json_is_number(item) ? json_number_value(item) : -1;
        if (value < 0 || value > UINT32_MAX || value != floor(value)) {
            return error_set("item %zu of the data is not a tile's number", i + 1);
        }
        if (!add_cell(area, (uint32_t)value)) {
            return false;
        }
    }
    return true;
}

static const char *skip_spaces(const char *text) {
    return *text > ' ' ? text : text + strspn(text, SPACES);
}

static bool read_csv(Area *area, const char *text) {
    for (text = skip_spaces(text); *text; text = skip_spaces(text + (*text == ','))) {
        const char *start = text;
        uint64_t value = 0;
        for (; *text >= '0' && *text <= '9' && value <= UINT32_MAX; text++) {
            value = value * 10 + (uint64_t)(*text - '0');
        }
        bool has_digits = text > start;
        text = skip_spaces(text);
        if (!has_digits || value > UINT32_MAX || (*text && *text != ',')) {
            return error_set("the CSV data is damaged in row %d, column %d", area->row,
                             area->column);
        }
        if (!add_cell(area, (uint32_t)value)) {
            return false;
        }
    }
    return true;
}

// `bytes` needs room for as many as the text has characters.
static bool decode_base64(const char *text, uint8_t *bytes, size_t *size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values_from_one[UINT8_MAX + 1] = {0};
    for (uint8_t i = 0; DIGITS[i]; i++) {
        values_from_one[(uint8_t)DIGITS[i]] = i + 1;
    }
    uint32_t bits = 0;
    int bit_count = 0;
    for (; *text; text++) {
        uint8_t digit = values_from_one[(uint8_t)*text];
        if (!digit && !strchr(SPACES "=", *text)) {
            return error_set("the base64 data is damaged");
        }
        bits = digit ? bits << 6 | (digit - 1U) : bits;
        bit_count += digit ? 6 : 0;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[(*size)++] = (uint8_t)(bits >> bit_count);
        }
    }
    return true;
}

static bool read_bytes(Area *area, const uint8_t *bytes, size_t size) {
    if (size != cell_count(area) * 4) {
        return wrong_count(area, size < cell_count(area) * 4 ? "fewer" : "more");
    }
    bool is_read = true;
    for (const uint8_t *at = bytes; is_read && at < bytes + size; at += 4) {
        is_read = add_cell(area, at[0] | at[1] << 8 | at[2] << 16 | (uint32_t)at[3] << 24);
    }
    return is_read;
}

static bool read_packed(Area *area, const uint8_t *packed, size_t packed_size) {
    Compression compression = area->packing == PACKING_ZSTD ? COMPRESSION_ZSTD : COMPRESSION_ZLIB;
    size_t size = cell_count(area) * 4;
    uint8_t *bytes =
        decompress_could_fill(compression, packed_size, size) ? memory_new(size) : NULL;
    bool is_read = bytes && decompress(compression, packed, packed_size, bytes, size) &&
                   read_bytes(area, bytes, size);
    memory_free(bytes);
    return is_read;
}

static bool read_base64(Area *area, const char *text) {
    size_t size = 0;
    uint8_t *bytes = memory_new(strlen(text));
    bool is_read = bytes && decode_base64(text, bytes, &size) &&
                   (area->packing == PACKING_NONE ? read_bytes : read_packed)(area, bytes, size);
    memory_free(bytes);
    return is_read;
}

static bool read_area(Area area, const json_t *element) {
    if (!json_require_int(element, "width", 0, CELL_PLACE_LIMIT, &area.width) ||
        !json_require_int(element, "height", 0, CELL_PLACE_LIMIT, &area.height) ||
        !json_require(element, "data")) {
        return false;
    }
    const json_t *data = json_object_get(element, "data");
    const char *text = json_string_value(data);
    bool is_read = text ? (area.encoding == ENCODING_CSV ? read_csv : read_base64)(&area, text)
                        : json_get_array(element, "data", &data) && read_list(&area, data);
    return is_read && (area.row == area.height || area.width == 0 || wrong_count(&area, "fewer"));
}

static bool move_area(Area *area, const json_t *element) {
    int x = 0;
    int y = 0;
    bool is_read = json_get_int(element, "x", -CELL_PLACE_LIMIT, CELL_PLACE_LIMIT, &x) &&
                   json_get_int(element, "y", -CELL_PLACE_LIMIT, CELL_PLACE_LIMIT, &y);
    area->left += x;
    area->top += y;
    return is_read;
}

static bool has_no_data(const json_t *element) {
    const json_t *data = json_object_get(element, "data");
    return json_is_string(data) ? !*skip_spaces(json_string_value(data))
                                : json_array_size(data) == 0;
}

// NOLINTNEXTLINE(misc-no-recursion): the parsers limit the depth
static double count_cells(const json_t *element) {
    const json_t *chunks = json_object_get(element, "chunks");
    double area = json_number_value(json_object_get(element, "width")) *
                  json_number_value(json_object_get(element, "height"));
    double count = json_is_array(chunks) || has_no_data(element) ? 0 : fabs(area);
    const json_t *lists[] = {chunks, json_object_get(element, "layers")};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (size_t i = 0; i < json_array_size(lists[list]); i++) {
            count += count_cells(json_array_get(lists[list], i));
        }
    }
    return count;
}

bool tiled_check_cell_count(const json_t *map) {
    return count_cells(map) <= MAP_CELL_LIMIT ||
           error_set("the layers have more than the limit of %d cells", MAP_CELL_LIMIT);
}

bool tiled_read_cells(TiledReader *reader, const json_t *element, MapLayer *layer) {
    Area area = {reader->file, layer, .encoding = ENCODING_CSV, .packing = PACKING_NONE};
    const json_t *chunks = NULL;
    if (!member_get_choice(element, "encoding", ENCODINGS, &area.encoding) ||
        !member_get_choice(element, "compression", PACKINGS, &area.packing) ||
        !json_get_array(element, "chunks", &chunks) || !move_area(&area, element)) {
        return false;
    }
    if (!chunks) {
        return (reader->is_infinite && has_no_data(element)) || read_area(area, element);
    }
    for (size_t i = 0; i < json_array_size(chunks); i++) {
        const json_t *chunk = json_array_get(chunks, i);
        Area part = area;
        if (!move_area(&part, chunk) || !read_area(part, chunk)) {
            return tiled_blame(chunk, "a chunk");
        }
    }
    return true;
}
