#include "systems/mesh/render.h"

#include "gfx/batch.h"
#include "gfx/pen.h"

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
    const MeshVertex *vertex = &mesh->vertices[mesh->map.count ? mesh->map.items[place] : place];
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
