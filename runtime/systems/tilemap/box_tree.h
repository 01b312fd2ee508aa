// Finds, among boxes that never move, those that touch a box. A zeroed one is empty.
#pragma once

#include "base/array.h"
#include "base/maths.h"

#define NO_BOX ((Box){INFINITY, INFINITY, -INFINITY, -INFINITY})

typedef struct TreeLeaf {
    Box box;
    uint32_t item;
    // Its place along a curve that keeps near boxes together.
    uint32_t curve_place;
} TreeLeaf;

typedef struct BoxTree {
    ARRAY(TreeLeaf) leaves;
    // Around runs of leaves: node 1 holds all, and node n the nodes 2n and 2n + 1.
    Box *nodes;
    uint32_t first_run;
} BoxTree;

// Returns false to stop the walk.
typedef bool (*ItemVisitor)(uint32_t item, void *context);

// Add every box, then finish the tree before visiting it.
bool box_tree_add(BoxTree *tree, Box box, uint32_t item);
bool box_tree_finish(BoxTree *tree);

bool box_tree_visit(const BoxTree *tree, Box box, ItemVisitor visit, void *context);

Box box_tree_bounds(const BoxTree *tree);

void box_tree_free(BoxTree *tree);

static inline bool boxes_touch(Box a, Box b) {
    return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

static inline Box boxes_join(Box a, Box b) {
    return (Box){a.left < b.left ? a.left : b.left, a.top < b.top ? a.top : b.top,
                 a.right > b.right ? a.right : b.right, a.bottom > b.bottom ? a.bottom : b.bottom};
}

static inline Box boxes_around(const Point *points, uint32_t count) {
    Box box = NO_BOX;
    for (const Point *point = points; point < points + count; point++) {
        box = boxes_join(box, (Box){point->x, point->y, point->x, point->y});
    }
    return box;
}
