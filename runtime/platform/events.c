#include "platform/events.h"

#include "platform/disk.h"
#include "platform/keys.h"
#include "platform/pad_events.h"
#include "platform/window.h"

#include <SDL.h>

enum {
    FINGER_LIMIT = 32
};

static double screen_length(double window_length) {
    const Viewport *viewport = window_viewport();
    return window_length * viewport->density * viewport->width / viewport->pixel_width;
}

static double screen_x(double window_x) {
    return screen_length(window_x - window_viewport()->left / window_viewport()->density);
}

static double screen_y(double window_y) {
    return screen_length(window_y - window_viewport()->top / window_viewport()->density);
}

static const Event *key_event(const SDL_KeyboardEvent *source) {
    const char *key = keys_key_name(source->keysym.sym);
    const char *scancode = keys_scancode_name((int)source->keysym.scancode);
    key = key ? key : "unknown";
    scancode = scancode ? scancode : "unknown";
    if (source->type == SDL_KEYUP) {
        return event_make("keyreleased", "ss", key, scancode);
    }
    return event_make("keypressed", "ssb", key, scancode, source->repeat != 0);
}

static const Event *button_event(const SDL_MouseButtonEvent *source) {
    // LÖVE numbers the right button 2 and the middle one 3; SDL has them the other way round.
    double button = source->button;
    if (source->button == SDL_BUTTON_RIGHT || source->button == SDL_BUTTON_MIDDLE) {
        button = source->button == SDL_BUTTON_RIGHT ? 2 : 3;
    }
    const char *name = source->type == SDL_MOUSEBUTTONDOWN ? "mousepressed" : "mousereleased";
    return event_make(name, "nnnbn", screen_x(source->x), screen_y(source->y), button,
                      source->which == SDL_TOUCH_MOUSEID, (double)source->clicks);
}

static const Event *motion_event(const SDL_MouseMotionEvent *source) {
    return event_make("mousemoved", "nnnnb", screen_x(source->x), screen_y(source->y),
                      screen_length(source->xrel), screen_length(source->yrel),
                      source->which == SDL_TOUCH_MOUSEID);
}

// The lowest number, from 1, that no other finger has now. 0 for a finger that is not followed.
static int finger_number(const SDL_TouchFingerEvent *source) {
    static struct {
        SDL_TouchID device;
        SDL_FingerID finger;
        bool is_down;
    } fingers[FINGER_LIMIT + 1];
    int free_number = 0;
    for (int number = FINGER_LIMIT; number > 0; number--) {
        if (!fingers[number].is_down) {
            free_number = number;
        } else if (fingers[number].device == source->touchId &&
                   fingers[number].finger == source->fingerId) {
            fingers[number].is_down = source->type != SDL_FINGERUP;
            return number;
        }
    }
    if (source->type != SDL_FINGERDOWN) {
        return 0;
    }
    fingers[free_number].device = source->touchId;
    fingers[free_number].finger = source->fingerId;
    fingers[free_number].is_down = true;
    return free_number;
}

static const Event *touch_event(const char *name, const SDL_TouchFingerEvent *source) {
    int number = finger_number(source);
    if (!number) {
        return NULL;
    }
    // SDL gives fractions of the window.
    const Viewport *viewport = window_viewport();
    double width = viewport->drawable_width / viewport->density;
    double height = viewport->drawable_height / viewport->density;
    return event_make(name, "nnnnnn", (double)number, screen_x(source->x * width),
                      screen_y(source->y * height), screen_length(source->dx * width),
                      screen_length(source->dy * height), (double)source->pressure);
}

static const Event *drop_event(const SDL_DropEvent *source) {
    // Kept while the event points into it.
    static char *path;
    SDL_free(path);
    path = source->file;
    if (source->type == SDL_DROPTEXT) {
        return NULL;
    }
    bool is_folder = disk_kind(path) == FILE_KIND_FOLDER;
    return event_make(is_folder ? "directorydropped" : "filedropped", "s", path);
}

static const Event *display_event(const SDL_DisplayEvent *source) {
    static const char *const names[] = {"unknown", "landscape", "landscapeflipped", "portrait",
                                        "portraitflipped"};
    if (source->event != SDL_DISPLAYEVENT_ORIENTATION || (size_t)source->data1 >= COUNT_OF(names)) {
        return NULL;
    }
    return event_make("displayrotated", "ns", source->display + 1.0, names[source->data1]);
}

static const Event *window_event(const SDL_WindowEvent *source) {
    if (source->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        window_measure();
        return event_make("resize", "nn", (double)source->data1, (double)source->data2);
    }
    switch (window_is_headless() ? SDL_WINDOWEVENT_NONE : source->event) {
    case SDL_WINDOWEVENT_FOCUS_GAINED:
    case SDL_WINDOWEVENT_FOCUS_LOST:
        return event_make("focus", "b", source->event == SDL_WINDOWEVENT_FOCUS_GAINED);
    case SDL_WINDOWEVENT_ENTER:
    case SDL_WINDOWEVENT_LEAVE:
        return event_make("mousefocus", "b", source->event == SDL_WINDOWEVENT_ENTER);
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_RESTORED:
        return event_make("visible", "b", source->event == SDL_WINDOWEVENT_RESTORED);
    default:
        return NULL;
    }
}

static const Event *translate(const SDL_Event *source) {
    switch (source->type) {
    case SDL_QUIT:
        return event_make("quit", "");
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return key_event(&source->key);
    case SDL_TEXTINPUT:
        return event_make("textinput", "s", source->text.text);
    case SDL_TEXTEDITING:
        return event_make("textedited", "snn", source->edit.text, (double)source->edit.start,
                          (double)source->edit.length);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_event(&source->button);
    case SDL_MOUSEMOTION:
        return motion_event(&source->motion);
    case SDL_MOUSEWHEEL:
        return event_make("wheelmoved", "nn", (double)source->wheel.x, (double)source->wheel.y);
    case SDL_FINGERDOWN:
        return touch_event("touchpressed", &source->tfinger);
    case SDL_FINGERMOTION:
        return touch_event("touchmoved", &source->tfinger);
    case SDL_FINGERUP:
        return touch_event("touchreleased", &source->tfinger);
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        return drop_event(&source->drop);
    case SDL_DISPLAYEVENT:
        return display_event(&source->display);
    case SDL_APP_LOWMEMORY:
        return event_make("lowmemory", "");
    case SDL_WINDOWEVENT:
        return window_event(&source->window);
    default:
        return pad_events_translate(source);
    }
}

const Event *events_poll(void) {
    // Static, because events point into it.
    static SDL_Event source;
    const Event *event = NULL;
    while (!event && SDL_PollEvent(&source)) {
        event = translate(&source);
    }
    return event;
}
