// Reads JSON into Jansson's values. Objects keep the file's order of members.
#pragma once

#include "base/api.h"

#include <jansson.h>

// The root value, for json_decref. A BOM is passed over. NULL with an error, which starts "line N:
// " for bad syntax.
json_t *json_parse(const char *bytes, size_t size);

// Each getter leaves `*value` as it is if the member is missing or null, or `object` is NULL.
// A member of another type fails with an error that names the key. Strings last as long as the
// root.

bool json_get_number(const json_t *object, const char *key, double *value);
bool json_get_int(const json_t *object, const char *key, int minimum, int maximum, int *value);
bool json_get_bool(const json_t *object, const char *key, bool *value);
bool json_get_string(const json_t *object, const char *key, const char **value);
bool json_get_array(const json_t *object, const char *key, const json_t **value);
bool json_get_object(const json_t *object, const char *key, const json_t **value);

// Fails, with an error that names the key, if the member is missing or null.
bool json_require(const json_t *object, const char *key);

// As the getters, for a member that must be there.
bool json_require_int(const json_t *object, const char *key, int minimum, int maximum, int *value);
bool json_require_string(const json_t *object, const char *key, const char **value);
bool json_require_array(const json_t *object, const char *key, const json_t **value);

// For members that need no check: "" unless it is a string, and 0 unless it is a number.
const char *json_text_of(const json_t *object, const char *key);
double json_number_of(const json_t *object, const char *key);
