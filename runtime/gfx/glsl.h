// The little that the engine needs to know of a shader's source.
#pragma once

#include "base/api.h"

// Blanks a BOM, comments and #version, and keeps the line numbers. Drivers refuse some comments.
void glsl_clean(char *source);

// These take a cleaned source. Of a name such as "lights[0].color", the first word counts.
bool glsl_mentions(const char *source, const char *name);
bool glsl_is_array(const char *source, const char *name);
bool glsl_defines(const char *source, const char *function);

// A driver's compiler recurses for each operator of a statement.
enum {
    GLSL_OPERATOR_LIMIT = 4096
};

// The line on which a statement passes that limit, or 0.
int glsl_find_long_statement(const char *source);
