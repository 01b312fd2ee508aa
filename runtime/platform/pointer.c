#include "platform/pointer.h"

#include "platform/window.h"

#include <SDL.h>
#include <math.h>

// What the game asked for, which is the same with and without a window.
static bool wants_relative;
static bool wants_grab;

static int window_length(double pixels) {
    return (int)fmax(-INT16_MAX, fmin(INT16_MAX, round(pixels / window_viewport()->density)));
}

static SDL_Rect to_window(double x, double y, double width, double height) {
    const Viewport *viewport = window_viewport();
    double scale = viewport->pixel_width / viewport->width;
    return (SDL_Rect){window_length(viewport->left + x * scale),
                      window_length(viewport->top + y * scale), window_length(width * scale),
                      window_length(height * scale)};
}

bool mouse_set_relative_mode(bool is_relative) {
    if (!window_is_headless() && SDL_SetRelativeMouseMode(is_relative) != 0) {
        return false;
    }
    wants_relative = is_relative;
    return true;
}

bool mouse_get_relative_mode(void) {
    return wants_relative;
}

void mouse_set_grabbed(bool is_grabbed) {
    wants_grab = is_grabbed;
    SDL_SetWindowGrab(window_handle(), is_grabbed);
}

bool mouse_is_grabbed(void) {
    return wants_grab;
}

void mouse_set_visible(bool is_visible) {
    SDL_ShowCursor(is_visible);
}

bool mouse_is_visible(void) {
    return SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE;
}

void mouse_set_position(double x, double y) {
    SDL_Rect place = to_window(x, y, 0, 0);
    SDL_WarpMouseInWindow(window_handle(), place.x, place.y);
}

void keyboard_set_text_input(bool is_on, double x, double y, double width, double height) {
    if (!is_on) {
        SDL_StopTextInput();
        return;
    }
    SDL_Rect area = to_window(x, y, width, height);
    SDL_SetTextInputRect(&area);
    SDL_StartTextInput();
}

bool keyboard_has_text_input(void) {
    return SDL_IsTextInputActive();
}
