#include "gfx/bitmap.h"

#include "base/error.h"
#include "base/memory.h"
#include "gfx/image_format.h"
#include "platform/files.h"

#include <SDL_image.h>

// Bytes for a decoder, which notices a read past their end: decoders pad a cut file in silence.
typedef struct Source {
    SDL_RWops stream;
    size_t (*read)(SDL_RWops *stream, void *buffer, size_t size, size_t count);
    bool ran_out;
} Source;

static size_t read_source(SDL_RWops *stream, void *buffer, size_t size, size_t count) {
    Source *source = (Source *)stream;
    size_t got = source->read(stream, buffer, size, count);
    source->ran_out |= got == 0 && size > 0 && count > 0;
    // libpng would take what was in the buffer for the next chunk, again and again.
    memset((char *)buffer + got * size, 0, (count - got) * size);
    return got;
}

static SDL_Surface *decode(const ImageHeader *header, const char *bytes, size_t size) {
    SDL_RWops *memory = SDL_RWFromConstMem(bytes, (int)size);
    if (!memory) {
        return NULL;
    }
    Source source = {.stream = *memory, .read = memory->read};
    source.stream.read = read_source;
    SDL_Surface *surface = header->is_cut_off ? NULL : header->decode(&source.stream);
    SDL_RWclose(memory);
    if ((source.ran_out && !header->is_read_whole) || header->is_cut_off) {
        SDL_FreeSurface(surface);
        SDL_SetError("the file is truncated or damaged");
        return NULL;
    }
    return surface;
}

// SDL_image hands over a CMYK JPEG's four inverted inks as if they were colours.
static void convert_inks(const SDL_Surface *surface, Bitmap *bitmap) {
    uint8_t *out = bitmap->bytes;
    for (int y = 0; y < surface->h; y++) {
        const uint8_t *inks = (const uint8_t *)surface->pixels + (ptrdiff_t)y * surface->pitch;
        for (int x = 0; x < surface->w; x++, inks += 4, out += 4) {
            for (int channel = 0; channel < 3; channel++) {
                out[channel] = (uint8_t)((inks[channel] * inks[3] + 127) / 255);
            }
            out[3] = 255;
        }
    }
}

static SDL_Surface *as_surface(const Bitmap *bitmap) {
    return SDL_CreateRGBSurfaceWithFormatFrom(bitmap->bytes, bitmap->width, bitmap->height, 32,
                                              bitmap->width * 4, SDL_PIXELFORMAT_RGBA32);
}

static bool convert(SDL_Surface *surface, const ImageHeader *header, Bitmap *bitmap) {
    if (!bitmap_new(bitmap, surface->w, surface->h)) {
        return false;
    }
    if (header->is_cmyk && surface->format->BytesPerPixel == 4) {
        convert_inks(surface, bitmap);
        return true;
    }
    SDL_Surface *target = as_surface(bitmap);
    SDL_SetSurfaceBlendMode(surface, SDL_BLENDMODE_NONE);
    bool converted = target && SDL_BlitSurface(surface, NULL, target, NULL) == 0;
    SDL_FreeSurface(target);
    if (!converted) {
        memory_free(bitmap->bytes);
        return error_set("%s", SDL_GetError());
    }
    return true;
}

bool bitmap_decode(Bitmap *bitmap, const char *bytes, size_t size, int side_limit) {
    ImageHeader header;
    if (!image_format_read_header((const uint8_t *)bytes, size, &header)) {
        return false;
    }
    if (header.width > side_limit || header.height > side_limit) {
        return error_set("it is %lld x %lld pixels, past the limit of %d a side",
                         (long long)header.width, (long long)header.height, side_limit);
    }
    // The pixels are copied once, by way of the decoder's surface or into a texture.
    if (!memory_has_room(2 * bitmap_size((int)header.width, (int)header.height))) {
        return false;
    }
    SDL_Surface *surface = decode(&header, bytes, size);
    if (!surface) {
        return error_set("%s", SDL_GetError());
    }
    bool converted = convert(surface, &header, bitmap);
    SDL_FreeSurface(surface);
    return converted;
}

bool bitmap_new(Bitmap *bitmap, int width, int height) {
    *bitmap = (Bitmap){width, height, memory_new(bitmap_size(width, height))};
    return bitmap->bytes != NULL;
}

bool bitmap_copy(Bitmap *copy, const Bitmap *source) {
    if (!bitmap_new(copy, source->width, source->height)) {
        return false;
    }
    memcpy(copy->bytes, source->bytes, bitmap_size(source->width, source->height));
    return true;
}

bool bitmap_load(Bitmap *bitmap, const char *path, int side_limit) {
    size_t size;
    char *bytes = files_read_up_to(path, FILES_MEDIA_LIMIT, &size);
    if (!bytes) {
        return false;
    }
    bool loaded = bitmap_decode(bitmap, bytes, size, side_limit);
    memory_free(bytes);
    return loaded || error_set("can't load the image '%s': %s", path, error_message());
}

void bitmap_premultiply(Bitmap *bitmap) {
    uint8_t *end = bitmap->bytes + bitmap_size(bitmap->width, bitmap->height);
    for (uint8_t *pixel = bitmap->bytes; pixel < end; pixel += 4) {
        for (int channel = 0; channel < 3; channel++) {
            pixel[channel] = (uint8_t)((pixel[channel] * pixel[3] + 127) / 255);
        }
    }
}

void bitmap_unpremultiply(Bitmap *bitmap) {
    uint8_t *end = bitmap->bytes + bitmap_size(bitmap->width, bitmap->height);
    for (uint8_t *pixel = bitmap->bytes; pixel < end; pixel += 4) {
        for (int channel = 0; channel < 3 && pixel[3] > 0 && pixel[3] < 255; channel++) {
            pixel[channel] =
                (uint8_t)SDL_min(255, (pixel[channel] * 255 + pixel[3] / 2) / pixel[3]);
        }
    }
}

char *bitmap_encode(const Bitmap *bitmap, size_t *size) {
    // More than a PNG can need: a byte for each row, and the headers of its blocks and chunks.
    size_t raw_size = bitmap_size(bitmap->width, bitmap->height);
    size_t room = raw_size + raw_size / 64 + (size_t)bitmap->height + 1024;
    char *bytes = memory_new(room);
    SDL_Surface *surface = as_surface(bitmap);
    SDL_RWops *stream = bytes && surface ? SDL_RWFromMem(bytes, (int)room) : NULL;
    bool encoded = stream && IMG_SavePNG_RW(surface, stream, 0) == 0;
    if (stream) {
        *size = (size_t)SDL_RWtell(stream);
        SDL_RWclose(stream);
    }
    SDL_FreeSurface(surface);
    if (!encoded) {
        memory_free(bytes);
        error_set("out of memory");
        return NULL;
    }
    return bytes;
}

bool bitmap_save(const Bitmap *bitmap, const char *path) {
    SDL_Surface *surface = as_surface(bitmap);
    bool saved = surface && IMG_SavePNG(surface, path) == 0;
    SDL_FreeSurface(surface);
    return saved || error_set("can't write '%s': %s", path, SDL_GetError());
}
