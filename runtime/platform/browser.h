// Hands addresses to the player's own programs.
#pragma once

#include "base/api.h"

// Shows an http, https or mailto address in the player's own program for it.
API Outcome system_open_url(const char *url);
