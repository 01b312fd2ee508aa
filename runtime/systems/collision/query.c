#include "systems/collision/query.h"

#include "systems/collision/pairs.h"
#include "systems/collision/placement.h"
#include "systems/tilemap/solids.h"

typedef struct Ray {
    Shape start;
    Path path;
    Block block;
    cpVect normal;
    bool has_hit_seam, passes_seams;
} Ray;

typedef struct Area {
    Shape shape;
    // The shape without its radius.
    Box box;
    // An area must overlap what it finds, but a point may be on its edge.
    double widest_gap;
    bool has_failed;
} Area;

static Groups chosen;
static ARRAY(Block) found;

void query_choose(bool is_all) {
    chosen = is_all ? ALL_GROUPS : 0;
}

void query_add_group(const char *name) {
    chosen |= groups_find(name);
}

static bool is_seam(const Obstacle *tile, cpVect normal) {
    SolidSide across = normal.x < 0 ? SOLID_SIDE_LEFT : SOLID_SIDE_RIGHT;
    SolidSide down = normal.y < 0 ? SOLID_SIDE_TOP : SOLID_SIDE_BOTTOM;
    return tile->covered_sides & (fabs(normal.x) > fabs(normal.y) ? across : down);
}

static bool try_ray(const Obstacle *other, void *context) {
    Ray *ray = context;
    Hit hit;
    if ((other->is_sensor && chosen == ALL_GROUPS) ||
        !shape_sweep(ray->start, ray->path, other->shape, 0, &hit) ||
        (other->is_one_way && !is_from_above(hit.normal)) ||
        (ray->passes_seams && is_seam(other, hit.normal)) ||
        (hit.distance == 0 && shape_gap(&ray->start, other->shape).distance < -SHAPE_TOLERANCE)) {
        return true;
    }
    // At a seam, the face that the ray meets most squarely is the one that it can see.
    bool is_tie = ray->block && hit.distance > ray->path.length - SHAPE_TOLERANCE / 100;
    if (!is_tie || cpvdot(cpvsub(hit.normal, ray->normal), ray->path.direction) < 0) {
        ray->path.length = hit.distance;
        ray->block = other->block;
        ray->normal = hit.normal;
        ray->has_hit_seam = is_seam(other, hit.normal);
    }
    return true;
}

static Ray cast(Ray ray) {
    cpVect start = ray.start.origin;
    Search search = {chosen, .visit = try_ray, .context = &ray};
    obstacles_visit_along((Box){start.x, start.y, start.x, start.y}, &ray.path, &search);
    return ray;
}

static bool is_outside_tile(const Obstacle *tile, void *context) {
    Ray *ray = context;
    ray->passes_seams |= shape_gap(&ray->start, tile->shape).distance <= SHAPE_TOLERANCE;
    return !ray->passes_seams;
}

void query_ray(double x1, double y1, double x2, double y2, RayHit *hit) {
    placement_sync();
    Ray whole = {.start = shape_circle(cpv(x1, y1), 0), .path = path_of(cpv(x2 - x1, y2 - y1))};
    Ray ray = cast(whole);
    // Joined tiles are one shape to a ray that starts in them. From outside, a seam is met only at
    // a corner, where it must stop the ray.
    if (ray.has_hit_seam) {
        Search search = {GROUP_MAP, .visit = is_outside_tile, .context = &whole};
        obstacles_visit((Box){x1, y1, x1, y1}, &search);
        ray = whole.passes_seams ? cast(whole) : ray;
    }
    cpVect end = cpvadd(ray.start.origin, cpvmult(ray.path.direction, ray.path.length));
    *hit = (RayHit){ray.block, end.x, end.y, ray.normal.x + 0.0, ray.normal.y + 0.0};
}

// Settles most of what a large area finds, for much less than measuring the gap.
static bool holds_corner_of(const Area *area, const Shape *shape) {
    cpVect corner = cpvadd(shape->origin, shape->corners[0].at);
    if (area->shape.count == 1) {
        double reach = area->shape.radius - SHAPE_TOLERANCE;
        return reach > 0 && cpvdistsq(corner, area->shape.origin) < reach * reach;
    }
    const Box *box = &area->box;
    return corner.x > box->left + SHAPE_TOLERANCE && corner.x < box->right - SHAPE_TOLERANCE &&
           corner.y > box->top + SHAPE_TOLERANCE && corner.y < box->bottom - SHAPE_TOLERANCE;
}

static bool try_area(const Obstacle *other, void *context) {
    Area *area = context;
    if (!holds_corner_of(area, other->shape) &&
        shape_gap(&area->shape, other->shape).distance > area->widest_gap) {
        return true;
    }
    area->has_failed |= !ARRAY_PUSH(found, other->block);
    return false;
}

// A block with both a collider and a tilemap is found twice.
static int sort_found(void) {
    block_sort(found.items, found.count);
    int count = 0;
    for (uint32_t i = 0; i < found.count; i++) {
        if (count == 0 || found.items[i] != found.items[count - 1]) {
            found.items[count++] = found.items[i];
        }
    }
    return count;
}

int query_area(double left, double top, double right, double bottom, double radius) {
    placement_sync();
    ShapeCorner corners[] = {
        {.at = {left, top}}, {.at = {right, top}}, {.at = {right, bottom}}, {.at = {left, bottom}}};
    Area area = {.shape = {cpvzero, corners, shape_close(corners, 4), radius},
                 .box = {left, top, right, bottom}};
    if (area.shape.count < 2) {
        area.shape = shape_circle(cpv(left, top), radius);
    }
    area.widest_gap = area.shape.count == 4 || radius > 0 ? -SHAPE_TOLERANCE : SHAPE_TOLERANCE;
    found.count = 0;
    Search search = {chosen, .visit = try_area, .context = &area};
    obstacles_visit(shape_bounds(&area.shape), &search);
    return area.has_failed ? -1 : sort_found();
}

int query_touching(Slot slot) {
    found.count = 0;
    for (Slot next = collider_at(slot)->first_pair; next;) {
        const Pair *pair = pair_at(next);
        int side = pair_side_of(pair, slot);
        Block other = block_ref_target(&pair->blocks[!side]);
        if (pair->is_touching && block_is_active(other) && !ARRAY_PUSH(found, other)) {
            return -1;
        }
        next = pair->next[side];
    }
    return sort_found();
}

const Block *query_found(void) {
    return found.items;
}
