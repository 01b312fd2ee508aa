#include "systems/tilemap/solids.h"

bool solids_visit(Box box, SolidVisitor visit, void *context) {
    return solids_visit_map(0, box, visit, context);
}

bool solids_visit_map(Block block, Box box, SolidVisitor visit, void *context) {
    (void)block;
    (void)box;
    (void)visit;
    (void)context;
    return true;
}

bool solids_visit_maps(SolidMapVisitor visit, void *context) {
    (void)visit;
    (void)context;
    return true;
}
