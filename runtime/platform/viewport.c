// Where the game's screen sits in the window.
#include "platform/window.h"

#include "base/error.h"

#include <SDL.h>
#include <math.h>

static ScaleMode scale_mode;
// The screen's size unless it follows the window.
static int screen_width, screen_height;
// The screen's size as the game knows it.
static int game_width, game_height;
// The size that stands for the window's, or 0.
static int held_width, held_height;
static Viewport viewport;

typedef struct Margins {
    int left, top, right, bottom;
    bool fills;
} Margins;

static Margins margins;

const Viewport *window_viewport(void) {
    return &viewport;
}

void window_measure(void) {
    int width;
    int height;
    SDL_GetWindowSize(window_handle(), &width, &height);
    viewport.drawable_width = width;
    viewport.drawable_height = height;
    if (!window_is_headless()) {
        SDL_GL_GetDrawableSize(window_handle(), &viewport.drawable_width,
                               &viewport.drawable_height);
    }
    viewport.density = (double)viewport.drawable_width / width;
    width = held_width ? held_width : width;
    height = held_height ? held_height : height;
    game_width = scale_mode == SCALE_MODE_NONE ? width : screen_width;
    game_height = scale_mode == SCALE_MODE_NONE ? height : screen_height;
    double density = viewport.density;
    int room_width =
        (int)fmax(1, viewport.drawable_width - (margins.left + margins.right) * density);
    int room_height =
        (int)fmax(1, viewport.drawable_height - (margins.top + margins.bottom) * density);
    viewport.width = margins.fills ? room_width / density : game_width;
    viewport.height = margins.fills ? room_height / density : game_height;
    double scale = fmin(room_width / viewport.width, room_height / viewport.height);
    if (scale_mode == SCALE_MODE_INTEGER && scale > 1 && !margins.fills) {
        scale = floor(scale);
    }
    viewport.pixel_width = (int)fmax(1, round(viewport.width * scale));
    viewport.pixel_height = (int)fmax(1, round(viewport.height * scale));
    viewport.left = (int)(margins.left * density) + (room_width - viewport.pixel_width) / 2;
    viewport.top = (int)(margins.top * density) + (room_height - viewport.pixel_height) / 2;
}

void window_set_margins(int left, int top, int right, int bottom, bool fills) {
    margins = (Margins){left, top, right, bottom, fills};
    window_measure();
}

void window_hold_size(int width, int height) {
    held_width = width;
    held_height = height;
    window_measure();
}

bool window_check_size(int width, int height) {
    return (SDL_min(width, height) >= 1 && SDL_max(width, height) <= WINDOW_SIDE_LIMIT) ||
           error_set("a side must be from 1 to %d, but the size is %d x %d", WINDOW_SIDE_LIMIT,
                     width, height);
}

void window_get_screen_size(double *width, double *height) {
    *width = game_width;
    *height = game_height;
}

Status window_set_screen_size(int width, int height) {
    if (!window_check_size(width, height)) {
        return false;
    }
    screen_width = width;
    screen_height = height;
    window_measure();
    return true;
}

void window_set_scale(ScaleMode scale) {
    scale_mode = scale;
    window_measure();
}

ScaleMode window_get_scale(void) {
    return scale_mode;
}
