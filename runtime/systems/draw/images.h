#pragma once

#include "gfx/picture.h"

// Draws an image or a canvas. The origin is the point of it that lands on x, y, and that it is
// turned, scaled and sheared about.
API Status draw_image(Image *image, double x OR(0), double y OR(0), double rotation OR(0),
                      double scale_x OR(1), double scale_y OR(NAN), double origin_x OR(0),
                      double origin_y OR(0), double shear_x OR(0), double shear_y OR(0));

// Draws a rectangle of an image, which repeats beyond its edges if it wraps.
API Status draw_region(Image *image, double left, double top, double width, double height,
                       double x OR(0), double y OR(0), double rotation OR(0), double scale_x OR(1),
                       double scale_y OR(NAN), double origin_x OR(0), double origin_y OR(0));

// Stretches an image over a rectangle, while its borders keep their thickness.
API Status draw_nine_slice(Image *image, double x, double y, double width, double height,
                           double left, double top OR(NAN), double right OR(NAN),
                           double bottom OR(NAN));
