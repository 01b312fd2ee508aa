#include "systems/window_pictures.h"

#include "base/error.h"
#include "base/memory.h"
#include "gfx/bitmap.h"
#include "gfx/icon.h"
#include "platform/cursor.h"

Status window_set_icon(const char *path) {
    Bitmap bitmap;
    if (!bitmap_load(&bitmap, path, ICON_SIDE_LIMIT)) {
        return false;
    }
    desktop_set_icon(bitmap.bytes, bitmap.width, bitmap.height);
    memory_free(bitmap.bytes);
    return true;
}

Status window_load_cursor(const char *path, int hot_x, int hot_y, void **cursor) {
    Bitmap bitmap;
    if (!bitmap_load(&bitmap, path, ICON_SIDE_LIMIT)) {
        return false;
    }
    bool is_inside = hot_x >= 0 && hot_x < bitmap.width && hot_y >= 0 && hot_y < bitmap.height;
    if (is_inside) {
        *cursor = desktop_picture_cursor(bitmap.bytes, bitmap.width, bitmap.height, hot_x, hot_y);
    }
    memory_free(bitmap.bytes);
    return is_inside || error_set("the hot spot %d, %d is outside '%s', which is %d x %d pixels",
                                  hot_x, hot_y, path, bitmap.width, bitmap.height);
}
