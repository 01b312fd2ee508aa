// Notes which files and other assets each asset was made from, so that live reload knows what a
// changed file outdates. Nothing is noted before origins_start.
#pragma once

#include "base/api.h"

ENGINE typedef struct Origin {
    // An AssetType, and its name.
    void *type;
    const char *type_name;
    const char *key;
    // A file's path, or another asset's key.
    const char *source;
} Origin;

// What is being loaded.
typedef struct OriginScope {
    void *type;
    const char *type_name;
    const char *key;
} OriginScope;

ENGINE void origins_start(void);
bool origins_are_noted(void);

// Returns the scope to give to origins_leave, until which the key must last.
OriginScope origins_enter(OriginScope scope);
void origins_leave(OriginScope outer);

// Notes a source of what is being loaded, if anything is.
void origins_note(const char *source);

// In the order in which they were noted. NULL past the last; valid until the next is noted.
ENGINE const Origin *origins_at(uint32_t index);

// Notes a source of any asset.
void origins_note_for(OriginScope scope, const char *source);

#define ORIGIN_SCOPE(asset_type, key) ((OriginScope){(asset_type), (asset_type)->name, (key)})
