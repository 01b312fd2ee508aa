#include "base/hash.h"

#include <math.h>
#include <string.h>

uint64_t hash_number(double number) {
    if (isnan(number)) {
        return 1;
    }
    uint64_t bits = 0;
    if (number != 0) {
        memcpy(&bits, &number, sizeof bits);
    }
    return bits;
}

uint64_t hash_bytes(const void *bytes, size_t size) {
    const uint8_t *next = bytes;
    uint64_t hash = size;
    uint64_t word;
    for (; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = hash_mix(hash, word);
    }
    word = 0;
    for (size_t i = 0; i < size; i++) {
        word = word << 8 | next[i];
    }
    return hash_mix(hash, word);
}

uint32_t hash_finish(uint64_t hash) {
    return (uint32_t)(hash_mix(hash, 0) >> 32);
}
