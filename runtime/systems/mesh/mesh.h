#pragma once

#include "base/array.h"
#include "gfx/picture.h"

// Triangles whose vertices each have a place, a point of an image and a colour.
ASSET(Mesh, mesh);

ENGINE typedef enum MeshMode {
    MESH_MODE_FAN,
    MESH_MODE_STRIP,
    MESH_MODE_TRIANGLES,
} MeshMode;

typedef struct MeshVertex {
    double x, y, u, v;
    Color color;
} MeshVertex;

struct Mesh {
    Asset asset;
    Image *image;
    MeshMode mode;
    ARRAY(uint32_t) map;
    uint32_t count;
    MeshVertex vertices[];
};

// Makes a mesh of this many white vertices at the origin.
API Mesh *mesh_new(int count, MeshMode mode OR("fan"), Image *image OR(NULL));

// How many vertices the mesh has.
API int mesh_get_vertex_count(Mesh *mesh);

// Changes a vertex. They count from 1, and `u` and `v` go from 0 to 1 across the image.
API Status mesh_set_vertex(Mesh *mesh, int index, double x, double y, double u OR(0),
                           double v OR(0), double r OR(1), double g OR(1), double b OR(1),
                           double a OR(1));
// A vertex's place, its point of the image and its colour.
API Status mesh_get_vertex(Mesh *mesh, int index, double *x, double *y, double *u, double *v,
                           double *r, double *g, double *b, double *a);

// Sets the order in which vertices are used. An empty list means their own order.
API Status mesh_set_vertex_map(Mesh *mesh, const double *indices, size_t indices_count);

// Sets the image that covers the mesh, or none.
API void mesh_set_image(Mesh *mesh, Image *image OR(NULL));
