// Turns a mesh into triangles for the batch.
#pragma once

#include "systems/mesh/mesh.h"

// Draws a mesh, as `image` does an image.
API Status draw_mesh(Mesh *mesh, double x OR(0), double y OR(0), double rotation OR(0),
                     double scale_x OR(1), double scale_y OR(NAN), double origin_x OR(0),
                     double origin_y OR(0));
