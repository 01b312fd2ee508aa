#include "systems/mesh/mesh.h"

#include "base/array.h"
#include "base/error.h"
#include "base/memory.h"

enum {
    VERTEX_LIMIT = 1 << 22
};

static void free_mesh(Asset *asset) {
    Mesh *mesh = (Mesh *)asset;
    asset_release((Asset *)mesh->image);
    memory_free(mesh->map.items);
    memory_free(mesh);
}

AssetType mesh_asset_type = {.name = "mesh", .free = free_mesh};

Mesh *mesh_new(int count, MeshMode mode, Image *image) {
    if (!error_check_range("the number of vertices", count, 1, VERTEX_LIMIT)) {
        return NULL;
    }
    Mesh *mesh = memory_new(sizeof(Mesh) + (size_t)count * sizeof(MeshVertex));
    if (!mesh || !asset_register(&mesh->asset, &mesh_asset_type, NULL, 0)) {
        return NULL;
    }
    asset_add_weight(&mesh->asset, (size_t)count * sizeof(MeshVertex));
    mesh->mode = mode;
    mesh->count = (uint32_t)count;
    for (int i = 0; i < count; i++) {
        mesh->vertices[i].color = (Color){1, 1, 1, 1};
    }
    mesh_set_image(mesh, image);
    return mesh;
}

int mesh_get_vertex_count(Mesh *mesh) {
    return (int)mesh->count;
}

static bool check_index(const Mesh *mesh, double index) {
    return (index >= 1 && index <= mesh->count && index == floor(index)) ||
           error_set("the mesh has the vertices 1 to %u, not %g", mesh->count, index);
}

Status mesh_set_vertex(Mesh *mesh, int index, double x, double y, double u, double v, double r,
                       double g, double b, double a) {
    if (!check_index(mesh, index)) {
        return false;
    }
    mesh->vertices[index - 1] = (MeshVertex){x, y, u, v, {r, g, b, a}};
    return true;
}

Status mesh_get_vertex(Mesh *mesh, int index, double *x, double *y, double *u, double *v, double *r,
                       double *g, double *b, double *a) {
    if (!check_index(mesh, index)) {
        return false;
    }
    const MeshVertex *vertex = &mesh->vertices[index - 1];
    *x = vertex->x;
    *y = vertex->y;
    *u = vertex->u;
    *v = vertex->v;
    *r = vertex->color.r;
    *g = vertex->color.g;
    *b = vertex->color.b;
    *a = vertex->color.a;
    return true;
}

Status mesh_set_vertex_map(Mesh *mesh, const double *indices, size_t indices_count) {
    for (size_t i = 0; i < indices_count; i++) {
        if (!check_index(mesh, indices[i])) {
            return false;
        }
    }
    if (!ARRAY_RESERVE(mesh->map, indices_count)) {
        return false;
    }
    for (mesh->map.count = 0; mesh->map.count < indices_count; mesh->map.count++) {
        mesh->map.items[mesh->map.count] = (uint32_t)indices[mesh->map.count] - 1;
    }
    return true;
}

void mesh_set_image(Mesh *mesh, Image *image) {
    ASSET_HOLD(mesh->image, image);
}
