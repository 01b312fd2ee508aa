// Loads a map again under the tilemaps that show it.
#pragma once

#include "base/api.h"

// They lose their changes to it. Fails, and changes nothing, if one's solid layers are gone.
ENGINE Status reloading_renew_map(const char *key);
