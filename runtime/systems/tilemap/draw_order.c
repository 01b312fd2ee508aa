#include "systems/tilemap/draw_order.h"

enum {
    DIGIT_BITS = 8,
    DIGIT_VALUES = 1 << DIGIT_BITS,
};

static OrderedList spare;

static int key_of(const Ordered *item, bool by_line) {
    return by_line ? item->order.line : item->order.place;
}

// One pass of a radix sort.
static void sort_by_digit(OrderedList *list, bool by_line, int lowest, int shift) {
    uint32_t starts[DIGIT_VALUES + 1] = {0};
    const Ordered *end = list->items + list->count;
    for (const Ordered *item = list->items; item < end; item++) {
        starts[((key_of(item, by_line) - lowest) >> shift) % DIGIT_VALUES + 1]++;
    }
    for (int digit = 0; digit < DIGIT_VALUES; digit++) {
        starts[digit + 1] += starts[digit];
    }
    for (const Ordered *item = list->items; item < end; item++) {
        spare.items[starts[((key_of(item, by_line) - lowest) >> shift) % DIGIT_VALUES]++] = *item;
    }
    OrderedList sorted = {spare.items, list->count, spare.capacity};
    spare = *list;
    *list = sorted;
}

static void sort_by_key(OrderedList *list, bool by_line) {
    int lowest = key_of(list->items, by_line);
    int highest = lowest;
    for (uint32_t i = 1; i < list->count; i++) {
        int key = key_of(&list->items[i], by_line);
        lowest = key < lowest ? key : lowest;
        highest = key > highest ? key : highest;
    }
    for (int shift = 0; (int64_t)(highest - lowest) >> shift; shift += DIGIT_BITS) {
        sort_by_digit(list, by_line, lowest, shift);
    }
}

bool draw_order_sort(OrderedList *list) {
    if (!ARRAY_RESERVE(spare, list->count)) {
        return false;
    }
    if (list->count > 1) {
        sort_by_key(list, false);
        sort_by_key(list, true);
    }
    return true;
}
