// LÖVE's names for keys.
#pragma once

#include "base/api.h"

// The name of an SDL scancode: a key's place on a US keyboard. NULL if it has none.
ENGINE const char *keys_scancode_name(int scancode);
ENGINE int keys_scancode_count(void);

// The name of an SDL keycode: what the key types. Valid until the next call. NULL if it has none.
const char *keys_key_name(int keycode);
