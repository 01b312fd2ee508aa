// Joysticks and gamepads. Each has the lowest number, from 1, that was free when it was plugged in.
#pragma once

#include "base/api.h"

ENGINE enum { PADS_LIMIT = 16 };

typedef struct PadInfo {
    int number;
    // Valid until the next pads_open.
    const char *name, *guid;
    // It has a mapping, which names its buttons and axes.
    bool is_gamepad;
} PadInfo;

// Starts looking for pads, which takes time that a game without them should not spend.
// If the machine can't, no pad ever comes.
ENGINE void pads_start(void);

// False for a device that is not to be used.
bool pads_open(int device_index, PadInfo *info);
void pads_close(int number);

// The number of an open pad with this SDL instance id, or 0.
int pads_number(int32_t instance_id);

const char *pads_button_name(int button);
const char *pads_axis_name(int axis);

// Strengths are from 0 to 1. False if the pad is not there or has no motors.
ENGINE bool pads_rumble(int number, double low, double high, double seconds);

// Adds one line of an SDL mapping file. Returns 1, 0 if it is for another platform, or -1 with an
// error.
ENGINE int pads_add_mapping(const char *line);

// Unplugs and plugs in again each joystick that has just got its first mapping.
ENGINE void pads_apply_mappings(void);
