#include "solidprobe.h"

#include "systems/tilemap/solids.h"

#include <stdio.h>

static char text[1 << 20];
static size_t length;

static bool print_solid(const Solid *solid, void *context) {
    (void)context;
    length += (size_t)sprintf(text + length, "{ one_way = %s, box = %s, covered = %d",
                              solid->is_one_way ? "true" : "false",
                              solid->is_box ? "true" : "false", solid->covered_sides);
    for (const Point *point = solid->points; point < solid->points + solid->point_count; point++) {
        length += (size_t)sprintf(text + length, ", %.12g, %.12g", point->x, point->y);
    }
    length += (size_t)sprintf(text + length, " },");
    return length < sizeof text / 2;
}

const char *solidprobe_list(double left, double top, double right, double bottom) {
    length = 0;
    text[0] = '\0';
    solids_visit((Box){left, top, right, bottom}, print_solid, NULL);
    return text;
}

static bool find_map(const SolidMap *map, void *context) {
    SolidMap *wanted = context;
    *wanted = map->block == wanted->block ? *map : *wanted;
    return true;
}

double solidprobe_revision(Block block, double *left, double *top, double *right, double *bottom) {
    SolidMap map = {.block = block};
    solids_visit_maps(find_map, &map);
    *left = map.bounds.left;
    *top = map.bounds.top;
    *right = map.bounds.right;
    *bottom = map.bounds.bottom;
    return (double)map.revision;
}
