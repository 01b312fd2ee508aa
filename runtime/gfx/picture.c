#include "gfx/picture.h"

#include "base/error.h"
#include "base/memory.h"
#include "base/renewal.h"

#include <string.h>

uint64_t picture_epoch;

static Filter default_filter;

// What scripts set for images that have a key, which may be freed and loaded again unseen.
static Map settings_by_key;

typedef union Settings {
    struct {
        uint8_t filter, wrap_x, wrap_y;
        bool has_mipmaps;
    };
    uint32_t packed;
} Settings;

static bool configure(Image *image, Settings settings);

void picture_set_default_filter(Filter filter) {
    default_filter = filter;
}

Filter picture_default_filter(void) {
    return default_filter;
}

void picture_free(Asset *asset) {
    Image *image = (Image *)asset;
    if (image->owner != image) {
        asset_release(&image->owner->asset);
    }
    // Cached quads may still hold an image that a sprite gave up earlier in this frame.
    picture_epoch += image->patch.texture && !asset_is_ending_frame;
    batch_finish_with(image->patch.texture);
    atlas_remove(&image->patch);
    memory_free(image);
}

static bool check_size(int width, int height) {
    int limit = texture_side_limit();
    return (width > 0 && height > 0 && width <= limit && height <= limit) ||
           error_set("an image of %d x %d pixels is empty, or past this GPU's limit of %d a side",
                     width, height, limit);
}

// Takes over the patch.
static Image *new_owner(Patch *patch, const char *key) {
    Image *image = memory_new(sizeof *image);
    if (!image) {
        atlas_remove(patch);
        return NULL;
    }
    image->owner = image;
    image->patch = *patch;
    image->view = (PictureView){.width = patch->width,
                                .height = patch->height,
                                .full_width = patch->width,
                                .full_height = patch->height};
    size_t bytes = bitmap_size(patch->width, patch->height);
    return asset_register(&image->asset, &image_asset_type, key, bytes) ? image : NULL;
}

Image *picture_from_bitmap(Bitmap *bitmap, const char *key) {
    Patch patch;
    bitmap_premultiply(bitmap);
    if (!check_size(bitmap->width, bitmap->height) || !atlas_add(&patch, bitmap, default_filter)) {
        return NULL;
    }
    Image *image = new_owner(&patch, key);
    const uint32_t *settings = image && key ? map_find(&settings_by_key, key) : NULL;
    return !settings || configure(image, (Settings){.packed = *settings}) ? image : NULL;
}

Image *picture_load(const char *path) {
    Bitmap bitmap;
    if (!bitmap_load(&bitmap, path, texture_side_limit())) {
        return NULL;
    }
    Image *image = picture_from_bitmap(&bitmap, path);
    memory_free(bitmap.bytes);
    if (!image) {
        error_set("can't load the image '%s': %s", path, error_message());
    }
    return image;
}

Image *picture_new_canvas(int width, int height) {
    Patch patch;
    if (!check_size(width, height) || !atlas_add_alone(&patch, width, height, default_filter)) {
        return NULL;
    }
    paint_erase(patch.texture);
    Image *canvas = new_owner(&patch, NULL);
    if (canvas) {
        canvas->is_canvas = true;
    }
    return canvas;
}

// Still premultiplied.
static bool read_patch(const Patch *patch, Bitmap *bitmap) {
    if (!bitmap_new(bitmap, patch->width, patch->height)) {
        return false;
    }
    batch_finish_with(patch->texture);
    texture_read(patch->texture, patch->x, patch->y, bitmap);
    return true;
}

static bool move(Patch *patch, Filter filter, bool stands_alone) {
    Bitmap bitmap;
    if (!read_patch(patch, &bitmap)) {
        return false;
    }
    Patch moved;
    bool has_moved = stands_alone ? atlas_add_alone(&moved, bitmap.width, bitmap.height, filter)
                                  : atlas_add(&moved, &bitmap, filter);
    if (has_moved) {
        texture_write(moved.texture, moved.x, moved.y, &bitmap);
        atlas_remove(patch);
        *patch = moved;
        picture_epoch++;
    }
    memory_free(bitmap.bytes);
    return has_moved;
}

bool picture_stand_alone(Image *image) {
    Patch *patch = &image->owner->patch;
    return !patch->page || move(patch, patch->texture->filter, true);
}

bool picture_take_over(Asset *asset, Asset *fresh) {
    Image *image = (Image *)asset;
    Image *other = (Image *)fresh;
    if ((image->owner == image) != (other->owner == other)) {
        return error_set("'%s' now names another kind of image", asset->key);
    }
    if (image->owner != image) {
        picture_copy_view(image, other);
        return true;
    }
    bool stands_alone = !image->patch.page;
    if (stands_alone && !picture_stand_alone(other)) {
        return false;
    }
    batch_flush();
    renewal_swap(asset, fresh, sizeof *image);
    image->owner = image;
    other->owner = other;
    if (stands_alone) {
        // A shader that was sent the image holds the texture's address.
        Texture *held = other->patch.texture;
        Texture old = *held;
        *held = *image->patch.texture;
        other->patch.texture = image->patch.texture;
        *other->patch.texture = old;
        image->patch.texture = held;
    }
    picture_epoch++;
    return true;
}

bool picture_is_canvas(const Image *image) {
    return image->is_canvas;
}

static Settings settings_of(const Image *image) {
    const Texture *texture = image->owner->patch.texture;
    return (Settings){{(uint8_t)texture->filter, (uint8_t)texture->wrap_x, (uint8_t)texture->wrap_y,
                       texture->has_mipmaps}};
}

static bool configure(Image *image, Settings settings) {
    Patch *patch = &image->owner->patch;
    const char *key = image->owner->asset.key;
    if (settings.packed == settings_of(image).packed) {
        return true;
    }
    if (key && !map_set(&settings_by_key, key, settings.packed)) {
        return false;
    }
    if (patch->page && !settings.wrap_x && !settings.wrap_y && !settings.has_mipmaps) {
        return move(patch, settings.filter, false);
    }
    if (!picture_stand_alone(image)) {
        return false;
    }
    batch_finish_with(patch->texture);
    patch->texture->filter = settings.filter;
    patch->texture->wrap_x = settings.wrap_x;
    patch->texture->wrap_y = settings.wrap_y;
    patch->texture->has_mipmaps = settings.has_mipmaps;
    texture_configure(patch->texture);
    picture_epoch++;
    return true;
}

bool picture_set_filter(Image *image, Filter filter) {
    Settings settings = settings_of(image);
    settings.filter = (uint8_t)filter;
    return configure(image, settings);
}

bool picture_set_wrap(Image *image, Wrap wrap_x, Wrap wrap_y) {
    Settings settings = settings_of(image);
    settings.wrap_x = (uint8_t)wrap_x;
    settings.wrap_y = (uint8_t)wrap_y;
    return configure(image, settings);
}

bool picture_set_mipmaps(Image *image, bool has_mipmaps) {
    Settings settings = settings_of(image);
    settings.has_mipmaps = has_mipmaps;
    return configure(image, settings);
}

bool picture_read(Image *image, Bitmap *bitmap) {
    const PictureView *view = &image->view;
    Patch part = image->owner->patch;
    part.x += view->x;
    part.y += view->y;
    part.width = view->is_turned ? view->height : view->width;
    part.height = view->is_turned ? view->width : view->height;
    Bitmap stored;
    if (!read_patch(&part, &stored)) {
        return false;
    }
    bool has_room = bitmap_new(bitmap, view->full_width, view->full_height);
    for (int y = 0; has_room && y < view->height; y++) {
        for (int x = 0; x < view->width; x++) {
            if (bitmap_contains(bitmap, (int64_t)view->offset_x + x, (int64_t)view->offset_y + y)) {
                memcpy(bitmap_pixel(bitmap, view->offset_x + x, view->offset_y + y),
                       view->is_turned ? bitmap_pixel(&stored, view->height - 1 - y, x)
                                       : bitmap_pixel(&stored, x, y),
                       4);
            }
        }
    }
    memory_free(stored.bytes);
    if (has_room) {
        bitmap_unpremultiply(bitmap);
    }
    return has_room;
}
