// Reads AngelCode BMFont descriptions: text, XML and binary.
#pragma once

#include "formats/bmfont/description.h"

// True if the file starts as one of the three forms does. It must end with a zero byte.
bool bmfont_recognize(const char *bytes);

// Fills in a zeroed font, which needs bmfont_free even after a failure. May change the bytes.
bool bmfont_read(BmFont *font, char *bytes, size_t size);

void bmfont_free(BmFont *font);
