#include "platform/window.h"

#include "base/error.h"

#include <SDL.h>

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
    if (!window_set_screen_size(settings->width, settings->height)) {
        return false;
    }
    window_set_scale(settings->scale);
    return true;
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

void window_use_vsync(bool vsync) {
    SDL_GL_SetSwapInterval(vsync && !unpaced);
}

void window_swap(void) {
    SDL_GL_SwapWindow(window);
}
