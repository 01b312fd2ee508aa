#include "systems/image/image.h"

#include "base/error.h"
#include "base/memory.h"

// The binding has already turned the path into an image.
Image *image_load(Image *path) {
    return path;
}

Image *image_new(Pixels *pixels) {
    Bitmap copy;
    if (!bitmap_copy(&copy, &pixels->bitmap)) {
        return NULL;
    }
    Image *image = picture_from_bitmap(&copy, NULL);
    memory_free(copy.bytes);
    return image;
}

Image *canvas_new(int width, int height) {
    return picture_new_canvas(width, height);
}

int image_get_width(Image *image) {
    return image->view.full_width;
}

int image_get_height(Image *image) {
    return image->view.full_height;
}

Image *image_region(Image *image, int x, int y, int width, int height) {
    PictureView view = {x, y, width, height, .full_width = width, .full_height = height};
    return picture_new_view(image, &view, NULL);
}

const char *image_find_region(const Image *image, int *region) {
    const PictureView *view = &image->view;
    region[0] = view->x;
    region[1] = view->y;
    region[2] = view->width;
    region[3] = view->height;
    bool is_plain =
        !view->is_turned && view->width == view->full_width && view->height == view->full_height;
    return is_plain ? image->owner->asset.key : NULL;
}

Status image_set_filter(Image *image, Filter filter) {
    return picture_set_filter(image, filter);
}

Filter image_get_filter(Image *image) {
    return image->owner->patch.texture->filter;
}

Status image_set_wrap(Image *image, Wrap wrap, Wrap wrap_y) {
    return picture_set_wrap(image, wrap, wrap_y == (Wrap)NO_CHOICE ? wrap : wrap_y);
}

Wrap image_get_wrap(Image *image) {
    return image->owner->patch.texture->wrap_x;
}

Status image_set_mipmaps(Image *image, bool mipmaps) {
    return picture_set_mipmaps(image, mipmaps);
}

bool image_get_mipmaps(Image *image) {
    return image->owner->patch.texture->has_mipmaps;
}

Pixels *image_to_pixels(Image *image) {
    Bitmap bitmap;
    return picture_read(image, &bitmap) ? pixels_adopt(&bitmap) : NULL;
}

Status image_replace_pixels(Image *image, Pixels *pixels, int x, int y) {
    Patch *patch = &image->patch;
    const Bitmap *bitmap = &pixels->bitmap;
    // A file's image is freed while it is unused, and would come back unchanged.
    if (image->owner != image || image->asset.key) {
        return error_set("it takes an image from cs.image.new or cs.canvas.new");
    }
    if (x < 0 || y < 0 || x > patch->width - bitmap->width || y > patch->height - bitmap->height) {
        return error_set("%d x %d pixels at %d, %d do not fit in the image of %d x %d",
                         bitmap->width, bitmap->height, x, y, patch->width, patch->height);
    }
    Bitmap copy;
    if (!bitmap_copy(&copy, bitmap)) {
        return false;
    }
    bitmap_premultiply(&copy);
    batch_finish_with(patch->texture);
    texture_write(patch->texture, patch->x + x, patch->y + y, &copy);
    memory_free(copy.bytes);
    return true;
}
