uniform sampler2D textures[SAMPLERS];

flat in vec4 uv_limits;
flat in vec4 color;
flat in vec2 source;

#if POINTS
flat in vec4 to_quad;
flat in vec2 first_corner;
flat in vec4 uv_box;
#else
in vec2 uv;
#endif

out vec4 pixel;

const float QUAD_SOLID = 1.0;

// GLSL 3.30 takes only a constant as an index into samplers.
#define TRY(index) if (source.x == float(index)) { return texture(textures[index], at); }

vec4 sample_at(vec2 at) {
#if SAMPLERS > 1
    TRY(1)
#endif
#if SAMPLERS > 2
    TRY(2) TRY(3)
#endif
#if SAMPLERS > 4
    TRY(4) TRY(5) TRY(6) TRY(7) TRY(8) TRY(9) TRY(10) TRY(11) TRY(12) TRY(13) TRY(14) TRY(15)
#endif
    return texture(textures[0], at);
}

void main() {
#if POINTS
    vec2 place = mat2(to_quad.xy, to_quad.zw) * (gl_FragCoord.xy - first_corner);
    if (!all(lessThan(abs(place - 0.5), vec2(0.5)))) {
        discard;
    }
    vec2 uv = uv_box.xy + place * uv_box.zw;
#endif
    // Staying half a texel inside the quad's region keeps its neighbours in a sheet from showing.
    vec4 texel = sample_at(clamp(uv, uv_limits.xy, uv_limits.zw));
    pixel = source.y == QUAD_SOLID ? color : texel * color;
}
