// The last error. C code records a message and returns failure; Lua raises it.
#pragma once

#include "base/api.h"

// Records a message, whose arguments may include error_message(). Returns false.
bool error_set(const char *format, ...) __attribute__((format(printf, 1, 2)));

// Valid until this thread's next error_set.
ENGINE const char *error_message(void);

// False, with an error that names the value, unless it is from `low` to `high`.
bool error_check_range(const char *name, double value, double low, double high);
