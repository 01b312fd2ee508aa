#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

static _Thread_local char message[4096];

bool error_set(const char *format, ...) {
    char formatted[sizeof message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(formatted, sizeof formatted, format, arguments);
    va_end(arguments);
    memcpy(message, formatted, strlen(formatted) + 1);
    return false;
}

const char *error_message(void) {
    return message;
}

bool error_check_range(const char *name, double value, double low, double high) {
    return (value >= low && value <= high) ||
           error_set("%s must be from %.14g to %.14g, not %.14g", name, low, high, value);
}
