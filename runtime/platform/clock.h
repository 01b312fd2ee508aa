#pragma once

#include "base/api.h"

// Seconds since some fixed moment. Never goes back.
ENGINE double clock_now(void);

// A signal may cut it short.
ENGINE void clock_sleep(double seconds);
