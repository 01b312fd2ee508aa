// Draws each Quad of runtime/gfx/quad.h as an instance of four vertices or, with CG_POINTS, as one
// point that covers it. runtime/gfx/software.h says why.
layout(location = 0) in vec4 cg_two_corners;
layout(location = 1) in vec3 cg_corner_and_angle;
layout(location = 2) in vec4 cg_texels;
layout(location = 3) in vec4 cg_tint;
layout(location = 4) in vec2 cg_sampler_and_kind;

uniform mat3x2 cg_view;
uniform vec2 cg_texel_sizes[CG_SAMPLERS];

// The cosine and the sine, by Taylor's series: some GPUs' own are off by a thousandth.
vec2 cg_direction_of(float angle) {
    const float quarter_turn = 1.5707964;
    float complement = quarter_turn - abs(angle);
    vec2 x = vec2(complement, sign(angle) * (quarter_turn - abs(complement)));
    vec2 square = x * x;
    vec2 sum = 1.0 / 362880.0 - square / 39916800.0;
    sum = sum * square - 1.0 / 5040.0;
    sum = sum * square + 1.0 / 120.0;
    sum = sum * square - 1.0 / 6.0;
    return x + x * square * sum;
}

#if CG_POINTS
void cg_place_point(vec2 top_left, vec2 top_right, vec2 bottom_left, vec2 texel_size) {
    vec2 half_size = cg_viewport.zw / 2.0;
    vec2 origin = (cg_view * vec3(top_left, 1.0) + 1.0) * half_size;
    vec2 top_edge = cg_view * vec3(top_right - top_left, 0.0) * half_size;
    vec2 left_edge = cg_view * vec3(bottom_left - top_left, 0.0) * half_size;
    // A point is dropped whole if its centre is outside the viewport.
    vec2 low = max(origin + min(top_edge, 0.0) + min(left_edge, 0.0), 0.0);
    vec2 high = min(origin + max(top_edge, 0.0) + max(left_edge, 0.0), cg_viewport.zw);
    // In whole pixels, so that every rule for filling points fills the same ones.
    vec2 first = floor(low + 0.49);
    vec2 counts = floor(high + 0.51) - first;
    gl_PointSize = max(max(counts.x, counts.y), 1.0);
    vec2 centre = first + gl_PointSize / 2.0 - floor((gl_PointSize - counts) / 2.0) - 1.0 / 64.0;
    gl_Position = vec4(centre / half_size - 1.0, 0.0, 1.0);
    mat2 inverted = inverse(mat2(top_edge, left_edge));
    cg_to_quad = vec4(inverted[0], inverted[1]);
    // The nudge gives a pixel on an edge to just one of two neighbours.
    cg_first_corner = cg_viewport.xy + origin - 1.0 / 1024.0;
    cg_uv_box = vec4(cg_texels.xy, cg_texels.zw - cg_texels.xy) * texel_size.xyxy;
}
#else
void cg_place_vertex(vec2 top_left, vec2 top_right, vec2 bottom_left, vec2 texel_size) {
    float kind = cg_sampler_and_kind.y;
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    // Grouped so that an upright quad's corners are exact, and neighbours leave no gap.
    vec2 bottom_right = vec2(top_right.x + (bottom_left.x - top_left.x),
                             bottom_left.y + (top_right.y - top_left.y));
    vec2 texture_corner = kind == CG_TURNED_TEXTURE ? vec2(1.0 - corner.y, corner.x) : corner;
    cg_uv = mix(cg_texels.xy, cg_texels.zw, texture_corner) * texel_size;
    vec2 growth = vec2(0.0);
#if CG_FULL
    if (kind == CG_VERTEX) {
        corner = vec2(0.0);
        cg_uv = top_right * texel_size;
    } else if (kind == CG_STRIP) {
        bottom_right = cg_texels.xy;
        cg_uv = vec2(0.0, (corner.y * 2.0 - 1.0) * cg_texels.z);
    } else if (kind >= CG_ROUND) {
        vec2 across = top_right - top_left;
        vec2 down = bottom_left - top_left;
        vec2 pixels = vec2(length(cg_view * vec3(across, 0.0) * cg_viewport.zw),
                           length(cg_view * vec3(down, 0.0) * cg_viewport.zw)) / 2.0;
        vec2 margin = (corner * 2.0 - 1.0) / pixels;
        growth = across * margin.x + down * margin.y;
        cg_uv = ((corner + margin) * 2.0 - 1.0) * cg_texels.xy;
    } else if (kind == CG_SOLID) {
        cg_uv = corner;
    }
    if (kind >= CG_SOLID) {
        cg_limits = cg_texels;
    }
#endif
    vec2 top = corner.x == 0.0 ? top_left : top_right;
    vec2 bottom = corner.x == 0.0 ? bottom_left : bottom_right;
    vec2 place = (corner.y == 0.0 ? top : bottom) + growth;
#if CG_CUSTOM
    mat4 projection = mat4(cg_view[0], 0, 0, cg_view[1], 0, 0, 0, 0, 1, 0, cg_view[2], 0, 1);
    gl_Position = position(projection, vec4(place, 0.0, 1.0));
#else
    gl_Position = vec4(cg_view * vec3(place, 1.0), 0.0, 1.0);
#endif
}
#endif

void main() {
    vec2 top_left = cg_two_corners.xy;
    vec2 top_right = cg_two_corners.zw;
    vec2 bottom_left = cg_corner_and_angle.xy;
    if (cg_corner_and_angle.z != 0.0) {
        vec2 across = cg_direction_of(cg_corner_and_angle.z);
        vec2 down = vec2(-across.y, across.x);
        top_left += across * cg_two_corners.z + down * cg_two_corners.w;
        top_right = top_left + across * cg_corner_and_angle.x;
        bottom_left = top_left + down * cg_corner_and_angle.y;
    }

    vec2 texel_size = cg_texel_sizes[CG_SAMPLERS == 1 ? 0 : int(cg_sampler_and_kind.x)];
    vec2 middle = (cg_texels.xy + cg_texels.zw) / 2.0;
    cg_limits = vec4(min(cg_texels.xy + 0.5, middle), max(cg_texels.zw - 0.5, middle)) * texel_size.xyxy;
    cg_color = vec4(cg_tint.rgb / 255.0, 1.0) * (cg_tint.a / 255.0);
    cg_source = cg_sampler_and_kind;
#if CG_POINTS
    cg_place_point(top_left, top_right, bottom_left, texel_size);
#else
    cg_place_vertex(top_left, top_right, bottom_left, texel_size);
#endif
}
