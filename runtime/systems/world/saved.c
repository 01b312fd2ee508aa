#include "systems/world/saved.h"

#include "base/array.h"
#include "base/memory.h"

#include <string.h>

static ARRAY(SavedField) fields;

static SavedField *find(const char *name) {
    for (uint32_t i = 0; i < fields.count; i++) {
        if (strcmp(fields.items[i].name, name) == 0) {
            return &fields.items[i];
        }
    }
    return NULL;
}

bool saved_get_number(const char *name, double *number) {
    const SavedField *field = find(name);
    if (field && field->is_number) {
        *number = field->number;
    }
    return field && field->is_number;
}

const char *saved_get_text(const char *name) {
    const SavedField *field = find(name);
    return field ? field->text : NULL;
}

// Copies the strings first, since they may belong to the field that is replaced.
static bool put(const char *name, const char *text, SavedField field) {
    field.name = memory_copy_string(name);
    field.text = text ? memory_copy_string(text) : NULL;
    if (!field.name || (text && !field.text) || !ARRAY_RESERVE(fields, (size_t)fields.count + 1)) {
        memory_free(field.name);
        memory_free(field.text);
        return false;
    }
    saved_remove(field.name);
    fields.items[fields.count++] = field;
    return true;
}

bool saved_set_number(const char *name, double number) {
    return put(name, NULL, (SavedField){.number = number, .is_number = true});
}

bool saved_set_boolean(const char *name, bool value) {
    return put(name, NULL, (SavedField){.number = value, .is_number = true, .is_boolean = true});
}

bool saved_set_text(const char *name, const char *text) {
    return put(name, text, (SavedField){0});
}

bool saved_rename(const char *name, const char *new_name) {
    const SavedField *field = find(name);
    if (!field || strcmp(name, new_name) == 0) {
        return true;
    }
    if (!put(new_name, field->text, *field)) {
        return false;
    }
    saved_remove(name);
    return true;
}

void saved_remove(const char *name) {
    SavedField *field = find(name);
    if (field) {
        memory_free(field->name);
        memory_free(field->text);
        *field = fields.items[--fields.count];
    }
}

void saved_clear(void) {
    while (fields.count > 0) {
        saved_remove(fields.items[0].name);
    }
}

Status saved_put(const char *name, int origin, bool is_number, double number, const char *text) {
    return put(name, text,
               (SavedField){.number = number, .origin = origin, .is_number = is_number});
}

uint32_t saved_count(void) {
    return fields.count;
}

const SavedField *saved_field(uint32_t index) {
    return &fields.items[index];
}
