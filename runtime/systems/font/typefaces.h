// Opens each font file once, however many sizes use it.
#pragma once

#include "gfx/text/typeface.h"

// Adds a user to the typeface at a normalized path; "" is the built-in one. NULL with an error.
Typeface *typefaces_take(const char *path, Filter filter);

// Frees the typeface once it has no users. Accepts NULL.
void typefaces_give_back(Typeface *typeface);
