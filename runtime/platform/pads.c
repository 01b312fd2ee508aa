#include "platform/pads.h"

#include "base/error.h"
#include "platform/window.h"

#include <SDL.h>

typedef struct Pad {
    SDL_Joystick *joystick;
    // NULL without a mapping.
    SDL_GameController *controller;
} Pad;

// By number.
static Pad pads[PADS_LIMIT + 1];

void pads_start(void) {
    // The game's focus is judged from its events, so that a replay needs no window.
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

bool pads_open(int device_index, PadInfo *info) {
    // A headless run is not to be disturbed by a pad on the desk.
    if (pads_number(SDL_JoystickGetDeviceInstanceID(device_index)) ||
        (window_is_headless() && !SDL_JoystickIsVirtual(device_index))) {
        return false;
    }
    int number = 1;
    while (number <= PADS_LIMIT && pads[number].joystick) {
        number++;
    }
    SDL_Joystick *joystick = number <= PADS_LIMIT ? SDL_JoystickOpen(device_index) : NULL;
    if (!joystick) {
        return false;
    }
    SDL_GameController *controller = SDL_GameControllerOpen(device_index);
    pads[number] = (Pad){joystick, controller};
    SDL_JoystickSetPlayerIndex(joystick, number - 1);
    static char guid[33];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), guid, sizeof guid);
    const char *name = controller ? SDL_GameControllerName(controller) : SDL_JoystickName(joystick);
    *info = (PadInfo){number, name ? name : "", guid, controller != NULL};
    return true;
}

void pads_close(int number) {
    SDL_GameControllerClose(pads[number].controller);
    SDL_JoystickClose(pads[number].joystick);
    pads[number] = (Pad){0};
}

int pads_number(int32_t instance_id) {
    for (int number = 1; number <= PADS_LIMIT; number++) {
        if (pads[number].joystick && SDL_JoystickInstanceID(pads[number].joystick) == instance_id) {
            return number;
        }
    }
    return 0;
}

const char *pads_button_name(int button) {
    return SDL_GameControllerGetStringForButton(button);
}

const char *pads_axis_name(int axis) {
    if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT || axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        return axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? "triggerleft" : "triggerright";
    }
    return SDL_GameControllerGetStringForAxis(axis);
}

bool pads_rumble(int number, double low, double high, double seconds) {
    SDL_Joystick *joystick = pads[number].joystick;
    // To SDL, no time at all means for ever.
    Uint32 milliseconds = (Uint32)SDL_max(1, seconds * 1000);
    return joystick && SDL_JoystickRumble(joystick, (Uint16)(low * UINT16_MAX),
                                          (Uint16)(high * UINT16_MAX), milliseconds) == 0;
}

int pads_add_mapping(const char *line) {
    static const char field[] = ",platform:";
    const char *platform = SDL_strstr(line, field);
    const char *ours = SDL_GetPlatform();
    if (platform && SDL_strncasecmp(platform + sizeof field - 1, ours, SDL_strlen(ours)) != 0) {
        return 0;
    }
    if (SDL_GameControllerAddMapping(line) < 0) {
        error_set("%s", SDL_GetError());
        return -1;
    }
    return 1;
}

void pads_apply_mappings(void) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        SDL_JoystickID instance_id = SDL_JoystickGetDeviceInstanceID(index);
        int number = pads_number(instance_id);
        if (number && !pads[number].controller && SDL_IsGameController(index)) {
            SDL_PushEvent(&(SDL_Event){.jdevice = {SDL_JOYDEVICEREMOVED, .which = instance_id}});
            SDL_PushEvent(&(SDL_Event){.jdevice = {SDL_JOYDEVICEADDED, .which = index}});
        }
    }
}
