#include "systems/camera/motion.h"

#include "base/error.h"
#include "systems/transform/transform.h"

static double approach(double now, double aim, double free_play, double share) {
    double gap = aim - clamp(aim - now, -fabs(free_play) / 2, fabs(free_play) / 2);
    return share == 1 ? gap : now + (gap - now) * share;
}

static void follow(Camera *camera, Block block, Block target, double dt) {
    Affine world = transform_world(block);
    Affine aim = transform_world(target);
    const double *offset = tuple_numbers(camera->offset);
    const double *zone = camera->has_arrived ? tuple_numbers(camera->dead_zone) : (double[]){0, 0};
    double share =
        camera->has_arrived && camera->smoothing > 0 ? -expm1(-dt / camera->smoothing) : 1;
    Point centre = {approach(world.x, aim.x + offset[0], zone[0], share),
                    approach(world.y, aim.y + offset[1], zone[1], share)};
    centre = camera_confine(camera, centre, camera_turn_of(&world), camera->zoom);

    Affine parent = transform_world(block_node(block)->parent);
    Point place = affine_undo(&parent, centre.x, centre.y);
    bool jumps = !camera->has_arrived || (share == 1 && block_has_flag(target, BLOCK_FLAG_SNAPPED));
    if (isfinite(place.x) && isfinite(place.y)) {
        (jumps ? transform_teleport : transform_set_position)(block, place.x, place.y);
    }
    camera->has_arrived = true;
}

// A function of the time that is left, so it repeats without a random stream.
static void shake(Camera *camera, double dt) {
    double left = fmax(0, camera->shake_time - dt);
    camera->shake_strength *= left > 0 ? left / camera->shake_time : 0;
    camera->shake_time = left;
    double reach = camera->shake_strength / 2;
    camera->shakes[1] = (Point){reach * (sin(left * 71) + sin(left * 113 + 1)),
                                reach * (sin(left * 83 + 2) + sin(left * 127 + 4))};
}

void camera_end_step(double dt) {
    for (Slot slot = 1; slot < camera_kind.pool.end; slot++) {
        Camera *camera = camera_at(slot);
        Block block = component_owner(&camera_kind, slot);
        if (!block) {
            continue;
        }
        camera->zooms[0] = camera->zooms[1];
        camera->zooms[1] = camera->zoom;
        camera->shakes[0] = camera->shakes[1];
        Block target = block_ref_target(&camera->follow);
        if (!block_is_awake(block)) {
            continue;
        }
        if (target) {
            follow(camera, block, target, dt);
        }
        shake(camera, dt);
    }
}

Status camera_shake(Self self, double strength, double seconds) {
    if (!error_check_range("strength", strength, 0, CAMERA_SHAKE_LIMIT) ||
        !error_check_range("seconds", seconds, 0, CAMERA_SHAKE_LIMIT)) {
        return false;
    }
    Camera *camera = camera_at(self);
    if (strength >= camera->shake_strength) {
        camera->shake_strength = strength;
        camera->shake_time = seconds;
    }
    return true;
}
