// The pointer's picture, and the window's icon.
#pragma once

#include "base/api.h"

ENGINE typedef enum CursorShape {
    CURSOR_SHAPE_ARROW,
    CURSOR_SHAPE_IBEAM,
    CURSOR_SHAPE_WAIT,
    CURSOR_SHAPE_CROSSHAIR,
    CURSOR_SHAPE_WAITARROW,
    CURSOR_SHAPE_SIZENWSE,
    CURSOR_SHAPE_SIZENESW,
    CURSOR_SHAPE_SIZEWE,
    CURSOR_SHAPE_SIZENS,
    CURSOR_SHAPE_SIZEALL,
    CURSOR_SHAPE_NO,
    CURSOR_SHAPE_HAND,
} CursorShape;

// A cursor is NULL where the platform has none, and that may be used and freed like any other.
ENGINE void *desktop_shape_cursor(CursorShape shape);
ENGINE void desktop_use_cursor(void *cursor);
ENGINE void desktop_free_cursor(void *cursor);

// Pictures are rows of red, green, blue and alpha bytes.
void *desktop_picture_cursor(uint8_t *bytes, int width, int height, int hot_x, int hot_y);
void desktop_set_icon(uint8_t *bytes, int width, int height);
