#include "platform/events.h"

#include "platform/keys.h"
#include "platform/window.h"

#include <SDL.h>
#include <stdarg.h>

// `types` has a letter for each argument: s (const char *), n (double) or b (bool).
static const Event *make_event(const char *name, const char *types, ...) {
    static Event event;
    event = (Event){.name = name};
    va_list arguments;
    va_start(arguments, types);
    for (; *types; types++) {
        EventValue *value = &event.values[event.count++];
        value->type = *types;
        if (*types == 's') {
            value->string = va_arg(arguments, const char *);
        } else {
            value->number = *types == 'n' ? va_arg(arguments, double) : va_arg(arguments, int);
        }
    }
    va_end(arguments);
    return &event;
}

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
        return make_event("keyreleased", "ss", key, scancode);
    }
    return make_event("keypressed", "ssb", key, scancode, source->repeat != 0);
}

static const Event *button_event(const SDL_MouseButtonEvent *source) {
    // LÖVE numbers the right button 2 and the middle one 3; SDL has them the other way round.
    double button = source->button;
    if (source->button == SDL_BUTTON_RIGHT || source->button == SDL_BUTTON_MIDDLE) {
        button = source->button == SDL_BUTTON_RIGHT ? 2 : 3;
    }
    const char *name = source->type == SDL_MOUSEBUTTONDOWN ? "mousepressed" : "mousereleased";
    return make_event(name, "nnnbn", screen_x(source->x), screen_y(source->y), button,
                      source->which == SDL_TOUCH_MOUSEID, (double)source->clicks);
}

static const Event *motion_event(const SDL_MouseMotionEvent *source) {
    return make_event("mousemoved", "nnnnb", screen_x(source->x), screen_y(source->y),
                      screen_length(source->xrel), screen_length(source->yrel),
                      source->which == SDL_TOUCH_MOUSEID);
}

static const Event *window_event(const SDL_WindowEvent *source) {
    switch (source->event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
        window_measure();
        return make_event("resize", "nn", (double)source->data1, (double)source->data2);
    case SDL_WINDOWEVENT_FOCUS_GAINED:
    case SDL_WINDOWEVENT_FOCUS_LOST:
        return make_event("focus", "b", source->event == SDL_WINDOWEVENT_FOCUS_GAINED);
    case SDL_WINDOWEVENT_ENTER:
    case SDL_WINDOWEVENT_LEAVE:
        return make_event("mousefocus", "b", source->event == SDL_WINDOWEVENT_ENTER);
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_RESTORED:
        return make_event("visible", "b", source->event == SDL_WINDOWEVENT_RESTORED);
    default:
        return NULL;
    }
}

static const Event *translate(const SDL_Event *source) {
    switch (source->type) {
    case SDL_QUIT:
        return make_event("quit", "");
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return key_event(&source->key);
    case SDL_TEXTINPUT:
        return make_event("textinput", "s", source->text.text);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_event(&source->button);
    case SDL_MOUSEMOTION:
        return motion_event(&source->motion);
    case SDL_MOUSEWHEEL:
        return make_event("wheelmoved", "nn", (double)source->wheel.x, (double)source->wheel.y);
    case SDL_WINDOWEVENT:
        return window_is_headless() ? NULL : window_event(&source->window);
    default:
        return NULL;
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
