#include "gfx/gif.h"

enum {
    DESCRIPTOR_FLAGS = 9,
    DESCRIPTOR_SIZE = 10,
    HAS_PALETTE = 0x80,
    WIDEST_CODE = 12,
    CODE_LIMIT = 1 << WIDEST_CODE,
};

// Codes lie low bits first, in blocks that each start with their size.
typedef struct Codes {
    const uint8_t *at, *end;
    int block_left;
    uint32_t bits;
    int bit_count;
} Codes;

// -1 once they have run out.
static int next_code(Codes *codes, int width) {
    while (codes->bit_count < width) {
        if (codes->block_left == 0 && codes->at < codes->end) {
            codes->block_left = *codes->at++;
        }
        if (codes->block_left == 0 || codes->block_left > codes->end - codes->at) {
            return -1;
        }
        codes->bits |= (uint32_t)*codes->at++ << codes->bit_count;
        codes->bit_count += 8;
        codes->block_left--;
    }
    int code = (int)(codes->bits & ((1U << width) - 1));
    codes->bits >>= width;
    codes->bit_count -= width;
    return code;
}

// Follows the decoder's dictionary, but keeps only how many pixels each code stands for.
static bool count_pixels(Codes *codes, int depth, int64_t pixels_left) {
    const int clear = 1 << depth;
    const int end = clear + 1;
    int lengths[CODE_LIMIT] = {0};
    int width = depth + 1;
    int unused = end + 1;
    int last_length = 0;
    while (pixels_left > 0) {
        int code = next_code(codes, width);
        if (code == clear) {
            width = depth + 1;
            unused = end + 1;
            last_length = 0;
            continue;
        }
        if (last_length > 0 && unused < CODE_LIMIT) {
            lengths[unused++] = last_length + 1;
            width += unused == 1 << width && width < WIDEST_CODE;
        }
        if (code < 0 || code == end || code >= unused) {
            return false;
        }
        last_length = code < clear ? 1 : lengths[code];
        pixels_left -= last_length;
    }
    return true;
}

bool gif_frame_is_whole(const uint8_t *bytes, size_t size, size_t offset, int64_t pixel_count) {
    int flags = offset + DESCRIPTOR_FLAGS < size ? bytes[offset + DESCRIPTOR_FLAGS] : 0;
    offset += DESCRIPTOR_SIZE + (flags & HAS_PALETTE ? (size_t)6 << (flags & 7) : 0);
    if (offset >= size || bytes[offset] < 2 || bytes[offset] > 8) {
        return false;
    }
    Codes codes = {.at = bytes + offset + 1, .end = bytes + size};
    return count_pixels(&codes, bytes[offset], pixel_count);
}
