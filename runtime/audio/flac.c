#include "audio/flac.h"

#include <string.h>

enum {
    FIRST_BLOCK = 4,
    BLOCK_HEADER_SIZE = 4,
    LAST_BLOCK = 0x80,
    CHANNELS_OFFSET = 20,
    LONGEST_FRAME_HEADER = 16,
    // Frames' codes from here on are ways to store stereo.
    FIRST_STEREO_CODE = 8,
};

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
    if (size <= CHANNELS_OFFSET || memcmp(bytes, "fLaC", 4) != 0) {
        return true;
    }
    int channels = (bytes[CHANNELS_OFFSET] >> 1 & 7) + 1;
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
