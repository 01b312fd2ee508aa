// The fields of the saved component that a kind's `migrate` is bringing up to date.
#pragma once

#include "base/api.h"

// False, and NULL, if the save has no such field of that type. A boolean reads as 0 or 1.
bool saved_get_number(const char *name, double *number);
const char *saved_get_text(const char *name);

// Each fails only when memory runs out.
bool saved_set_number(const char *name, double number);
bool saved_set_boolean(const char *name, bool value);
bool saved_set_text(const char *name, const char *text);

// For a field of any type. Both do nothing if the save lacks it.
bool saved_rename(const char *name, const char *new_name);
void saved_remove(const char *name);

// The rest is how Lua hands the fields over, and takes them back.

ENGINE typedef struct SavedField {
    char *name;
    char *text;
    double number;
    // Which of Lua's values it still is, from 1; 0 once it has been set.
    int origin;
    bool is_number;
    bool is_boolean;
} SavedField;

ENGINE void saved_clear(void);
ENGINE Status saved_put(const char *name, int origin, bool is_number, double number,
                        const char *text);
ENGINE uint32_t saved_count(void);
ENGINE const SavedField *saved_field(uint32_t index);
