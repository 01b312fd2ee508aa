// Gives pictures a place on the GPU. Small ones share pages, so that a batch can hold many.
// They need no border: the shader never samples outside a quad's own texels.
#pragma once

#include "gfx/texture.h"

typedef struct AtlasPage AtlasPage;

typedef struct Patch {
    Texture *texture;
    int x, y, width, height;
    // NULL if the patch has its texture to itself.
    AtlasPage *page;
} Patch;

// Uploads premultiplied pixels.
bool atlas_add(Patch *patch, const Bitmap *bitmap, Filter filter);

// Gives the patch a texture of its own, whose pixels are undefined.
bool atlas_add_alone(Patch *patch, int width, int height, Filter filter);

// Flush the batch first, if it may still use the patch.
void atlas_remove(Patch *patch);
