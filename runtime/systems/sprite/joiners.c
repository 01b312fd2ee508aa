#include "systems/sprite/joiners.h"

#include "base/maths.h"

#include <float.h>

enum {
    INSERTION_SORT_SIZE = 12,
    DIGIT_BITS = 11,
    DIGIT_VALUES = 1 << DIGIT_BITS,
    // Fewer would not repay clearing the digits' counts.
    FEWEST_TO_DEAL = 512,
};

static void insertion_sort(Joiner *items, size_t count) {
    for (size_t i = 1; i < count; i++) {
        Joiner item = items[i];
        size_t place = i;
        for (; place > 0 && draw_key_is_before(item.key, items[place - 1].key); place--) {
            items[place] = items[place - 1];
        }
        items[place] = item;
    }
}

// Costs little when they come nearly sorted.
// NOLINTNEXTLINE(misc-no-recursion): it halves
static void merge_sort(Joiner *items, size_t count, Joiner *spare) {
    if (count <= INSERTION_SORT_SIZE) {
        insertion_sort(items, count);
        return;
    }
    size_t half = count / 2;
    merge_sort(items, half, spare);
    merge_sort(items + half, count - half, spare);
    size_t out = half;
    while (out > 0 && draw_key_is_before(items[half].key, items[out - 1].key)) {
        out--;
    }
    size_t left_count = half - out;
    memcpy(spare, items + out, left_count * sizeof *items);
    for (size_t left = 0, right = half; left < left_count; out++) {
        bool takes_right = right < count && draw_key_is_before(items[right].key, spare[left].key);
        items[out] = takes_right ? items[right++] : spare[left++];
    }
}

static bool is_shuffled(const Joiner *items, size_t count) {
    size_t descents = 0;
    for (size_t i = 1; i < count; i++) {
        descents += items[i].key.layer < items[i - 1].key.layer;
    }
    return count >= FEWEST_TO_DEAL && descents > count / 32;
}

// A radix sort by each layer's place between the lowest and the highest, in two digits. Unlike
// comparing, it has no branches to mispredict.
static void deal_by_layer(Joiner *items, size_t count, Joiner *spare) {
    double lowest = DBL_MAX;
    double highest = -DBL_MAX;
    for (size_t i = 0; i < count; i++) {
        lowest = items[i].key.layer < lowest ? items[i].key.layer : lowest;
        highest = items[i].key.layer > highest ? items[i].key.layer : highest;
    }
    const double last_rank = DIGIT_VALUES * DIGIT_VALUES - 1;
    double scale = last_rank / (highest - lowest);
    uint32_t starts[2][DIGIT_VALUES + 1] = {0};
    for (size_t i = 0; i < count; i++) {
        uint32_t rank = (uint32_t)clamp((items[i].key.layer - lowest) * scale, 0, last_rank);
        items[i].rank = rank;
        starts[0][rank % DIGIT_VALUES + 1]++;
        starts[1][rank / DIGIT_VALUES + 1]++;
    }
    for (int digit = 1; digit < DIGIT_VALUES; digit++) {
        starts[0][digit] += starts[0][digit - 1];
        starts[1][digit] += starts[1][digit - 1];
    }
    for (size_t i = 0; i < count; i++) {
        spare[starts[0][items[i].rank % DIGIT_VALUES]++] = items[i];
    }
    for (size_t i = 0; i < count; i++) {
        items[starts[1][spare[i].rank / DIGIT_VALUES]++] = spare[i];
    }
}

void joiners_sort(Joiner *items, size_t count, Joiner *spare) {
    if (is_shuffled(items, count)) {
        deal_by_layer(items, count, spare);
    }
    merge_sort(items, count, spare);
}
