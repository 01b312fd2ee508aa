#include "systems/collision/obstacles.h"

#include "systems/collision/grid.h"
#include "systems/tilemap/solids.h"

enum {
    SHORTEST_LEG = 128,
    // Legs grow with the distance, so that the longest path has a few hundred.
    LEGS_TO_DOUBLE = 32,
};

typedef struct Visit {
    Box box;
    const Search *search;
    // The seeker's.
    Slot body;
    Groups group;
} Visit;

static ARRAY(SolidMap) held_maps;
static bool are_maps_held;

static bool hold_map(const SolidMap *map, void *context) {
    (void)context;
    return ARRAY_PUSH(held_maps, *map);
}

// Without the memory for it, visits are only slower.
void obstacles_hold_maps(void) {
    held_maps.count = 0;
    are_maps_held = solids_visit_maps(hold_map, NULL);
}

void obstacles_release_maps(void) {
    are_maps_held = false;
}

static void visit_collider(Slot slot, void *context) {
    const Visit *visit = context;
    const Search *search = visit->search;
    const Collider *collider = collider_at(slot);
    Block block = collider_block(slot);
    if (slot == search->seeker || (search->seeker && !(collider->hit_bits & visit->group)) ||
        (visit->body && collider->body == visit->body) || !block_is_active(block)) {
        return;
    }
    Obstacle obstacle = obstacle_of(slot);
    search->visit(&obstacle, search->context);
}

static bool visit_solid(const Solid *solid, void *context) {
    const Search *search = ((const Visit *)context)->search;
    ShapeCorner corners[SOLID_POINT_LIMIT];
    const Box *bounds = &solid->bounds;
    cpVect middle = cpv((bounds->left + bounds->right) / 2, (bounds->top + bounds->bottom) / 2);
    for (uint32_t i = 0; i < solid->point_count; i++) {
        corners[i].at = cpv(solid->points[i].x - middle.x, solid->points[i].y - middle.y);
    }
    Shape shape = {middle, corners, shape_close(corners, solid->point_count), 0};
    Obstacle obstacle = {&shape, solid->block, 0, false, solid->is_one_way, solid->covered_sides};
    return shape.count < 3 || search->visit(&obstacle, search->context);
}

static bool visit_map(const SolidMap *map, void *context) {
    const Visit *visit = context;
    Slot seeker = visit->search->seeker;
    if (boxes_touch(map->bounds, visit->box) && !(seeker && collider_block(seeker) == map->block)) {
        solids_visit_map(map->block, visit->box, visit_solid, context);
    }
    return true;
}

void obstacles_visit(Box box, const Search *search) {
    Visit visit = {.box = bounds_widened(box, 2 * SHAPE_TOLERANCE), .search = search};
    if (search->seeker) {
        visit.body = collider_at(search->seeker)->body;
        visit.group = collider_at(search->seeker)->group_bit;
    }
    grid_visit(visit.box, search->hits, visit_collider, &visit);
    if (!(search->hits & GROUP_MAP) || search->skips_maps) {
        return;
    }
    if (!are_maps_held) {
        solids_visit_maps(visit_map, &visit);
        return;
    }
    for (uint32_t i = 0; i < held_maps.count; i++) {
        visit_map(&held_maps.items[i], &visit);
    }
}

void obstacles_visit_along(Box box, const Path *path, const Search *search) {
    double size = cpfmax(box.right - box.left, box.bottom - box.top);
    double done = 0;
    do {
        double leg = cpfmax(cpfmax(SHORTEST_LEG, size), done / LEGS_TO_DOUBLE);
        Box start = box_move(box, path->direction.x * done, path->direction.y * done);
        cpVect motion = cpvmult(path->direction, cpfmin(leg, path->length - done));
        obstacles_visit(bounds_swept(start, motion), search);
        done += leg;
    } while (done < path->length);
}
