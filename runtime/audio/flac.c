#include "audio/flac.h"

#include "base/memory.h"

#include <stdio.h>
#include <string.h>

// Offsets from the start of the file.
enum {
    FIRST_BLOCK = 4,
    // 20 bits of rate, 3 of channels less one, 5 of depth and 36 of length, high bits first.
    FORMAT = 18,
    FIRST_BLOCK_END = 42,
};

enum {
    BLOCK_HEADER_SIZE = 4,
    LAST_BLOCK = 0x80,
    TAGS_BLOCK = 4,
    RATE_SHIFT = 44,
    CHANNELS_SHIFT = 41,
    LONGEST_FRAME_HEADER = 16,
    // Frames' codes from here on are ways to store stereo.
    FIRST_STEREO_CODE = 8,
};

static bool is_flac(const void *bytes, size_t size) {
    return size >= FIRST_BLOCK_END && memcmp(bytes, "fLaC", 4) == 0;
}

static uint64_t format_of(const uint8_t *bytes) {
    uint64_t format;
    memcpy(&format, bytes + FORMAT, sizeof format);
    return __builtin_bswap64(format);
}

bool flac_read_format(const uint8_t *bytes, size_t size, uint32_t *rate, int *channels) {
    if (!is_flac(bytes, size)) {
        return false;
    }
    *rate = (uint32_t)(format_of(bytes) >> RATE_SHIFT);
    *channels = (int)(format_of(bytes) >> CHANNELS_SHIFT & 7) + 1;
    return true;
}

void flac_claim_rate(uint8_t *bytes, uint32_t rate) {
    uint64_t rest = format_of(bytes) & ((1ULL << RATE_SHIFT) - 1);
    uint64_t claimed = __builtin_bswap64((uint64_t)rate << RATE_SHIFT | rest);
    memcpy(bytes + FORMAT, &claimed, sizeof claimed);
}

static size_t skip_metadata(const uint8_t *bytes, size_t size) {
    size_t offset = FIRST_BLOCK;
    bool is_last = false;
    while (!is_last && offset + BLOCK_HEADER_SIZE <= size) {
        const uint8_t *block = bytes + offset;
        is_last = block[0] & LAST_BLOCK;
        offset += BLOCK_HEADER_SIZE + (size_t)(block[1] << 16 | block[2] << 8 | block[3]);
    }
    return offset;
}

// After four fixed bytes come a number as in UTF-8, perhaps a block size and a rate, and a CRC-8.
static bool is_frame_header(const uint8_t *header) {
    if (header[0] != 0xff || (header[1] & 0xfe) != 0xf8) {
        return false;
    }
    int size = 6;
    for (int bit = 0x40; header[4] & 0x80 && header[4] & bit && bit > 1; bit >>= 1) {
        size++;
    }
    int block_code = header[2] >> 4;
    int rate_code = header[2] & 15;
    size += (block_code == 6) + 2 * (block_code == 7);
    size += (rate_code == 12) + 2 * (rate_code > 12);
    uint8_t checksum = 0;
    for (int i = 0; i < size; i++) {
        checksum ^= header[i];
        for (int bit = 0; bit < 8; bit++) {
            checksum = (uint8_t)(checksum << 1 ^ (checksum & 0x80 ? 7 : 0));
        }
    }
    return checksum == 0;
}

// Samples may look like a frame's header by chance, but hardly like one with the first frame's
// format.
static bool has_same_format(const uint8_t *header, const uint8_t *first) {
    return header[1] == first[1] && header[2] == first[2] && (header[3] & 15) == (first[3] & 15);
}

bool flac_channels_agree(const uint8_t *bytes, size_t size) {
    uint32_t rate;
    int channels;
    if (!flac_read_format(bytes, size, &rate, &channels)) {
        return true;
    }
    const uint8_t *first = NULL;
    for (size_t at = skip_metadata(bytes, size); at + 1 < size; at++) {
        if (bytes[at] != 0xff) {
            continue;
        }
        uint8_t header[LONGEST_FRAME_HEADER] = {0};
        memcpy(header, bytes + at, size - at < sizeof header ? size - at : sizeof header);
        if (is_frame_header(header) && (!first || has_same_format(header, first))) {
            first = first ? first : bytes + at;
            int code = header[3] >> 4;
            if ((code >= FIRST_STEREO_CODE ? 2 : code + 1) != channels) {
                return false;
            }
        }
    }
    return true;
}

// A metadata block with no vendor and one tag. Unlike the rest of FLAC, tags are little-endian.
typedef struct LoopBlock {
    uint8_t type, size[3];
    uint32_t vendor_size, tag_count, tag_size;
    char tag[20];
} LoopBlock;

bool flac_add_loop(char **bytes, size_t *size) {
    if (!is_flac(*bytes, *size)) {
        return true;
    }
    LoopBlock block = {
        .size = {0, 0, sizeof block - 4}, .tag_count = 1, .tag_size = sizeof block.tag};
    uint8_t *grown = memory_resize(*bytes, *size + sizeof block);
    if (!grown) {
        return false;
    }
    char tag[sizeof block.tag + 1];
    unsigned long long frame_count = format_of(grown) & ((1ULL << 36) - 1);
    snprintf(tag, sizeof tag, "LOOPEND=%012llu", frame_count);
    memcpy(block.tag, tag, sizeof block.tag);
    block.type = TAGS_BLOCK | (grown[FIRST_BLOCK] & LAST_BLOCK);
    grown[FIRST_BLOCK] &= (uint8_t)~LAST_BLOCK;
    uint8_t *place = grown + FIRST_BLOCK_END;
    memmove(place + sizeof block, place, *size - FIRST_BLOCK_END);
    memcpy(place, &block, sizeof block);
    *bytes = (char *)grown;
    *size += sizeof block;
    return true;
}
