#include "base/embedded.h"

#include <string.h>

const Embedded *embedded_find(const Embedded *list, const char *name) {
    for (; list->name; list++) {
        if (strcmp(list->name, name) == 0) {
            return list;
        }
    }
    return NULL;
}
