// Takes the devices' events from SDL. Positions are in the game's screen units.
#pragma once

#include "platform/event.h"

// The next event, valid until the next call, or NULL when there are no more for now.
ENGINE const Event *events_poll(void);
