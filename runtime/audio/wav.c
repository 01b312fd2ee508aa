#include "audio/wav.h"

#include <string.h>

// Every platform that the engine runs on is little-endian, as WAV is.
typedef struct ChunkHeader {
    char name[4];
    uint32_t size;
} ChunkHeader;

typedef struct WavFormat {
    uint16_t encoding, channels;
    uint32_t rate, bytes_per_second;
    uint16_t frame_size, bits;
} WavFormat;

enum {
    RIFF_HEADER_SIZE = 12
};

// Where the contents of the first chunk of that name start, or 0. They are `*chunk_size` long.
static size_t find_chunk(const uint8_t *bytes, size_t size, const char *name, size_t *chunk_size) {
    size_t offset = RIFF_HEADER_SIZE;
    while (offset + sizeof(ChunkHeader) <= size) {
        ChunkHeader header;
        memcpy(&header, bytes + offset, sizeof header);
        offset += sizeof header;
        if (memcmp(header.name, name, sizeof header.name) == 0) {
            *chunk_size = header.size < size - offset ? header.size : size - offset;
            return offset;
        }
        offset += (size_t)header.size + header.size % 2;
    }
    return 0;
}

static void narrow_doubles(uint8_t *samples, size_t count) {
    for (size_t i = 0; i < count; i++) {
        double wide;
        memcpy(&wide, samples + i * sizeof wide, sizeof wide);
        float narrow = (float)wide;
        memcpy(samples + i * sizeof narrow, &narrow, sizeof narrow);
    }
}

void wav_mend(uint8_t *bytes, size_t size) {
    size_t format_size = 0;
    size_t data_size = 0;
    size_t format_offset = find_chunk(bytes, size, "fmt ", &format_size);
    size_t data_offset = find_chunk(bytes, size, "data", &data_size);
    if (!data_offset || format_size < sizeof(WavFormat)) {
        return;
    }
    WavFormat format;
    memcpy(&format, bytes + format_offset, sizeof format);
    if (format.bits == 64) {
        narrow_doubles(bytes + data_offset, data_size / sizeof(double));
        data_size /= 2;
        format.bits /= 2;
        format.frame_size /= 2;
        format.bytes_per_second /= 2;
        memcpy(bytes + format_offset, &format, sizeof format);
    }
    uint32_t real_size = (uint32_t)data_size;
    memcpy(bytes + data_offset - sizeof real_size, &real_size, sizeof real_size);
}
