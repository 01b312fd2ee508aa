#include "audio/headers.h"

#include "audio/device.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

// Offsets from the start of an OGG page, or of the file.
enum {
    OGG_FLAGS = 5,
    OGG_CHECKSUM = 22,
    OGG_SEGMENTS = 27,
    VORBIS_SIGNATURE = 28,
    VORBIS_CHANNELS = 39,
    VORBIS_RATE = 40,
    VORBIS_FIRST_PAGE_END = 58,
    FLAC_FIRST_BLOCK = 4,
    // 20 bits of rate, 3 of channels less one, 5 of depth and 36 of length, high bits first.
    FLAC_FORMAT = 18,
    FLAC_FIRST_BLOCK_END = 42,
};

enum {
    OGG_BEGINS_STREAM = 2,
    FLAC_LAST_BLOCK = 0x80,
    FLAC_TAGS_BLOCK = 4,
    LOWEST_RATE = 1000,
    HIGHEST_RATE = 192000,
};

static const SampleFormat resampled = {DEVICE_RATE, 2};

static bool is_usual(uint32_t rate) {
    return rate >= LOWEST_RATE && rate <= HIGHEST_RATE;
}

static bool is_flac(const void *bytes, size_t size) {
    return size >= FLAC_FIRST_BLOCK_END && memcmp(bytes, "fLaC", 4) == 0;
}

// Each stream of a chain has its own rate.
static bool is_single_vorbis(const uint8_t *bytes, size_t size) {
    if (size < VORBIS_FIRST_PAGE_END || memcmp(bytes + VORBIS_SIGNATURE, "\1vorbis", 7) != 0) {
        return false;
    }
    size_t page = VORBIS_FIRST_PAGE_END;
    while (page + OGG_SEGMENTS <= size && memcmp(bytes + page, "OggS", 4) == 0) {
        if (bytes[page + OGG_FLAGS] & OGG_BEGINS_STREAM) {
            return false;
        }
        size_t segments = page + OGG_SEGMENTS;
        size_t segments_end = segments + bytes[segments - 1];
        page = segments_end;
        for (size_t i = segments; i < segments_end && i < size; i++) {
            page += bytes[i];
        }
    }
    return true;
}

static void renew_ogg_checksum(uint8_t *page, size_t size) {
    uint32_t checksum = 0;
    memset(page + OGG_CHECKSUM, 0, sizeof checksum);
    for (size_t i = 0; i < size; i++) {
        checksum ^= (uint32_t)page[i] << 24;
        for (int bit = 0; bit < 8; bit++) {
            checksum = checksum << 1 ^ (checksum >> 31 ? 0x04c11db7 : 0);
        }
    }
    memcpy(page + OGG_CHECKSUM, &checksum, sizeof checksum);
}

static SampleFormat relabel_vorbis(uint8_t *bytes) {
    uint32_t rate;
    memcpy(&rate, bytes + VORBIS_RATE, sizeof rate);
    if (!is_usual(rate)) {
        return resampled;
    }
    memcpy(bytes + VORBIS_RATE, &(uint32_t){DEVICE_RATE}, sizeof rate);
    renew_ogg_checksum(bytes, VORBIS_FIRST_PAGE_END);
    return (SampleFormat){(int)rate, bytes[VORBIS_CHANNELS] == 1 ? 1 : 2};
}

static uint64_t read_flac_format(const void *bytes) {
    uint64_t format;
    memcpy(&format, (const char *)bytes + FLAC_FORMAT, sizeof format);
    return __builtin_bswap64(format);
}

static SampleFormat relabel_flac(uint8_t *bytes) {
    uint64_t format = read_flac_format(bytes);
    uint32_t rate = (uint32_t)(format >> 44);
    if (!is_usual(rate)) {
        return resampled;
    }
    uint64_t claimed = __builtin_bswap64(format ^ (uint64_t)(rate ^ DEVICE_RATE) << 44);
    memcpy(bytes + FLAC_FORMAT, &claimed, sizeof claimed);
    return (SampleFormat){(int)rate, (format >> 41 & 7) == 0 ? 1 : 2};
}

SampleFormat headers_claim_device_rate(uint8_t *bytes, size_t size) {
    if (is_flac(bytes, size)) {
        return relabel_flac(bytes);
    }
    return is_single_vorbis(bytes, size) ? relabel_vorbis(bytes) : resampled;
}

// A metadata block with no vendor and one tag. Unlike the rest of FLAC, tags are little-endian.
typedef struct LoopBlock {
    uint8_t type, size[3];
    uint32_t vendor_size, tag_count, tag_size;
    char tag[20];
} LoopBlock;

bool headers_add_flac_loop(char **bytes, size_t *size) {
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
    unsigned long long frame_count = read_flac_format(grown) & ((1ULL << 36) - 1);
    snprintf(tag, sizeof tag, "LOOPEND=%012llu", frame_count);
    memcpy(block.tag, tag, sizeof block.tag);
    block.type = FLAC_TAGS_BLOCK | (grown[FLAC_FIRST_BLOCK] & FLAC_LAST_BLOCK);
    grown[FLAC_FIRST_BLOCK] &= (uint8_t)~FLAC_LAST_BLOCK;
    uint8_t *place = grown + FLAC_FIRST_BLOCK_END;
    memmove(place + sizeof block, place, *size - FLAC_FIRST_BLOCK_END);
    memcpy(place, &block, sizeof block);
    *bytes = (char *)grown;
    *size += sizeof block;
    return true;
}
