// The records of a description, which are the same in each of its forms.
#pragma once

#include "formats/bmfont/description.h"
#include "formats/bytes.h"

// Where a record is read from: names and values in turn, ending with NULL; or else bytes.
typedef struct RecordInput {
    const char *const *attributes;
    Bytes bytes;
} RecordInput;

bool records_set_page(BmFont *font, int id, const char *path);

// Reads an "info", "common", "char" or "kerning", and passes over any other.
bool records_read(BmFont *font, const char *tag, RecordInput *input);

// The same from attributes, and also a "page". The error names the line.
bool records_read_tag(BmFont *font, const char *tag, const char *const *attributes, uint32_t line);
