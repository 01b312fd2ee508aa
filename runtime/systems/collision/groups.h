// Names of collision groups, as bits.
#pragma once

#include "base/property.h"

typedef uint64_t Groups;

enum {
    GROUP_LIMIT = 64,
    // The bit of the group "map", which holds every tilemap.
    GROUP_MAP = 1,
};

#define ALL_GROUPS UINT64_MAX

// The bits of a list of names, of which new ones are given bits. False past the limit.
bool groups_of(const List *names, Groups *groups);

// The bit of a name, or 0 if no collider has used it.
Groups groups_find(const char *name);

static inline int lowest_bit(uint64_t bits) {
    return __builtin_ctzll(bits);
}
