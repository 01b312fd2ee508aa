// Images on the GPU.
#pragma once

#include "base/asset.h"
#include "gfx/atlas.h"
#include "gfx/batch.h"

ASSET(Image, image);

struct Image {
    Asset asset;
    Patch patch;
};

// The filter of images loaded from now on.
ENGINE void picture_set_default_filter(Filter filter);

Filter picture_default_filter(void);

// A part of an image, ready to draw.
typedef struct Cutout {
    Texture *texture;
    Texels texels;
    // Where those texels lie, from the region's top left.
    Box box;
    // The region's size.
    double width, height;
} Cutout;

// `region` is x, y, width and height, or NULL for the whole image. What overhangs the image is
// left out; the cutout has no texture if nothing remains.
static inline Cutout picture_cut(const Image *image, const double *region) {
    const Patch *patch = &image->patch;
    Box kept = {0, 0, patch->width, patch->height};
    Cutout cutout = {.texture = patch->texture, .box = kept, .width = kept.right};
    cutout.height = kept.bottom;
    if (region) {
        kept.left = clamp(region[0], 0, patch->width);
        kept.top = clamp(region[1], 0, patch->height);
        kept.right = clamp(region[0] + region[2], 0, patch->width);
        kept.bottom = clamp(region[1] + region[3], 0, patch->height);
        cutout.box = (Box){kept.left - region[0], kept.top - region[1], kept.right - region[0],
                           kept.bottom - region[1]};
        cutout.width = region[2];
        cutout.height = region[3];
        cutout.texture = kept.left < kept.right && kept.top < kept.bottom ? patch->texture : NULL;
    }
    cutout.texels = (Texels){(float)(patch->x + kept.left), (float)(patch->y + kept.top),
                             (float)(patch->x + kept.right), (float)(patch->y + kept.bottom)};
    return cutout;
}
