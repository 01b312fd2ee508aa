#include "platform/pad_events.h"

#include "platform/pads.h"

#include <SDL.h>
#include <math.h>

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
    return event_make("joystickadded", "nssb", (double)pad.number, pad.name, pad.guid,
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
        return event_make(is_press ? "joystickpressed" : "joystickreleased", "nn", pad,
                          source->jbutton.button + 1.0);
    case SDL_JOYAXISMOTION:
        return event_make("joystickaxis", "nnn", pad, source->jaxis.axis + 1.0,
                          axis_value(source->jaxis.value));
    case SDL_JOYHATMOTION:
        return event_make("joystickhat", "nns", pad, source->jhat.hat + 1.0,
                          hat_direction(source->jhat.value));
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        return event_make(is_press ? "gamepadpressed" : "gamepadreleased", "ns", pad,
                          pads_button_name(source->cbutton.button));
    case SDL_CONTROLLERAXISMOTION:
        return event_make("gamepadaxis", "nsn", pad, pads_axis_name(source->caxis.axis),
                          axis_value(source->caxis.value));
    default:
        pads_close((int)pad);
        return event_make("joystickremoved", "n", pad);
    }
}

const Event *pad_events_translate(const SDL_Event *source) {
    switch (source->type) {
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
    default:
        return NULL;
    }
}
