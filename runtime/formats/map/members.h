// Members that maps' JSON has, beyond those that formats/json.h reads.
#pragma once

#include "base/api.h"
#include "formats/json.h"

// The getters work as json_get_number does. A distance is within MAP_DISTANCE_LIMIT of 0.
bool member_get_distance(const json_t *object, const char *key, double *value);

// A string that must be one of `names`, which ends with NULL. Gives its place.
bool member_get_choice(const json_t *object, const char *key, const char *const *names, int *value);

// "rrggbb" or "aarrggbb", perhaps after a "#", as 0xaarrggbb.
bool member_parse_color(const char *text, uint32_t *argb);
bool member_get_color(const json_t *object, const char *key, Color *value);
