#include "platform/desktop.h"

#include "base/error.h"
#include "platform/window.h"

#include <SDL.h>

// Without a display there is no desktop to cover, but a menu must still see its setting change.
static bool is_fullscreen_headless;

// A size set in fullscreen, which the desktop would forget on the way back. 0 if there is none.
static int pending_width, pending_height;

void window_set_title(const char *title) {
    SDL_SetWindowTitle(window_handle(), title);
}

const char *window_get_title(void) {
    return SDL_GetWindowTitle(window_handle());
}

Status window_set_size(int width, int height) {
    if (!window_check_size(width, height)) {
        return false;
    }
    if (SDL_GetWindowFlags(window_handle()) & SDL_WINDOW_FULLSCREEN) {
        pending_width = width;
        pending_height = height;
        return true;
    }
    pending_width = 0;
    SDL_SetWindowSize(window_handle(), width, height);
    window_measure();
    return true;
}

void window_get_size(int *width, int *height) {
    SDL_GetWindowSize(window_handle(), width, height);
}

Status window_set_min_size(int width, int height) {
    if (!window_check_size(width, height)) {
        return false;
    }
    SDL_SetWindowMinimumSize(window_handle(), width, height);
    window_measure();
    return true;
}

void window_get_pixel_size(int *width, int *height) {
    *width = window_viewport()->drawable_width;
    *height = window_viewport()->drawable_height;
}

double window_get_dpi_scale(void) {
    return window_viewport()->density;
}

void window_get_desktop_size(int *width, int *height) {
    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_handle()), &mode);
    *width = mode.w;
    *height = mode.h;
}

void window_set_position(int x, int y) {
    SDL_SetWindowPosition(window_handle(), SDL_clamp(x, INT16_MIN, INT16_MAX),
                          SDL_clamp(y, INT16_MIN, INT16_MAX));
}

void window_get_position(int *x, int *y) {
    SDL_GetWindowPosition(window_handle(), x, y);
}

Outcome window_set_fullscreen(bool is_fullscreen) {
    if (window_is_headless()) {
        is_fullscreen_headless = is_fullscreen;
        return true;
    }
    Uint32 flags = is_fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0;
    if (SDL_SetWindowFullscreen(window_handle(), flags) != 0) {
        return error_set("can't change to or from fullscreen: %s", SDL_GetError());
    }
    window_measure();
    return !pending_width || window_set_size(pending_width, pending_height);
}

bool window_is_fullscreen(void) {
    return is_fullscreen_headless || SDL_GetWindowFlags(window_handle()) & SDL_WINDOW_FULLSCREEN;
}

void window_set_resizable(bool is_resizable) {
    SDL_SetWindowResizable(window_handle(), is_resizable);
}

void window_set_borderless(bool is_borderless) {
    SDL_SetWindowBordered(window_handle(), !is_borderless);
}

void window_minimize(void) {
    SDL_MinimizeWindow(window_handle());
}

void window_maximize(void) {
    SDL_MaximizeWindow(window_handle());
}

void window_restore(void) {
    SDL_RestoreWindow(window_handle());
}

void window_request_attention(void) {
    SDL_FlashWindow(window_handle(), SDL_FLASH_UNTIL_FOCUSED);
}

Outcome window_set_clipboard(const char *text) {
    return SDL_SetClipboardText(text) == 0 || error_set("can't copy: %s", SDL_GetError());
}

const char *window_get_clipboard(void) {
    static char *text;
    SDL_free(text);
    text = SDL_GetClipboardText();
    return text ? text : "";
}
