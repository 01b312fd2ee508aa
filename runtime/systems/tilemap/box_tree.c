#include "systems/tilemap/box_tree.h"

#include "base/memory.h"

#include <stdlib.h>

enum {
    RUN_LENGTH = 8,
    CURVE_BITS = 16,
};

bool box_tree_add(BoxTree *tree, Box box, uint32_t item) {
    return ARRAY_PUSH(tree->leaves, ((TreeLeaf){box, item, 0}));
}

// Morton's curve: the bits of x and y in turn.
static uint32_t curve_place_of(Box box, Box bounds) {
    double scale = UINT16_MAX / fmax(bounds.right - bounds.left, bounds.bottom - bounds.top);
    uint32_t x = (uint32_t)clamp((box.left - bounds.left) * scale, 0, UINT16_MAX);
    uint32_t y = (uint32_t)clamp((box.top - bounds.top) * scale, 0, UINT16_MAX);
    uint32_t place = 0;
    for (int bit = 0; bit < CURVE_BITS; bit++) {
        place |= (x & 1U << bit) << bit | (y & 1U << bit) << (bit + 1);
    }
    return place;
}

static int compare_leaves(const void *first, const void *second) {
    const TreeLeaf *a = first;
    const TreeLeaf *b = second;
    int order = (a->curve_place > b->curve_place) - (a->curve_place < b->curve_place);
    return order ? order : (a->item > b->item) - (a->item < b->item);
}

static void sort_leaves(TreeLeaf *leaves, uint32_t count) {
    Box bounds = NO_BOX;
    for (uint32_t i = 0; i < count; i++) {
        bounds = boxes_join(bounds, leaves[i].box);
    }
    for (uint32_t i = 0; i < count; i++) {
        leaves[i].curve_place = curve_place_of(leaves[i].box, bounds);
    }
    qsort(leaves, count, sizeof *leaves, compare_leaves);
}

bool box_tree_finish(BoxTree *tree) {
    size_t count = tree->leaves.count;
    if (count == 0) {
        return true;
    }
    sort_leaves(tree->leaves.items, tree->leaves.count);
    size_t first_run = 1;
    while (first_run * RUN_LENGTH < count) {
        first_run *= 2;
    }
    Box *nodes = memory_new(first_run * 2 * sizeof *nodes);
    if (!nodes) {
        return false;
    }
    for (size_t run = 0; run < first_run; run++) {
        nodes[first_run + run] = NO_BOX;
    }
    for (size_t i = 0; i < count; i++) {
        Box *run = &nodes[first_run + i / RUN_LENGTH];
        *run = boxes_join(*run, tree->leaves.items[i].box);
    }
    for (size_t node = first_run - 1; node > 0; node--) {
        nodes[node] = boxes_join(nodes[node * 2], nodes[node * 2 + 1]);
    }
    tree->nodes = nodes;
    tree->first_run = (uint32_t)first_run;
    return true;
}

static bool visit_run(const BoxTree *tree, uint32_t run, Box box, ItemVisitor visit,
                      void *context) {
    for (uint32_t i = run * RUN_LENGTH; i < (run + 1) * RUN_LENGTH && i < tree->leaves.count; i++) {
        const TreeLeaf *leaf = &tree->leaves.items[i];
        if (boxes_touch(leaf->box, box) && !visit(leaf->item, context)) {
            return false;
        }
    }
    return true;
}

bool box_tree_visit(const BoxTree *tree, Box box, ItemVisitor visit, void *context) {
    uint32_t waiting[32] = {1};
    for (int count = tree->nodes ? 1 : 0; count > 0;) {
        uint32_t node = waiting[--count];
        if (!boxes_touch(tree->nodes[node], box)) {
            continue;
        }
        if (node < tree->first_run) {
            waiting[count++] = node * 2 + 1;
            waiting[count++] = node * 2;
        } else if (!visit_run(tree, node - tree->first_run, box, visit, context)) {
            return false;
        }
    }
    return true;
}

Box box_tree_bounds(const BoxTree *tree) {
    return tree->nodes ? tree->nodes[1] : NO_BOX;
}

void box_tree_free(BoxTree *tree) {
    memory_free(tree->leaves.items);
    memory_free(tree->nodes);
    *tree = (BoxTree){0};
}
