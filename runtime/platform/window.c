#include "platform/window.h"

#include "base/error.h"

#include <SDL.h>
#include <math.h>

static SDL_Window *window;
static SDL_GLContext context;
static bool headless;
static ScaleMode scale_mode;
static Viewport viewport;

static bool driver_shows_nothing(void) {
    const char *driver = SDL_GetCurrentVideoDriver();
    return !SDL_strcmp(driver, "offscreen") || !SDL_strcmp(driver, "dummy");
}

static bool start_video(Visibility visibility) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    if (visibility != VISIBILITY_HEADLESS) {
        // With no display SDL picks its offscreen driver unasked, and a player would see nothing.
        const char *chosen_driver = SDL_GetHint(SDL_HINT_VIDEODRIVER);
        bool is_chosen = chosen_driver && chosen_driver[0];
        if (SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 && (is_chosen || !driver_shows_nothing())) {
            return true;
        }
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        if (visibility == VISIBILITY_WINDOW) {
            return error_set("there is no display to open a window on; use --headless to run "
                             "without one");
        }
    }
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ||
           error_set("can't draw off screen: %s", SDL_GetError());
}

Status window_open(const char *title, int width, int height, ScaleMode scale, bool vsync,
                   Visibility visibility) {
    if (!start_video(visibility)) {
        return false;
    }
    headless = driver_shows_nothing();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window = SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                              flags);
    context = window ? SDL_GL_CreateContext(window) : NULL;
    if (!context) {
        return error_set("can't start OpenGL 3.3: %s", SDL_GetError());
    }
    SDL_GL_SetSwapInterval(vsync && !headless);
    scale_mode = scale;
    viewport.width = width;
    viewport.height = height;
    window_measure();
    return true;
}

void window_close(void) {
    if (context) {
        SDL_GL_DeleteContext(context);
    }
    if (window) {
        SDL_DestroyWindow(window);
    }
    SDL_Quit();
}

SDL_Window *window_handle(void) {
    return window;
}

bool window_is_headless(void) {
    return headless;
}

bool window_is_hidden(void) {
    return !headless && (SDL_GetWindowFlags(window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED));
}

int window_refresh_rate(void) {
    SDL_DisplayMode mode;
    if (headless || SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window), &mode) != 0) {
        return 0;
    }
    return mode.refresh_rate;
}

const Viewport *window_viewport(void) {
    return &viewport;
}

void window_measure(void) {
    int width;
    int height;
    SDL_GetWindowSize(window, &width, &height);
    viewport.drawable_width = width;
    viewport.drawable_height = height;
    if (!headless) {
        SDL_GL_GetDrawableSize(window, &viewport.drawable_width, &viewport.drawable_height);
    }
    viewport.density = (double)viewport.drawable_width / width;
    if (scale_mode == SCALE_MODE_NONE) {
        viewport.width = width;
        viewport.height = height;
    }
    double scale =
        fmin(viewport.drawable_width / viewport.width, viewport.drawable_height / viewport.height);
    if (scale_mode == SCALE_MODE_INTEGER && scale > 1) {
        scale = floor(scale);
    }
    viewport.pixel_width = (int)fmax(1, round(viewport.width * scale));
    viewport.pixel_height = (int)fmax(1, round(viewport.height * scale));
    viewport.left = (viewport.drawable_width - viewport.pixel_width) / 2;
    viewport.top = (viewport.drawable_height - viewport.pixel_height) / 2;
}

void window_swap(void) {
    SDL_GL_SwapWindow(window);
}
