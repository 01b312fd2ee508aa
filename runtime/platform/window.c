#include "platform/window.h"

#include "base/error.h"

#include <SDL.h>
#include <math.h>

#ifdef _WIN32
// SDL's offscreen driver needs EGL, so a headless run on Windows draws in a window that never
// shows.
#define HEADLESS_DRIVER "windows"
#define HEADLESS_FLAGS SDL_WINDOW_HIDDEN
#else
#define HEADLESS_DRIVER "offscreen"
#define HEADLESS_FLAGS SDL_WINDOW_SHOWN
#endif

static SDL_Window *window;
static SDL_GLContext context;
static SDL_Thread *driver_loader;
static bool headless;
static bool unpaced;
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
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, HEADLESS_DRIVER, SDL_HINT_OVERRIDE);
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ||
           error_set("can't draw off screen: %s", SDL_GetError());
}

static Uint32 flags_for(const WindowSettings *settings) {
    return SDL_WINDOW_OPENGL | (headless ? HEADLESS_FLAGS : 0) |
           (settings->resizable ? SDL_WINDOW_RESIZABLE : 0) |
           (settings->borderless ? SDL_WINDOW_BORDERLESS : 0) |
           (settings->high_dpi ? SDL_WINDOW_ALLOW_HIGHDPI : 0) |
           (settings->fullscreen && !headless ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

// If this fails, making the window tries again, and has the reason.
static int load_driver(void *unused) {
    (void)unused;
    return SDL_GL_LoadLibrary(NULL);
}

Status window_prepare(const WindowSettings *settings, Visibility visibility) {
    // Or Windows would draw a dense display's window small, and stretch it.
    bool is_dense = settings->high_dpi && visibility != VISIBILITY_HEADLESS;
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", is_dense ? "1" : "0");
    if (!start_video(visibility)) {
        return false;
    }
    headless = visibility == VISIBILITY_HEADLESS || driver_shows_nothing();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_GL_SetAttribute(SDL_GL_STENCIL_SIZE, 8);
    driver_loader = SDL_CreateThread(load_driver, "driver", NULL);
    return true;
}

static void wait_for_driver(void) {
    SDL_WaitThread(driver_loader, NULL);
    driver_loader = NULL;
}

Status window_open(const WindowSettings *settings, bool is_unpaced) {
    wait_for_driver();
    window = SDL_CreateWindow(settings->title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                              settings->window_width, settings->window_height, flags_for(settings));
    context = window ? SDL_GL_CreateContext(window) : NULL;
    if (!context) {
        return error_set("can't start OpenGL 3.3: %s", SDL_GetError());
    }
    unpaced = is_unpaced || headless;
    window_use_vsync(settings->vsync);
    scale_mode = settings->scale;
    return window_set_screen_size(settings->width, settings->height);
}

void window_prefer_legacy_context(void) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_COMPATIBILITY);
    int swap_interval = SDL_GL_GetSwapInterval();
    SDL_GLContext legacy = SDL_GL_CreateContext(window);
    if (legacy) {
        SDL_GL_DeleteContext(context);
        context = legacy;
    }
    SDL_GL_MakeCurrent(window, context);
    SDL_GL_SetSwapInterval(swap_interval);
}

void window_close(void) {
    wait_for_driver();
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

void window_use_vsync(bool vsync) {
    SDL_GL_SetSwapInterval(vsync && !unpaced);
}

void window_swap(void) {
    SDL_GL_SwapWindow(window);
}
