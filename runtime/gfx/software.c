#include "gfx/software.h"

#include "gfx/gl.h"
#include "platform/process.h"
#include "platform/window.h"

#include <string.h>

enum {
    SMALLEST_CROWD = 1000,
    LARGEST_POINT = 64,
    // What two triangles cost, in pixels filled to no purpose.
    WASTE_ALLOWED = 128,
};

static bool is_software;

void software_start(void) {
    is_software = strstr(gl_renderer(), "llvmpipe") != NULL;
    if (is_software) {
        // Only there does it fill a point as a rectangle, and not as a polygon with four edges.
        window_prefer_legacy_context();
        // It allocates and frees megabytes in each frame.
        process_keep_freed_memory();
    }
}

bool software_prefers_points(const Quad *quads, uint32_t count, float scale) {
    if (count < SMALLEST_CROWD || !is_software) {
        return false;
    }
    float waste = 0;
    for (const Quad *quad = quads; quad < quads + count; quad++) {
        const Corner *corners = quad->corners;
        Corner top = {corners[1].x - corners[0].x, corners[1].y - corners[0].y};
        Corner left = {corners[2].x - corners[0].x, corners[2].y - corners[0].y};
        float side = fmaxf(fabsf(top.x) + fabsf(left.x), fabsf(top.y) + fabsf(left.y));
        float area = fabsf(top.x * left.y - top.y * left.x);
        if (quad->angle != 0) {
            side = sqrtf(corners[2].x * corners[2].x + corners[2].y * corners[2].y);
            area = fabsf(corners[2].x * corners[2].y);
        }
        if (quad->kind == QUAD_TURNED_TEXTURE || !(side * scale <= LARGEST_POINT)) {
            return false;
        }
        waste += side * side - area;
    }
    return waste * scale * scale < (float)count * WASTE_ALLOWED;
}
