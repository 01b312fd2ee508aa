// Takes little-endian values from the front of a stretch of bytes.
#pragma once

#include "base/api.h"

typedef struct Bytes {
    const uint8_t *start;
    size_t size;
    // Set once more was asked for than there is. From then on every value is zero.
    bool ran_out;
} Bytes;

static inline Bytes bytes_take(Bytes *bytes, size_t size) {
    if (size > bytes->size) {
        *bytes = (Bytes){.start = bytes->start, .ran_out = true};
        return *bytes;
    }
    Bytes taken = {.start = bytes->start, .size = size};
    bytes->start += size;
    bytes->size -= size;
    return taken;
}

static inline uint32_t bytes_number(Bytes *bytes, size_t size) {
    Bytes taken = bytes_take(bytes, size);
    uint32_t number = 0;
    for (size_t i = 0; i < taken.size; i++) {
        number |= (uint32_t)taken.start[i] << (8 * i);
    }
    return number;
}

static inline uint8_t bytes_u8(Bytes *bytes) {
    return (uint8_t)bytes_number(bytes, 1);
}

static inline uint16_t bytes_u16(Bytes *bytes) {
    return (uint16_t)bytes_number(bytes, 2);
}

static inline int16_t bytes_i16(Bytes *bytes) {
    return (int16_t)bytes_number(bytes, 2);
}

static inline uint32_t bytes_u32(Bytes *bytes) {
    return bytes_number(bytes, 4);
}

// Two bytes of length, then the text.
static inline Bytes bytes_string(Bytes *bytes) {
    return bytes_take(bytes, bytes_u16(bytes));
}
