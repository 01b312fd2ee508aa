#include "gfx/picture.h"

#include "base/error.h"
#include "base/memory.h"

static Filter default_filter;

static void free_image(Asset *asset) {
    Image *image = (Image *)asset;
    batch_finish_with(image->patch.texture);
    atlas_remove(&image->patch);
    memory_free(image);
}

static Asset *load_image(const char *path) {
    Bitmap bitmap;
    if (!bitmap_load(&bitmap, path, texture_side_limit())) {
        return NULL;
    }
    bitmap_premultiply(&bitmap);
    Image *image = memory_new(sizeof *image);
    bool uploaded = image && atlas_add(&image->patch, &bitmap, default_filter);
    memory_free(bitmap.bytes);
    if (!uploaded) {
        memory_free(image);
        error_set("can't load the image '%s': %s", path, error_message());
        return NULL;
    }
    size_t bytes = bitmap_size(bitmap.width, bitmap.height);
    return asset_register(&image->asset, &image_asset_type, path, bytes) ? &image->asset : NULL;
}

AssetType image_asset_type = {.name = "image", .load = load_image, .free = free_image};

void picture_set_default_filter(Filter filter) {
    default_filter = filter;
}

Filter picture_default_filter(void) {
    return default_filter;
}
