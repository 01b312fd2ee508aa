// Images on the GPU. A canvas is one too, and so is a view of a part of another.
#pragma once

#include "base/asset.h"
#include "gfx/atlas.h"
#include "gfx/batch.h"

// A picture on the GPU: a file's, a canvas, or a region of either.
ASSET(Image, image);

// Which texels of a source an image shows, and where.
typedef struct PictureView {
    // The texels' top left in the source, and their size as they are shown.
    int x, y, width, height;
    // Where they lie in the image, which is larger if transparent margins were trimmed off.
    int offset_x, offset_y, full_width, full_height;
    // The source holds them turned a quarter clockwise, so `height` wide and `width` high.
    bool is_turned;
} PictureView;

struct Image {
    Asset asset;
    // The image that holds the pixels: this one, unless it is a view.
    Image *owner;
    PictureView view;
    // Empty in a view. It may move: see picture_epoch.
    Patch patch;
    bool is_canvas;
};

// Rises whenever an image's texture, place in it or wrap changes, which outdates kept Cutouts.
extern uint64_t picture_epoch;

// The filter of images made from now on.
ENGINE void picture_set_default_filter(Filter filter);
Filter picture_default_filter(void);

// Each returns a registered image, or NULL with an error. `key` is what it is cached by, or NULL.
Image *picture_load(const char *path);
// Premultiplies the bitmap in place, and does not keep it.
Image *picture_from_bitmap(Bitmap *bitmap, const char *key);
// The view must lie within the source, which it keeps alive.
Image *picture_new_view(Image *source, const PictureView *view, const char *key);
Image *picture_new_canvas(int width, int height);

// The asset type's `free`.
void picture_free(Asset *asset);

// For renewal_load. What was made from the image goes on showing it.
bool picture_take_over(Asset *asset, Asset *fresh);

// Makes one view show what another does.
void picture_copy_view(Image *view, const Image *other);

ENGINE bool picture_is_canvas(const Image *image);

// Moves the image's pixels out of the atlas, if they are in it. The texture then stays put.
bool picture_stand_alone(Image *image);

// Through a view, these change its owner.
bool picture_set_filter(Image *image, Filter filter);
bool picture_set_wrap(Image *image, Wrap wrap_x, Wrap wrap_y);
bool picture_set_mipmaps(Image *image, bool has_mipmaps);

// The image's pixels, not premultiplied.
bool picture_read(Image *image, Bitmap *bitmap);

// A part of an image, ready to draw.
typedef struct Cutout {
    Texture *texture;
    Texels texels;
    // For the quad.
    uint8_t kind;
    // Where those texels lie, from the region's top left.
    Box box;
    // The region's size.
    double width, height;
} Cutout;

// `region` is x, y, width and height, or NULL for the whole image. What overhangs the image is
// left out, unless the image wraps; the cutout has no texture if nothing remains.
static inline Cutout picture_cut(const Image *image, const double *region) {
    const PictureView *view = &image->view;
    const Patch *patch = &image->owner->patch;
    Cutout cutout = {patch->texture, .width = view->full_width, .height = view->full_height};
    Point corner = {-view->offset_x, -view->offset_y};
    // Measured from the top left of the view's texels, as is `corner`, the region's top left.
    Box kept = {0, 0, view->width, view->height};
    if (region) {
        corner = (Point){corner.x + region[0], corner.y + region[1]};
        cutout.width = region[2];
        cutout.height = region[3];
        Box wanted = {corner.x, corner.y, corner.x + region[2], corner.y + region[3]};
        bool wraps_x = image->owner == image && patch->texture->wrap_x != WRAP_CLAMP;
        bool wraps_y = image->owner == image && patch->texture->wrap_y != WRAP_CLAMP;
        kept = (Box){wraps_x ? wanted.left : clamp(wanted.left, 0, view->width),
                     wraps_y ? wanted.top : clamp(wanted.top, 0, view->height),
                     wraps_x ? wanted.right : clamp(wanted.right, 0, view->width),
                     wraps_y ? wanted.bottom : clamp(wanted.bottom, 0, view->height)};
    }
    if (!(kept.left < kept.right && kept.top < kept.bottom)) {
        cutout.texture = NULL;
    }
    cutout.box = box_move(kept, -corner.x, -corner.y);
    if (view->is_turned) {
        cutout.kind = QUAD_TURNED_TEXTURE;
        kept = (Box){view->height - kept.bottom, kept.left, view->height - kept.top, kept.right};
    }
    kept = box_move(kept, patch->x + view->x, patch->y + view->y);
    cutout.texels =
        (Texels){(float)kept.left, (float)kept.top, (float)kept.right, (float)kept.bottom};
    return cutout;
}
