#include "gfx/sends.h"

#include "base/memory.h"

#include <string.h>

static Send *find_or_add(Sends *sends, const char *name) {
    for (uint32_t i = 0; i < sends->count; i++) {
        if (strcmp(sends->items[i].name, name) == 0) {
            return &sends->items[i];
        }
    }
    Send send = {.name = memory_copy_string(name)};
    if (!send.name || !ARRAY_PUSH(*sends, send)) {
        memory_free(send.name);
        return NULL;
    }
    return &sends->items[sends->count - 1];
}

bool sends_note(Sends *sends, const char *name, const double *numbers, size_t count, Image *image) {
    Send *send = find_or_add(sends, name);
    if (!send || !ARRAY_RESERVE(send->numbers, count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        send->numbers.items[i] = numbers[i];
    }
    send->numbers.count = count > send->numbers.count ? (uint32_t)count : send->numbers.count;
    ASSET_HOLD(send->image, image);
    return true;
}

void sends_free(Sends *sends) {
    for (uint32_t i = 0; i < sends->count; i++) {
        asset_release((Asset *)sends->items[i].image);
        memory_free(sends->items[i].numbers.items);
        memory_free(sends->items[i].name);
    }
    memory_free(sends->items);
}
