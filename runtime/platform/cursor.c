#include "platform/cursor.h"

#include "platform/window.h"

#include <SDL.h>

_Static_assert((int)CURSOR_SHAPE_HAND == (int)SDL_SYSTEM_CURSOR_HAND, "shapes are in SDL's order");

void *desktop_shape_cursor(CursorShape shape) {
    return SDL_CreateSystemCursor((SDL_SystemCursor)shape);
}

void desktop_use_cursor(void *cursor) {
    SDL_SetCursor(cursor ? cursor : SDL_GetDefaultCursor());
}

void desktop_free_cursor(void *cursor) {
    SDL_FreeCursor(cursor);
}

static SDL_Surface *surface_over(uint8_t *bytes, int width, int height) {
    return SDL_CreateRGBSurfaceWithFormatFrom(bytes, width, height, 32, width * 4,
                                              SDL_PIXELFORMAT_RGBA32);
}

void *desktop_picture_cursor(uint8_t *bytes, int width, int height, int hot_x, int hot_y) {
    SDL_Surface *surface = surface_over(bytes, width, height);
    SDL_Cursor *cursor = SDL_CreateColorCursor(surface, hot_x, hot_y);
    SDL_FreeSurface(surface);
    return cursor;
}

void desktop_set_icon(uint8_t *bytes, int width, int height) {
    SDL_Surface *surface = surface_over(bytes, width, height);
    SDL_SetWindowIcon(window_handle(), surface);
    SDL_FreeSurface(surface);
}
