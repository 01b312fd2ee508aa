#include "systems/mesh.h"

#include "base/array.h"
#include "base/error.h"
#include "base/memory.h"
#include "gfx/pen.h"

enum {
    VERTEX_LIMIT = 1 << 22
};

typedef struct Vertex {
    double x, y, u, v;
    Color color;
} Vertex;

struct Mesh {
    Asset asset;
    Image *image;
    MeshMode mode;
    ARRAY(uint32_t) map;
    uint32_t count;
    Vertex vertices[];
};

static void free_mesh(Asset *asset) {
    Mesh *mesh = (Mesh *)asset;
    asset_release((Asset *)mesh->image);
    memory_free(mesh->map.items);
    memory_free(mesh);
}

AssetType mesh_asset_type = {.name = "mesh", .free = free_mesh};

Mesh *mesh_new(int count, MeshMode mode, Image *image) {
    if (count < 1 || count > VERTEX_LIMIT) {
        error_set("a mesh has from 1 to %d vertices, not %d", VERTEX_LIMIT, count);
        return NULL;
    }
    Mesh *mesh = memory_new(sizeof(Mesh) + (size_t)count * sizeof(Vertex));
    if (!mesh || !asset_register(&mesh->asset, &mesh_asset_type, NULL, 0)) {
        return NULL;
    }
    asset_add_weight(&mesh->asset, (size_t)count * sizeof(Vertex));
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
    mesh->vertices[index - 1] = (Vertex){x, y, u, v, {r, g, b, a}};
    return true;
}

Status mesh_get_vertex(Mesh *mesh, int index, double *x, double *y, double *u, double *v, double *r,
                       double *g, double *b, double *a) {
    if (!check_index(mesh, index)) {
        return false;
    }
    const Vertex *vertex = &mesh->vertices[index - 1];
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

static const Texels NO_LIMITS = {-1e9F, -1e9F, 1e9F, 1e9F};

// What all of a mesh's vertices share in one draw.
typedef struct Skin {
    Texture *texture;
    Texels limits;
    // From u and v to texels, and from the mesh's space to the quads'.
    Affine to_texels;
    Affine transform;
} Skin;

static void find_texels(const Image *image, Skin *skin) {
    Cutout cutout = picture_cut(image, NULL);
    Texels texels = cutout.texels;
    Affine to_view = {
        .a = cutout.width, .d = cutout.height, .x = -cutout.box.left, .y = -cutout.box.top};
    Affine to_texture = cutout.kind == QUAD_TURNED_TEXTURE
                            ? (Affine){.b = 1, .c = -1, .x = texels.right, .y = texels.top}
                            : affine_move(texels.left, texels.top);
    skin->texture = image->owner->patch.texture;
    skin->to_texels = affine_multiply(&to_texture, &to_view);
    // A texture of its own needs no limits, and may wrap.
    bool is_whole = image->owner == image && !image->patch.page;
    skin->limits = is_whole ? NO_LIMITS : texels;
}

static inline void add_vertex(const Mesh *mesh, uint32_t place, const Skin *skin) {
    const Vertex *vertex = &mesh->vertices[mesh->map.count ? mesh->map.items[place] : place];
    Point at = affine_apply(&skin->transform, vertex->x, vertex->y);
    Point texel = affine_apply(&skin->to_texels, vertex->u, vertex->v);
    Quad *quad = batch_next(skin->texture);
    quad->corners[0] = (Corner){(float)at.x, (float)at.y};
    quad->corners[1] = (Corner){(float)texel.x, (float)texel.y};
    quad->angle = 0;
    quad->texels = skin->limits;
    quad->tint = tint_from(vertex->color.r * pen.color.r, vertex->color.g * pen.color.g,
                           vertex->color.b * pen.color.b, vertex->color.a * pen.color.a);
    quad->kind = QUAD_VERTEX;
}

Status draw_mesh(Mesh *mesh, double x, double y, double rotation, double scale_x, double scale_y,
                 double origin_x, double origin_y) {
    if (!(mesh->image ? pen_prepare(mesh->image) : pen_check())) {
        return false;
    }
    Affine placed = pen_place((Point){x, y}, rotation, (Point){scale_x, scale_y},
                              (Point){origin_x, origin_y}, (Point){0});
    Skin skin = {batch_white(), NO_LIMITS, AFFINE_IDENTITY, placed};
    if (mesh->image) {
        find_texels(mesh->image, &skin);
    }
    Paint paint = pen.paint;
    paint.is_triangles = true;
    batch_set_paint(&paint);
    uint32_t count = mesh->map.count ? mesh->map.count : mesh->count;
    for (uint32_t last = 2; last < count; last += mesh->mode == MESH_MODE_TRIANGLES ? 3 : 1) {
        add_vertex(mesh, mesh->mode == MESH_MODE_FAN ? 0 : last - 2, &skin);
        add_vertex(mesh, last - 1, &skin);
        add_vertex(mesh, last, &skin);
    }
    pen_apply();
    return true;
}
