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

// Fails if a JSON text is past the limit, whatever memory there is now.
ENGINE Status budget_allows_json(const char *text, size_t size);
