// Puts the cells or stamps that are in view in the order in which they are drawn.
#pragma once

#include "base/array.h"
#include "formats/map/grid.h"

typedef struct Ordered {
    GridOrder order;
    int column, row;
    uint32_t value;
} Ordered;

typedef ARRAY(Ordered) OrderedList;

// Takes time in proportion to the list's length.
bool draw_order_sort(OrderedList *list);
