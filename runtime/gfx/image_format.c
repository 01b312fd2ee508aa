#include "gfx/image_format.h"

#include "base/error.h"
#include "gfx/gif.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

// Reads past the end give zeros, and so a size that is refused.
typedef struct File {
    const uint8_t *bytes;
    size_t size;
} File;

static int64_t big_endian(File file, size_t offset, size_t length) {
    int64_t value = 0;
    for (size_t i = 0; offset + length <= file.size && i < length; i++) {
        value = value << 8 | file.bytes[offset + i];
    }
    return value;
}

static int64_t little_endian(File file, size_t offset, size_t length) {
    int64_t value = 0;
    for (size_t i = 0; offset + length <= file.size && i < length; i++) {
        value |= (int64_t)file.bytes[offset + i] << (8 * i);
    }
    return value;
}

static int byte_at(File file, size_t offset) {
    return (int)big_endian(file, offset, 1);
}

static bool has_text(File file, size_t offset, const char *text) {
    size_t length = strlen(text);
    return offset + length <= file.size && memcmp(file.bytes + offset, text, length) == 0;
}

static void read_png(File file, ImageHeader *header) {
    header->width = big_endian(file, 16, 4);
    header->height = big_endian(file, 20, 4);
    size_t offset = 8;
    while (offset < file.size && !has_text(file, offset + 4, "IEND")) {
        offset += 12 + (size_t)big_endian(file, offset, 4);
    }
    header->is_cut_off = offset > file.size;
}

static void read_jpeg(File file, ImageHeader *header) {
    size_t offset = 2;
    while (offset < file.size) {
        int marker = byte_at(file, offset + 1);
        bool is_frame = (marker & 0xf0) == 0xc0 && marker != 0xc4 && marker != 0xcc;
        if (byte_at(file, offset) != 0xff || marker == 0xff || marker == 0) {
            offset++;
        } else if (is_frame) {
            header->height = big_endian(file, offset + 5, 2);
            header->width = big_endian(file, offset + 7, 2);
            header->is_cmyk = byte_at(file, offset + 9) == 4;
            return;
        } else {
            offset += 2 + (size_t)big_endian(file, offset + 2, 2);
        }
    }
}

static void read_bmp(File file, ImageHeader *header) {
    bool is_os2 = little_endian(file, 14, 4) == 12;
    header->width = little_endian(file, 18, is_os2 ? 2 : 4);
    header->height =
        is_os2 ? little_endian(file, 20, 2) : llabs((int32_t)little_endian(file, 22, 4));
}

// The decoder takes the first frame, at that frame's own size.
static void read_gif(File file, ImageHeader *header) {
    int flags = byte_at(file, 10);
    size_t offset = 13 + (flags & 0x80 ? (size_t)6 << (flags & 7) : 0);
    while (byte_at(file, offset) == '!') {
        // The decoder would read on past an empty control block, and lose its place.
        if (byte_at(file, offset + 1) == 0xf9 && byte_at(file, offset + 2) == 0) {
            return;
        }
        offset += 2;
        while (byte_at(file, offset)) {
            offset += 1 + (size_t)byte_at(file, offset);
        }
        offset++;
    }
    if (byte_at(file, offset) == ',') {
        header->width = little_endian(file, offset + 5, 2);
        header->height = little_endian(file, offset + 7, 2);
        header->is_cut_off =
            !gif_frame_is_whole(file.bytes, file.size, offset, header->width * header->height);
    }
}

static void read_qoi(File file, ImageHeader *header) {
    header->width = big_endian(file, 4, 4);
    header->height = big_endian(file, 8, 4);
    header->is_read_whole = true;
    header->is_cut_off = file.size < 22 || big_endian(file, file.size - 7, 7) != 1;
}

static void read_webp(File file, ImageHeader *header) {
    if (has_text(file, 8, "WEBPVP8X")) {
        header->width = little_endian(file, 24, 3) + 1;
        header->height = little_endian(file, 27, 3) + 1;
    } else if (has_text(file, 8, "WEBPVP8L")) {
        header->width = (little_endian(file, 21, 4) & 0x3fff) + 1;
        header->height = (little_endian(file, 21, 4) >> 14 & 0x3fff) + 1;
    } else if (has_text(file, 8, "WEBPVP8 ")) {
        header->width = little_endian(file, 26, 2) & 0x3fff;
        header->height = little_endian(file, 28, 2) & 0x3fff;
    }
    header->is_cut_off = little_endian(file, 4, 4) + 8 > (int64_t)file.size;
}

// TGA has no signature, only a colour map flag and an image type.
static void read_tga(File file, ImageHeader *header) {
    int type = byte_at(file, 2) & ~8;
    if (byte_at(file, 1) <= 1 && type >= 1 && type <= 3) {
        header->width = little_endian(file, 12, 2);
        header->height = little_endian(file, 14, 2);
    }
}

static const struct {
    const char *signature;
    void (*read)(File file, ImageHeader *header);
    SDL_Surface *(*decode)(SDL_RWops *stream);
} formats[] = {
    {"\x89PNG", read_png, IMG_LoadPNG_RW}, {"\xff\xd8", read_jpeg, IMG_LoadJPG_RW},
    {"BM", read_bmp, IMG_LoadBMP_RW},      {"GIF8", read_gif, IMG_LoadGIF_RW},
    {"qoif", read_qoi, IMG_LoadQOI_RW},    {"RIFF", read_webp, IMG_LoadWEBP_RW},
    {"", read_tga, IMG_LoadTGA_RW},
};

bool image_format_read_header(const uint8_t *bytes, size_t size, ImageHeader *header) {
    File file = {bytes, size};
    size_t index = 0;
    while (!has_text(file, 0, formats[index].signature)) {
        index++;
    }
    *header = (ImageHeader){.decode = formats[index].decode};
    formats[index].read(file, header);
    if (header->width > 0 && header->height > 0) {
        return true;
    }
    if (formats[index].signature[0] || size == 0) {
        return error_set("the file is truncated or damaged");
    }
    return error_set("it is not a PNG, JPEG, BMP, GIF, QOI, TGA or WebP file");
}
