// Hashes that are the same on every machine. They tell states apart, and are not for secrets.
#pragma once

#include "base/api.h"

// Folds a word into a hash.
static inline uint64_t hash_mix(uint64_t hash, uint64_t word) {
    uint64_t bits = (hash * 0x9e3779b97f4a7c15) ^ word;
    bits = (bits ^ (bits >> 32)) * 0xbf58476d1ce4e5b9;
    return bits ^ (bits >> 29);
}

// Compiled and interpreted code may differ in the sign of a zero or a NaN, so that does not count.
uint64_t hash_number(double number);

uint64_t hash_bytes(const void *bytes, size_t size);

// Well-mixed bits of a hash, few enough for a Lua number.
uint32_t hash_finish(uint64_t hash);
