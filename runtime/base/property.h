// Property tables: the one declaration from which a C component's Lua side is made.
#pragma once

#include "base/api.h"
#include "base/asset.h"
#include "base/pool.h"

#include <math.h>

// Up to four numbers kept outside the record. Records share their default until it is changed.
// Zero is nil.
typedef Slot Tuple;

// A counted reference to an asset, which also notes whether a script gave it as a path.
typedef uint32_t AssetRef;

// The value of a string or list property, which holds a pointer to one. NULL is nil.
// It is replaced, never changed, when a script writes the property.
ENGINE typedef struct List {
    uint32_t count;
    // A number for each item, four for a colour, or the strings' bytes, each followed by a zero.
    double numbers[];
} List;

// The only string of a string property, or the first of a list. NULL for nil.
static inline const char *list_text(const List *list) {
    return list ? (const char *)list->numbers : NULL;
}

static inline const char *list_next_text(const char *text) {
    return text + strlen(text) + 1;
}

ENGINE typedef struct Property {
    // Scripts know it by the part after the last dot.
    const char *name;
    // A type of lua/core/types.lua.
    const char *type;
    const char *doc;
    uint32_t offset;
    // How many numbers a tuple holds; 0 for other types.
    uint32_t tuple_size;
    bool is_list;
    bool is_read_only;
    // State that saves hold and scripts can't write: hidden from them, unless it is read-only.
    // It is restored after `on_add`, and any value in its range must be safe.
    bool is_state;
    // It follows something outside the steps, such as a device's time. A recording holds what
    // scripts read of it.
    bool is_outside;
    // The bits that a write sets in the slot's mark. 0 stands for PROPERTY_CHANGED.
    uint8_t mark;
    AssetType *asset_type;
    // The names of a choice's values, ending with NULL.
    const char *const *choices;
    // NaN first makes a tuple start as nil, and lets it be set to nil.
    double initial[4];
    // A number's range. Equal limits mean any finite number.
    double minimum;
    double maximum;
    // A string's default. Without one it starts as nil, as lists do, and may be set to nil.
    const char *initial_text;
    // Runs after a script's write, but not for a definition's values. Failure undoes the write.
    bool (*on_write)(Slot slot);
} Property;

enum {
    PROPERTY_CHANGED = 1
};

// Does not compile unless the field has the C type that the property's type needs.
// NOLINTBEGIN(bugprone-macro-parentheses)
#define PROPERTY_FIELD(Record, field, Type) \
    .name = #field, .offset = _Generic(((Record *)0)->field, Type : offsetof(Record, field))
// NOLINTEND(bugprone-macro-parentheses)

#define NUMBER(Record, field) PROPERTY_FIELD(Record, field, double), .type = "number"
#define INTEGER(Record, field) PROPERTY_FIELD(Record, field, int32_t), .type = "integer"
#define BOOLEAN(Record, field) PROPERTY_FIELD(Record, field, bool), .type = "boolean"
#define CHOICE(Record, field, names) \
    PROPERTY_FIELD(Record, field, uint8_t), .type = "choice", .choices = (names)
#define PAIR(Record, field) PROPERTY_FIELD(Record, field, Tuple), .type = "pair", .tuple_size = 2
#define RECT(Record, field) PROPERTY_FIELD(Record, field, Tuple), .type = "rect", .tuple_size = 4
#define COLOR(Record, field) PROPERTY_FIELD(Record, field, Tuple), .type = "color", .tuple_size = 4
#define LIST_FIELD(Record, field) PROPERTY_FIELD(Record, field, List *), .is_list = true
#define STRING(Record, field) LIST_FIELD(Record, field), .type = "string"
#define STRINGS(Record, field) LIST_FIELD(Record, field), .type = "strings"
#define NUMBERS(Record, field) LIST_FIELD(Record, field), .type = "numbers"
#define COLORS(Record, field) LIST_FIELD(Record, field), .type = "colors"
#define ASSET_REF(Record, field, kind) \
    PROPERTY_FIELD(Record, field, AssetRef), .type = #kind, .asset_type = &kind##_asset_type

typedef struct TupleValues {
    double numbers[4];
} TupleValues;

extern Pool property_tuples;

// The numbers of a tuple that is not nil. Valid until any tuple is next written.
static inline const double *tuple_numbers(Tuple tuple) {
    return ((const TupleValues *)property_tuples.records)[tuple].numbers;
}

static inline void *asset_of(AssetRef ref) {
    return asset_by_id(ref / 2);
}

// Gives the property its initial value in a record that others will be copied from.
bool property_set_default(const Property *property, void *defaults);

// Lets go of what the property holds outside the record.
void property_clear(const Property *property, void *record, const void *defaults);

// NULL stands for nil in both.
ENGINE const double *property_get_tuple(const Property *property, const void *record);
bool property_set_tuple(const Property *property, void *record, const void *defaults,
                        const double *numbers);

// NULL `bytes` stand for nil.
ENGINE const List *property_get_list(const Property *property, const void *record);
bool property_set_list(const Property *property, void *record, const void *defaults, uint32_t count,
                       const void *bytes, size_t size);

ENGINE Asset *property_get_asset(const Property *property, const void *record);
ENGINE bool property_is_path(const Property *property, const void *record);
ENGINE void property_set_asset(const Property *property, void *record, Asset *asset, bool is_path);
