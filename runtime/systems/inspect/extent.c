#include "systems/inspect/extent.h"

#include "gfx/picture.h"
#include "systems/camera/frame.h"
#include "systems/collision/record.h"
#include "systems/sprite/sprite.h"
#include "systems/tilemap/state.h"
#include "systems/transform/transform.h"

static bool is_empty(Box box) {
    return !(box.left <= box.right);
}

static Box with_point(Box box, double x, double y) {
    return boxes_join(box, (Box){x, y, x, y});
}

static Box sprite_box(const SpriteLook *look) {
    if (!look->image) {
        return NO_BOX;
    }
    const double *pivot = tuple_numbers(look->pivot);
    Cutout cut =
        picture_cut(asset_of(look->image), look->region ? tuple_numbers(look->region) : NULL);
    double width = look->flip_x ? -cut.width : cut.width;
    double height = look->flip_y ? -cut.height : cut.height;
    Box box = with_point(NO_BOX, -pivot[0] * width, -pivot[1] * height);
    return with_point(box, (1 - pivot[0]) * width, (1 - pivot[1]) * height);
}

static Box collider_box(const Collider *collider) {
    bool is_circle = collider->shape == COLLIDER_SHAPE_CIRCLE;
    double x = is_circle ? collider->radius : collider->width / 2;
    double y = is_circle ? collider->radius : collider->height / 2;
    Box box = {-x, -y, x, y};
    if (collider->shape == COLLIDER_SHAPE_POLYGON && collider->points) {
        const List *points = collider->points;
        box = NO_BOX;
        for (uint32_t i = 0; i + 1 < points->count; i += 2) {
            box = with_point(box, points->numbers[i], points->numbers[i + 1]);
        }
    }
    return box_move(box, collider->offset_x, collider->offset_y);
}

static Box own_box(Block block) {
    Slot sprite = component_of(&sprite_kind, block);
    Slot collider = component_of(&collider_kind, block);
    Slot tilemap = component_of(&tilemap_kind, block);
    Box box = sprite ? sprite_box(&sprite_at(sprite)->look) : NO_BOX;
    box = collider ? boxes_join(box, collider_box(collider_at(collider))) : box;
    LoadedMap *map = tilemap ? tilemap_at(tilemap)->shown : NULL;
    return map ? boxes_join(box, (Box){0, 0, map_get_width(map), map_get_height(map)}) : box;
}

void extent_pose(Block block, Affine *pose) {
    *pose = transform_world(block);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than BLOCK_DEPTH_LIMIT
static Box tree_box(Block block, const Affine *pose) {
    Box box = own_box(block);
    box = is_empty(box) ? NO_BOX : affine_bounds(pose, box);
    for (Block child = block_node(block)->first_child; child; child = block_next_sibling(child)) {
        if (block_has_flag(child, BLOCK_FLAG_ALIVE) && block_has_flag(child, BLOCK_FLAG_VISIBLE)) {
            Affine local = transform_affine(transform_of(child));
            Affine inner = affine_multiply(pose, &local);
            box = boxes_join(box, tree_box(child, &inner));
        }
    }
    return box;
}

bool extent_of_tree(Block top, Box *box) {
    *box = tree_box(top, &AFFINE_IDENTITY);
    return !is_empty(*box);
}

bool extent_is_bare(Block block) {
    return !block_node(block)->first_child && is_empty(own_box(block));
}

// The block's area in the world if the point is on it, and otherwise infinity.
static double area_at(Block block, Point point, double reach) {
    Affine pose = transform_world(block);
    Slot sprite = component_of(&sprite_kind, block);
    if (sprite && sprite_at(sprite)->look.parallax) {
        const double *factor = tuple_numbers(sprite_at(sprite)->look.parallax);
        Point shift = camera_parallax_shift((Point){factor[0], factor[1]});
        point = (Point){point.x - shift.x, point.y - shift.y};
    }
    if (extent_is_bare(block)) {
        return hypot(point.x - pose.x, point.y - pose.y) <= reach ? 0 : INFINITY;
    }
    Box box = own_box(block);
    Point inner = affine_undo(&pose, point.x, point.y);
    bool is_inside =
        inner.x >= box.left && inner.x <= box.right && inner.y >= box.top && inner.y <= box.bottom;
    double scale = affine_scale(&pose);
    return is_inside ? (box.right - box.left) * (box.bottom - box.top) * scale * scale : INFINITY;
}

Block extent_pick(Block top, double x, double y, double reach) {
    Block picked = 0;
    double smallest = INFINITY;
    for (Block block = block_walk(top, top); block; block = block_walk(top, block)) {
        bool is_shown = block_has_flag(block, BLOCK_FLAG_SHOWN);
        double area = is_shown ? area_at(block, (Point){x, y}, reach) : INFINITY;
        if (isfinite(area) && area <= smallest) {
            picked = block;
            smallest = area;
        }
    }
    return picked;
}
