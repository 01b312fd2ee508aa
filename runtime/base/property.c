#include "base/property.h"

#include "base/memory.h"

#include <string.h>

Pool property_tuples = POOL_OF(TupleValues);

static void *field_of(const Property *property, void *record) {
    return (char *)record + property->offset;
}

// A Tuple or an AssetRef.
static uint32_t handle_in(const Property *property, const void *record) {
    return *(const uint32_t *)((const char *)record + property->offset);
}

bool property_set_default(const Property *property, void *defaults) {
    if (property->tuple_size) {
        const double *numbers = isnan(property->initial[0]) ? NULL : property->initial;
        return property_set_tuple(property, defaults, defaults, numbers);
    }
    if (property->initial_text) {
        const char *text = property->initial_text;
        return property_set_list(property, defaults, defaults, 1, text, strlen(text));
    }
    if (strcmp(property->type, "number") == 0) {
        *(double *)field_of(property, defaults) = property->initial[0];
    } else if (strcmp(property->type, "integer") == 0) {
        *(int32_t *)field_of(property, defaults) = (int32_t)property->initial[0];
    } else if (strcmp(property->type, "boolean") == 0 || property->choices) {
        *(uint8_t *)field_of(property, defaults) = (uint8_t)property->initial[0];
    }
    return true;
}

void property_clear(const Property *property, void *record, const void *defaults) {
    if (property->tuple_size) {
        property_set_tuple(property, record, defaults, NULL);
    } else if (property->is_list) {
        property_set_list(property, record, defaults, 0, NULL, 0);
    } else if (property->asset_type) {
        property_set_asset(property, record, NULL, false);
    }
}

const double *property_get_tuple(const Property *property, const void *record) {
    Tuple tuple = handle_in(property, record);
    return tuple ? tuple_numbers(tuple) : NULL;
}

bool property_set_tuple(const Property *property, void *record, const void *defaults,
                        const double *numbers) {
    Tuple *field = field_of(property, record);
    bool is_own = *field && *field != handle_in(property, defaults);
    if (!numbers) {
        if (is_own) {
            pool_give_back(&property_tuples, *field);
        }
        *field = 0;
        return true;
    }
    Tuple tuple = is_own ? *field : pool_take(&property_tuples);
    if (!tuple) {
        return false;
    }
    memcpy(pool_record(&property_tuples, tuple), numbers, property->tuple_size * sizeof(double));
    *field = tuple;
    return true;
}

const List *property_get_list(const Property *property, const void *record) {
    return *(List *const *)((const char *)record + property->offset);
}

bool property_set_list(const Property *property, void *record, const void *defaults, uint32_t count,
                       const void *bytes, size_t size) {
    List *list = bytes ? memory_new(sizeof(List) + size + 1) : NULL;
    if (list) {
        list->count = count;
        memcpy(list->numbers, bytes, size);
    } else if (bytes) {
        return false;
    }
    List **field = field_of(property, record);
    if (*field != property_get_list(property, defaults)) {
        memory_free(*field);
    }
    *field = list;
    return true;
}

Asset *property_get_asset(const Property *property, const void *record) {
    return asset_of(handle_in(property, record));
}

bool property_is_path(const Property *property, const void *record) {
    return handle_in(property, record) % 2 == 1;
}

void property_set_asset(const Property *property, void *record, Asset *asset, bool is_path) {
    AssetRef *field = field_of(property, record);
    asset_retain(asset);
    asset_release(asset_of(*field));
    *field = asset ? asset->id * 2 + is_path : 0;
}
