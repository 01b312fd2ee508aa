// Images that show a part of another.
#include "gfx/picture.h"

#include "base/error.h"
#include "base/memory.h"

static bool check_view(const Image *source, const PictureView *view) {
    int64_t right = (int64_t)view->x + (view->is_turned ? view->height : view->width);
    int64_t bottom = (int64_t)view->y + (view->is_turned ? view->width : view->height);
    if (view->x < 0 || view->y < 0 || view->width < 0 || view->height < 0 ||
        right > source->view.full_width || bottom > source->view.full_height) {
        return error_set(
            "the region at %d, %d, of %d x %d pixels, is not within the image of %d x %d", view->x,
            view->y, view->width, view->height, source->view.full_width, source->view.full_height);
    }
    return !view->is_turned || source->owner == source ||
           error_set("a turned region can't be taken from another region");
}

// The same view, of the source's owner.
static PictureView see_through(const Image *source, PictureView view) {
    if (source->owner == source) {
        return view;
    }
    Cutout cutout = picture_cut(source, (double[]){view.x, view.y, view.width, view.height});
    view.x = (int)cutout.texels.left - source->owner->patch.x;
    view.y = (int)cutout.texels.top - source->owner->patch.y;
    view.width = (int)(cutout.box.right - cutout.box.left);
    view.height = (int)(cutout.box.bottom - cutout.box.top);
    view.offset_x += (int)cutout.box.left;
    view.offset_y += (int)cutout.box.top;
    view.is_turned = source->view.is_turned;
    return view;
}

Image *picture_new_view(Image *source, const PictureView *view, const char *key) {
    Image *image = check_view(source, view) ? memory_new(sizeof *image) : NULL;
    if (!image) {
        return NULL;
    }
    image->owner = source->owner;
    image->view = see_through(source, *view);
    asset_retain(&image->owner->asset);
    return asset_register(&image->asset, &image_asset_type, key, 0) ? image : NULL;
}

void picture_copy_view(Image *view, const Image *other) {
    ASSET_HOLD(view->owner, other->owner);
    view->view = other->view;
    picture_epoch++;
}
