// The events of joysticks and gamepads.
#pragma once

#include "platform/event.h"

union SDL_Event;

// NULL for any other event, and for a pad that is not in use. Opens and closes pads as they come
// and go.
const Event *pad_events_translate(const union SDL_Event *source);
