#include "systems/mouse.h"

#include "systems/camera/camera.h"

void mouse_to_world(double x, double y, double *world) {
    Affine view = camera_view();
    Point point = affine_undo(&view, x, y);
    world[0] = point.x;
    world[1] = point.y;
}
