// One instance is one Quad of runtime/gfx/batch.h, drawn as a strip of four vertices.
layout(location = 0) in vec4 top_corners;
layout(location = 1) in vec2 bottom_left;
layout(location = 2) in vec4 texels;
layout(location = 3) in vec4 tint;
layout(location = 4) in vec2 sampler_and_kind;

uniform mat3x2 view;
uniform vec2 texel_sizes[SAMPLERS];

out vec2 uv;
flat out vec4 uv_limits;
flat out vec4 color;
flat out vec2 source;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 top_left = top_corners.xy;
    vec2 top_right = top_corners.zw;
    // Grouped so that an upright quad's corners are exact, and neighbours leave no gap.
    vec2 bottom_right = vec2(top_right.x + (bottom_left.x - top_left.x),
                             bottom_left.y + (top_right.y - top_left.y));
    vec2 top = corner.x == 0.0 ? top_left : top_right;
    vec2 bottom = corner.x == 0.0 ? bottom_left : bottom_right;
    gl_Position = vec4(view * vec3(corner.y == 0.0 ? top : bottom, 1.0), 0.0, 1.0);

    vec2 texel_size = texel_sizes[SAMPLERS == 1 ? 0 : int(sampler_and_kind.x)];
    vec2 middle = (texels.xy + texels.zw) / 2.0;
    uv = mix(texels.xy, texels.zw, corner) * texel_size;
    uv_limits = vec4(min(texels.xy + 0.5, middle), max(texels.zw - 0.5, middle)) * texel_size.xyxy;
    color = vec4(tint.rgb / 255.0, 1.0) * (tint.a / 255.0);
    source = sampler_and_kind;
}
