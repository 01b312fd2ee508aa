#include "audio/vorbis.h"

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
};

enum {
    OGG_BEGINS_STREAM = 2
};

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

bool vorbis_read_format(const uint8_t *bytes, size_t size, uint32_t *rate, int *channels) {
    if (!is_single_vorbis(bytes, size)) {
        return false;
    }
    memcpy(rate, bytes + VORBIS_RATE, sizeof *rate);
    *channels = bytes[VORBIS_CHANNELS];
    return true;
}

void vorbis_claim_rate(uint8_t *bytes, uint32_t rate) {
    memcpy(bytes + VORBIS_RATE, &rate, sizeof rate);
    renew_ogg_checksum(bytes, VORBIS_FIRST_PAGE_END);
}
