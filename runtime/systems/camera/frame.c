#include "systems/camera/frame.h"

#include "gfx/picture.h"
#include "platform/window.h"
#include "systems/camera/camera.h"
#include "systems/transform/pose.h"

// Keeps texels' edges off pixels' centres, where rounding would flicker as the view moves.
static const double SNAP_BIAS = 1.0 / 64;

// This frame's view.
static struct {
    Affine view;
    bool is_overridden;
    // How far its centre is from where it would be with no camera.
    Point travel;
    // Pixels in a unit of the world, if it is snapped to them; else 0.
    double snap_scale;
} frame = {.view = {.a = 1, .d = 1}};

static double between_steps(double earlier, double now) {
    return now + (earlier - now) * pose_behind;
}

static Affine drawn_view(Slot slot) {
    const Camera *camera = camera_at(slot);
    Affine world = pose_world(component_owner(&camera_kind, slot));
    double zoom =
        camera->zooms[0] > 0 ? between_steps(camera->zooms[0], camera->zoom) : camera->zoom;
    Affine view = camera_view_from(camera, &world, zoom);
    view.x += between_steps(camera->shakes[0].x, camera->shakes[1].x);
    view.y += between_steps(camera->shakes[0].y, camera->shakes[1].y);
    return view;
}

static double snap(double length, double pixels_per_unit) {
    return (round(length * pixels_per_unit - SNAP_BIAS) + SNAP_BIAS) / pixels_per_unit;
}

Affine camera_begin_frame(void) {
    const Viewport *viewport = window_viewport();
    Slot slot = frame.is_overridden ? 0 : camera_current();
    Affine view = slot ? drawn_view(slot) : AFFINE_IDENTITY;
    view = frame.is_overridden ? frame.view : view;
    int mode = slot ? camera_at(slot)->snap : CAMERA_SNAP_OFF;
    frame.snap_scale = 0;
    if (view.b == 0 && (mode == CAMERA_SNAP_ON ||
                        (mode == CAMERA_SNAP_AUTO && picture_default_filter() == FILTER_NEAREST))) {
        view.x = snap(view.x, viewport->pixel_width / viewport->width);
        view.y = snap(view.y, viewport->pixel_height / viewport->height);
        frame.snap_scale = view.a * viewport->pixel_width / viewport->width;
    }
    Point centre = affine_undo(&view, viewport->width / 2, viewport->height / 2);
    Point size;
    window_get_screen_size(&size.x, &size.y);
    frame.travel = (Point){centre.x - size.x / 2, centre.y - size.y / 2};
    frame.view = view;
    return view;
}

void camera_override(const Affine *view) {
    frame.is_overridden = view != NULL;
    frame.view = view ? *view : frame.view;
}

const Affine *camera_drawn_view(void) {
    return &frame.view;
}

Point camera_parallax_shift(Point factor) {
    Point shift = {frame.travel.x * (1 - factor.x), frame.travel.y * (1 - factor.y)};
    if (frame.snap_scale > 0) {
        shift.x = round(shift.x * frame.snap_scale) / frame.snap_scale;
        shift.y = round(shift.y * frame.snap_scale) / frame.snap_scale;
    }
    return shift;
}
