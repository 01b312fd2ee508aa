// What was last sent to each of a shader's uniforms, to send again once its file has changed.
#pragma once

#include "base/array.h"
#include "gfx/picture.h"

typedef struct Send {
    char *name;
    // An image, which is retained, or else numbers.
    Image *image;
    ARRAY(double) numbers;
} Send;

typedef ARRAY(Send) Sends;

// Fewer numbers than before replace only the first ones, as they do in the uniform.
bool sends_note(Sends *sends, const char *name, const double *numbers, size_t count, Image *image);

void sends_free(Sends *sends);
