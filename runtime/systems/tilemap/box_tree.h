// Finds, among boxes that never move, those that touch a box. A zeroed one is empty.
#pragma once

#include "base/array.h"
#include "base/maths.h"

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
