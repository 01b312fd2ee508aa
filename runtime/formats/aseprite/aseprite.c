// The file's header and frames.
#include "formats/aseprite/aseprite.h"

#include "base/error.h"
#include "base/memory.h"
#include "formats/aseprite/document.h"

#include <string.h>

enum {
    FILE_MAGIC = 0xa5e0,
    FRAME_MAGIC = 0xf1fa,
    HEADER_SIZE = 128,
    FLAG_LAYER_OPACITY = 1,
    FLAG_ISOLATES_GROUPS = 2,
};

enum {
    CHUNK_OLD_PALETTE = 0x0004,
    CHUNK_OLD_6_BIT_PALETTE = 0x0011,
    CHUNK_LAYER = 0x2004,
    CHUNK_CEL = 0x2005,
    CHUNK_CEL_EXTRA = 0x2006,
    CHUNK_COLOR_PROFILE = 0x2007,
    CHUNK_EXTERNAL_FILES = 0x2008,
    CHUNK_MASK = 0x2016,
    CHUNK_PATH = 0x2017,
    CHUNK_TAGS = 0x2018,
    CHUNK_PALETTE = 0x2019,
    CHUNK_USER_DATA = 0x2020,
    CHUNK_OLD_SLICES = 0x2021,
    CHUNK_SLICE = 0x2022,
    CHUNK_TILESET = 0x2023,
};

typedef struct Header {
    int frame_count;
    int usual_milliseconds;
} Header;

void *ase_claim(AseDocument *document, size_t bytes) {
    if (bytes > ASE_MEMORY_LIMIT - document->bytes_taken) {
        error_set("its pixels take more than the limit of %d MiB", ASE_MEMORY_LIMIT >> 20);
        return NULL;
    }
    document->bytes_taken += bytes;
    return memory_new(document->is_rehearsal ? 0 : bytes);
}

const char *ase_take_string(AseDocument *document, Bytes *chunk) {
    Bytes text = bytes_string(chunk);
    return sheet_data_keep(document->sheet, (const char *)text.start, text.size);
}

static bool read_header(AseDocument *document, Bytes *file, Header *header) {
    size_t size = file->size;
    Bytes bytes = bytes_take(file, size < HEADER_SIZE ? size : HEADER_SIZE);
    size_t declared_size = bytes_u32(&bytes);
    if (bytes_u16(&bytes) != FILE_MAGIC) {
        return error_set("it is not an Aseprite file");
    }
    if (size < declared_size || size < HEADER_SIZE) {
        return error_set("the file is truncated");
    }
    header->frame_count = bytes_u16(&bytes);
    document->width = bytes_u16(&bytes);
    document->height = bytes_u16(&bytes);
    int depth = bytes_u16(&bytes);
    uint32_t flags = bytes_u32(&bytes);
    header->usual_milliseconds = bytes_u16(&bytes);
    bytes_take(&bytes, 8);
    document->transparent_index = bytes_u8(&bytes);
    document->bytes_per_pixel = (size_t)depth / 8;
    document->has_layer_opacity = flags & FLAG_LAYER_OPACITY;
    document->isolates_groups = flags & FLAG_ISOLATES_GROUPS;
    if (depth != 8 && depth != 16 && depth != 32) {
        return error_set("a colour depth of %d bits is not supported", depth);
    }
    return (document->width > 0 && document->height > 0) ||
           error_set("it is %d x %d pixels", document->width, document->height);
}

static bool read_chunk(AseDocument *document, int type, Bytes *chunk) {
    if (type != CHUNK_USER_DATA && type != CHUNK_CEL_EXTRA) {
        document->described_content = 0;
    }
    switch (type) {
    case CHUNK_OLD_PALETTE:
        return ase_read_old_palette(document, chunk, 255);
    case CHUNK_OLD_6_BIT_PALETTE:
        return ase_read_old_palette(document, chunk, 63);
    case CHUNK_LAYER:
        return ase_read_layer(document, chunk);
    case CHUNK_CEL:
        return ase_read_cel(document, chunk);
    case CHUNK_TAGS:
        return ase_read_tags(document, chunk);
    case CHUNK_PALETTE:
        return ase_read_palette(document, chunk);
    case CHUNK_USER_DATA:
        return ase_read_user_data(document, chunk);
    case CHUNK_SLICE:
        return ase_read_slice(document, chunk);
    case CHUNK_TILESET:
        return ase_read_tileset(document, chunk);
    case CHUNK_CEL_EXTRA:
    case CHUNK_COLOR_PROFILE:
    case CHUNK_EXTERNAL_FILES:
    case CHUNK_MASK:
    case CHUNK_PATH:
    case CHUNK_OLD_SLICES:
        return true;
    default:
        // It may be a cel with a damaged type, or something that a newer Aseprite draws.
        return error_set("chunks of the type 0x%04x are not supported", type);
    }
}

// Frames and chunks start with a size that counts its own four bytes.
static Bytes take_sized(Bytes *bytes) {
    return bytes_take(bytes, (size_t)bytes_u32(bytes) - 4);
}

static bool read_chunks(AseDocument *document, Bytes *frame, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        Bytes chunk = take_sized(frame);
        int type = bytes_u16(&chunk);
        bool is_read = !chunk.ran_out && read_chunk(document, type, &chunk);
        if (chunk.ran_out) {
            return error_set("chunk %u is truncated", i + 1);
        }
        if (!is_read) {
            return false;
        }
    }
    return frame->size == 0 || error_set("it holds more than its %u chunks", count);
}

static bool add_events(AseDocument *document, uint32_t frame) {
    for (uint32_t i = document->first_cels.items[frame]; i < document->cels.count; i++) {
        const char *text = document->contents.items[document->cels.items[i].content].text;
        if (text && !sheet_data_add_event(document->sheet, frame, text)) {
            return false;
        }
    }
    return true;
}

static bool read_frame(AseDocument *document, Bytes *file, const Header *header) {
    Bytes frame = take_sized(file);
    int magic = bytes_u16(&frame);
    uint32_t old_count = bytes_u16(&frame);
    int milliseconds = bytes_u16(&frame);
    bytes_take(&frame, 2);
    uint32_t count = bytes_u32(&frame);
    if (frame.ran_out || magic != FRAME_MAGIC) {
        return error_set("it is %s", frame.ran_out ? "truncated" : "damaged");
    }
    double duration = (milliseconds ? milliseconds : header->usual_milliseconds) / 1000.0;
    return ARRAY_PUSH(document->first_cels, document->cels.count) &&
           read_chunks(document, &frame, count ? count : old_count) && ase_sort_cels(document) &&
           ase_add_frame(document, duration) &&
           add_events(document, document->first_cels.count - 1);
}

static bool check_choice(const AseDocument *document) {
    for (size_t i = 0; i < document->choice.count; i++) {
        bool is_found = false;
        for (uint32_t layer = 0; layer < document->layers.count && !is_found; layer++) {
            is_found = strcmp(document->layers.items[layer].name, document->choice.names[i]) == 0;
        }
        if (!is_found) {
            return error_set("it has no layer '%s'", document->choice.names[i]);
        }
    }
    return true;
}

static bool read_file(AseDocument *document, Bytes file) {
    Header header = {0};
    if (!read_header(document, &file, &header)) {
        return false;
    }
    for (int frame = 1; frame <= header.frame_count; frame++) {
        if (!read_frame(document, &file, &header)) {
            return error_set("frame %d: %s", frame, error_message());
        }
    }
    Bytes rest = take_sized(&file);
    if (bytes_u16(&rest) == FRAME_MAGIC) {
        return error_set("it holds more than the %d frames that it declares", header.frame_count);
    }
    return check_choice(document) && sheet_data_check_tags(document->sheet);
}

static bool run_pass(SheetData *data, Bytes file, LayerChoice choice, bool is_rehearsal) {
    AseDocument document = {.sheet = data, .choice = choice, .is_rehearsal = is_rehearsal};
    bool is_read =
        read_file(&document, file) && (!is_rehearsal || memory_has_room(document.bytes_taken));
    for (uint32_t i = 0; i < document.tilesets.count; i++) {
        memory_free(document.tilesets.items[i].bytes);
    }
    for (uint32_t i = 0; i < document.contents.count; i++) {
        memory_free(document.contents.items[i].grid.bytes);
    }
    memory_free(document.layers.items);
    memory_free(document.tilesets.items);
    memory_free(document.contents.items);
    memory_free(document.cels.items);
    memory_free(document.first_cels.items);
    return is_read;
}

bool aseprite_read(SheetData *data, const uint8_t *bytes, size_t size, LayerChoice choice) {
    Bytes file = {.start = bytes, .size = size};
    SheetData scratch = {0};
    bool is_possible = run_pass(&scratch, file, choice, true);
    sheet_data_free(&scratch);
    return is_possible && run_pass(data, file, choice, false);
}
