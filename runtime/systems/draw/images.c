#include "systems/draw/images.h"

#include "base/error.h"
#include "gfx/outline.h"
#include "gfx/pen.h"

static inline Quad *add_cutout(const Cutout *cutout) {
    Quad *quad = batch_next(cutout->texture);
    quad->texels = cutout->texels;
    quad->tint = pen.tint;
    quad->kind = cutout->kind;
    return quad;
}

static inline void draw_cutout(const Cutout *cutout, Point place, double rotation, Point scale,
                               Point origin) {
    if (!cutout->texture) {
        return;
    }
    const Box *box = &cutout->box;
    Float4 placed = {(float)(box->left - origin.x), (float)(box->top - origin.y),
                     (float)(box->right - box->left), (float)(box->bottom - box->top)};
    Outline outline = outline_of(&pen.transform, affine_only_moves(&pen.transform), place, rotation,
                                 scale, placed);
    quad_set_outline(add_cutout(cutout), &outline);
}

Status draw_image(Image *image, double x, double y, double rotation, double scale_x, double scale_y,
                  double origin_x, double origin_y, double shear_x, double shear_y) {
    if (!pen_prepare(image)) {
        return false;
    }
    Point scale = {scale_x, isnan(scale_y) ? scale_x : scale_y};
    Cutout cutout = picture_cut(image, NULL);
    if (shear_x == 0 && shear_y == 0) {
        draw_cutout(&cutout, (Point){x, y}, rotation, scale, (Point){origin_x, origin_y});
    } else if (cutout.texture) {
        Affine placed = pen_place((Point){x, y}, rotation, scale, (Point){origin_x, origin_y},
                                  (Point){shear_x, shear_y});
        quad_place(add_cutout(&cutout), &placed, cutout.box);
    }
    return true;
}

Status draw_region(Image *image, double left, double top, double width, double height, double x,
                   double y, double rotation, double scale_x, double scale_y, double origin_x,
                   double origin_y) {
    if (!pen_prepare(image)) {
        return false;
    }
    Point scale = {scale_x, isnan(scale_y) ? scale_x : scale_y};
    Cutout cutout = picture_cut(image, (double[]){left, top, width, height});
    draw_cutout(&cutout, (Point){x, y}, rotation, scale, (Point){origin_x, origin_y});
    return true;
}

// The four cuts along one axis of a nine-slice, in the image and where it is drawn.
typedef struct Slices {
    double source[4];
    double target[4];
} Slices;

static Slices slice(double size, double near, double far, double start, double length) {
    // Borders that do not fit shrink together.
    double squeeze = near + far > length ? length / (near + far) : 1;
    return (Slices){
        {0, near, size - far, size},
        {start, start + near * squeeze, start + length - far * squeeze, start + length}};
}

// Where a distance into the slice `index` of the image is drawn.
static double stretch(const Slices *slices, int index, double distance) {
    double share = distance / (slices->source[index + 1] - slices->source[index]);
    return slices->target[index] * (1 - share) + slices->target[index + 1] * share;
}

Status draw_nine_slice(Image *image, double x, double y, double width, double height, double left,
                       double top, double right, double bottom) {
    top = isnan(top) ? left : top;
    right = isnan(right) ? left : right;
    bottom = isnan(bottom) ? top : bottom;
    const PictureView *view = &image->view;
    if (fmin(fmin(left, top), fmin(right, bottom)) < 0 || left + right > view->full_width ||
        top + bottom > view->full_height) {
        return error_set("the borders do not fit in the image of %d x %d pixels", view->full_width,
                         view->full_height);
    }
    if (!pen_prepare(image)) {
        return false;
    }
    Slices across = slice(view->full_width, left, right, x, fmax(width, 0));
    Slices down = slice(view->full_height, top, bottom, y, fmax(height, 0));
    for (int i = 0; i < 9; i++) {
        int column = i % 3;
        int row = i / 3;
        Cutout cutout =
            picture_cut(image, (double[]){across.source[column], down.source[row],
                                          across.source[column + 1] - across.source[column],
                                          down.source[row + 1] - down.source[row]});
        if (cutout.texture) {
            Box box = {
                stretch(&across, column, cutout.box.left), stretch(&down, row, cutout.box.top),
                stretch(&across, column, cutout.box.right), stretch(&down, row, cutout.box.bottom)};
            quad_place(add_cutout(&cutout), &pen.transform, box);
        }
    }
    return true;
}
