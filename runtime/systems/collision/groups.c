#include "systems/collision/groups.h"

#include "base/error.h"
#include "base/map.h"

static Map numbers;

Groups groups_find(const char *name) {
    const uint32_t *number = map_find(&numbers, name);
    if (number) {
        return (Groups)1 << *number;
    }
    return strcmp(name, "map") == 0 ? GROUP_MAP : 0;
}

static Groups add_group(const char *name) {
    uint32_t number = numbers.count + 1;
    if (number == GROUP_LIMIT) {
        return error_set("the group '%s' is past the limit of %d groups", name, GROUP_LIMIT);
    }
    return map_set(&numbers, name, number) ? (Groups)1 << number : 0;
}

bool groups_of(const List *names, Groups *groups) {
    *groups = 0;
    const char *name = list_text(names);
    for (uint32_t i = 0; i < names->count; i++) {
        Groups bit = groups_find(name);
        bit = bit ? bit : add_group(name);
        if (!bit) {
            return false;
        }
        *groups |= bit;
        name = list_next_text(name);
    }
    return true;
}
