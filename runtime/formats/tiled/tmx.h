// Tiled's XML, rewritten in the shape of its JSON so that one reader serves both.
#pragma once

#include "formats/json.h"

// A map, a tileset or a template in either format, for json_decref. The error lacks the path.
// From XML, CSV data stays a string, and what was an element has a member `line`.
json_t *tmx_parse_either(const char *bytes, size_t size);
