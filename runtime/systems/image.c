#include "systems/image.h"

// The binding has already turned the path into an image.
Image *image_load(Image *path) {
    return path;
}

int image_get_width(Image *image) {
    return image->view.full_width;
}

int image_get_height(Image *image) {
    return image->view.full_height;
}
