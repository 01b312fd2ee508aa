// Draws each Quad of runtime/gfx/quad.h as an instance of four vertices or, with POINTS, as one
// point that covers it. runtime/gfx/software.h says why.
layout(location = 0) in vec4 two_corners;
layout(location = 1) in vec3 corner_and_angle;
layout(location = 2) in vec4 texels;
layout(location = 3) in vec4 tint;
layout(location = 4) in vec2 sampler_and_kind;

uniform mat3x2 view;
uniform vec2 texel_sizes[SAMPLERS];

flat out vec4 uv_limits;
flat out vec4 color;
flat out vec2 source;

#if POINTS
// Left, bottom, width and height, in pixels.
uniform vec4 viewport;
// From a pixel's place in the window to its place in the quad, from 0 to 1.
flat out vec4 to_quad;
flat out vec2 first_corner;
flat out vec4 uv_box;
#else
out vec2 uv;
#endif

// The cosine and the sine, by Taylor's series: some GPUs' own are off by a thousandth.
vec2 direction_of(float angle) {
    const float QUARTER_TURN = 1.5707964;
    float complement = QUARTER_TURN - abs(angle);
    vec2 x = vec2(complement, sign(angle) * (QUARTER_TURN - abs(complement)));
    vec2 square = x * x;
    vec2 sum = 1.0 / 362880.0 - square / 39916800.0;
    sum = sum * square - 1.0 / 5040.0;
    sum = sum * square + 1.0 / 120.0;
    sum = sum * square - 1.0 / 6.0;
    return x + x * square * sum;
}

void main() {
    vec2 top_left = two_corners.xy;
    vec2 top_right = two_corners.zw;
    vec2 bottom_left = corner_and_angle.xy;
    if (corner_and_angle.z != 0.0) {
        vec2 across = direction_of(corner_and_angle.z);
        vec2 down = vec2(-across.y, across.x);
        top_left += across * two_corners.z + down * two_corners.w;
        top_right = top_left + across * corner_and_angle.x;
        bottom_left = top_left + down * corner_and_angle.y;
    }

    vec2 texel_size = texel_sizes[SAMPLERS == 1 ? 0 : int(sampler_and_kind.x)];
    vec2 middle = (texels.xy + texels.zw) / 2.0;
    uv_limits = vec4(min(texels.xy + 0.5, middle), max(texels.zw - 0.5, middle)) * texel_size.xyxy;
    color = vec4(tint.rgb / 255.0, 1.0) * (tint.a / 255.0);
    source = sampler_and_kind;

#if POINTS
    vec2 half_size = viewport.zw / 2.0;
    vec2 origin = (view * vec3(top_left, 1.0) + 1.0) * half_size;
    vec2 top_edge = view * vec3(top_right - top_left, 0.0) * half_size;
    vec2 left_edge = view * vec3(bottom_left - top_left, 0.0) * half_size;
    // A point is dropped whole if its centre is outside the viewport.
    vec2 low = max(origin + min(top_edge, 0.0) + min(left_edge, 0.0), 0.0);
    vec2 high = min(origin + max(top_edge, 0.0) + max(left_edge, 0.0), viewport.zw);
    gl_Position = vec4((low + high) / viewport.zw - 1.0, 0.0, 1.0);
    gl_PointSize = max(high.x - low.x, high.y - low.y) + 0.125;
    mat2 inverted = inverse(mat2(top_edge, left_edge));
    to_quad = vec4(inverted[0], inverted[1]);
    // The nudge gives a pixel on an edge to just one of two neighbours.
    first_corner = viewport.xy + origin - 1.0 / 1024.0;
    uv_box = vec4(texels.xy, texels.zw - texels.xy) * texel_size.xyxy;
#else
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    // Grouped so that an upright quad's corners are exact, and neighbours leave no gap.
    vec2 bottom_right = vec2(top_right.x + (bottom_left.x - top_left.x),
                             bottom_left.y + (top_right.y - top_left.y));
    vec2 top = corner.x == 0.0 ? top_left : top_right;
    vec2 bottom = corner.x == 0.0 ? bottom_left : bottom_right;
    gl_Position = vec4(view * vec3(corner.y == 0.0 ? top : bottom, 1.0), 0.0, 1.0);
    uv = mix(texels.xy, texels.zw, corner) * texel_size;
#endif
}
