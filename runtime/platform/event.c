#include "platform/event.h"

#include <stdarg.h>

const Event *event_make(const char *name, const char *types, ...) {
    static Event event;
    event = (Event){.name = name};
    va_list arguments;
    va_start(arguments, types);
    for (; *types; types++) {
        EventValue *value = &event.values[event.count++];
        value->type = *types;
        if (*types == 's') {
            value->string = va_arg(arguments, const char *);
        } else {
            value->number = *types == 'n' ? va_arg(arguments, double) : va_arg(arguments, int);
        }
    }
    va_end(arguments);
    return &event;
}
