// What a map, a sheet, a font or a save may take. A text's tree is many times its size, so it is
// reckoned from a quick look at the text, before any of it is built.
#pragma once

#include "base/api.h"

ENGINE enum {
    BUDGET_FILE_LIMIT = 256 << 20,
    BUDGET_MEMORY_LIMIT = 1 << 30,
};

// Bytes that Jansson takes for a value, with its place in a list or an object.
enum {
    BUDGET_OBJECT = 224,
    BUDGET_LIST = 128,
    BUDGET_VALUE = 48,
    BUDGET_KEY = 64,
};

// The bytes that a JSON text's tree would take. Stops counting past the limit.
size_t budget_of_json(const char *text, size_t size);

// Fails if the bytes are past the limit, or more than the process can have.
bool budget_check(size_t bytes);

// Fails if there are more items than the limit. `items` is what the error calls them.
bool budget_check_count(size_t count, int limit, const char *items);

// The same for each member named `key` in a JSON text. Its items are the objects that it holds, and
// those that they in turn hold under that name.
bool budget_check_member(const char *text, const char *key, int limit, const char *items);

// Fails if a JSON text is past the limit, whatever memory there is now.
ENGINE Status budget_allows_json(const char *text, size_t size);
