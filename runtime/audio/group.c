#include "audio/group.h"

#include "audio/device.h"
#include "base/error.h"
#include "base/map.h"
#include "base/memory.h"

enum {
    GROUP_LIMIT = 256
};

Group group_master = {.volume = RAMP_AT(1)};

static Group groups[GROUP_LIMIT];
static uint32_t count;
static Map indices_by_name;

Group *group_named(const char *name) {
    if (!name) {
        return &group_master;
    }
    const uint32_t *index = map_find(&indices_by_name, name);
    if (index) {
        return &groups[*index];
    }
    if (count == GROUP_LIMIT) {
        error_set("the group '%s' is past the limit of %d groups", name, GROUP_LIMIT);
        return NULL;
    }
    char *copy = memory_copy_string(name);
    if (!copy || !map_set(&indices_by_name, name, count)) {
        memory_free(copy);
        return NULL;
    }
    device_lock();
    Group *group = &groups[count++];
    *group = (Group){.name = copy, .volume = RAMP_AT(1)};
    device_unlock();
    return group;
}

void group_advance_fades(double seconds) {
    ramp_advance(&group_master.volume, seconds);
    for (uint32_t i = 0; i < count; i++) {
        ramp_advance(&groups[i].volume, seconds);
    }
}
