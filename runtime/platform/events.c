#include "platform/events.h"

#include "platform/disk.h"
#include "platform/keys.h"
#include "platform/pads.h"
#include "platform/window.h"

#include <SDL.h>
#include <math.h>
#include <stdarg.h>

enum {
    FINGER_LIMIT = 32
};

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
    return make_event(name, "nnnnnn", (double)number, screen_x(source->x * width),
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
    return make_event(is_folder ? "directorydropped" : "filedropped", "s", path);
}

static const Event *display_event(const SDL_DisplayEvent *source) {
    static const char *const names[] = {"unknown", "landscape", "landscapeflipped", "portrait",
                                        "portraitflipped"};
    if (source->event != SDL_DISPLAYEVENT_ORIENTATION || (size_t)source->data1 >= COUNT_OF(names)) {
        return NULL;
    }
    return make_event("displayrotated", "ns", source->display + 1.0, names[source->data1]);
}

static double axis_value(Sint16 value) {
    return fmax(-1, (double)value / SDL_JOYSTICK_AXIS_MAX);
}

static const char *hat_direction(Uint8 hat) {
    static const char *const names[3][3] = {{"c", "u", "d"}, {"l", "lu", "ld"}, {"r", "ru", "rd"}};
    int across = hat & SDL_HAT_LEFT ? 1 : hat & SDL_HAT_RIGHT ? 2 : 0;
    int along = hat & SDL_HAT_UP ? 1 : hat & SDL_HAT_DOWN ? 2 : 0;
    return names[across][along];
}

static const Event *pad_added_event(int device_index) {
    PadInfo pad;
    if (!pads_open(device_index, &pad)) {
        return NULL;
    }
    return make_event("joystickadded", "nssb", (double)pad.number, pad.name, pad.guid,
                      pad.is_gamepad);
}

static const Event *pad_event(const SDL_Event *source) {
    // All of these events start alike.
    double pad = pads_number(source->jdevice.which);
    if (!pad) {
        return NULL;
    }
    bool is_press = source->type == SDL_JOYBUTTONDOWN || source->type == SDL_CONTROLLERBUTTONDOWN;
    switch (source->type) {
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
        return make_event(is_press ? "joystickpressed" : "joystickreleased", "nn", pad,
                          source->jbutton.button + 1.0);
    case SDL_JOYAXISMOTION:
        return make_event("joystickaxis", "nnn", pad, source->jaxis.axis + 1.0,
                          axis_value(source->jaxis.value));
    case SDL_JOYHATMOTION:
        return make_event("joystickhat", "nns", pad, source->jhat.hat + 1.0,
                          hat_direction(source->jhat.value));
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return make_event(is_press ? "gamepadpressed" : "gamepadreleased", "ns", pad,
                          pads_button_name(source->cbutton.button));
    case SDL_CONTROLLERAXISMOTION:
        return make_event("gamepadaxis", "nsn", pad, pads_axis_name(source->caxis.axis),
                          axis_value(source->caxis.value));
    default:
        pads_close((int)pad);
        return make_event("joystickremoved", "n", pad);
    }
}

static const Event *window_event(const SDL_WindowEvent *source) {
    if (source->event == SDL_WINDOWEVENT_SIZE_CHANGED) {
        window_measure();
        return make_event("resize", "nn", (double)source->data1, (double)source->data2);
    }
    switch (window_is_headless() ? SDL_WINDOWEVENT_NONE : source->event) {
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
    case SDL_TEXTEDITING:
        return make_event("textedited", "snn", source->edit.text, (double)source->edit.start,
                          (double)source->edit.length);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return button_event(&source->button);
    case SDL_MOUSEMOTION:
        return motion_event(&source->motion);
    case SDL_MOUSEWHEEL:
        return make_event("wheelmoved", "nn", (double)source->wheel.x, (double)source->wheel.y);
    case SDL_FINGERDOWN:
        return touch_event("touchpressed", &source->tfinger);
    case SDL_FINGERMOTION:
        return touch_event("touchmoved", &source->tfinger);
    case SDL_FINGERUP:
        return touch_event("touchreleased", &source->tfinger);
    case SDL_JOYDEVICEADDED:
        return pad_added_event(source->jdevice.which);
    case SDL_JOYDEVICEREMOVED:
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
    case SDL_JOYAXISMOTION:
    case SDL_JOYHATMOTION:
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
    case SDL_CONTROLLERAXISMOTION:
        return pad_event(source);
    case SDL_DROPFILE:
    case SDL_DROPTEXT:
        return drop_event(&source->drop);
    case SDL_DISPLAYEVENT:
        return display_event(&source->display);
    case SDL_APP_LOWMEMORY:
        return make_event("lowmemory", "");
    case SDL_WINDOWEVENT:
        return window_event(&source->window);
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
