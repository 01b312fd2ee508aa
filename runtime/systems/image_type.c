// What a path means where an image is expected.
#include "gfx/picture.h"

static Asset *load(const char *path) {
    return (Asset *)picture_load(path);
}

AssetType image_asset_type = {.name = "image", .load = load, .free = picture_free};
