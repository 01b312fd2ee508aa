uniform sampler2D cg_textures[CG_SAMPLERS];

out vec4 cg_pixel;

#if CG_CUSTOM
vec4 cg_shade(vec2 at) {
    vec2 share = (gl_FragCoord.xy - cg_viewport.xy) / cg_viewport.zw;
    vec2 place = vec2(share.x, cg_screen.z > 0.0 ? share.y : 1.0 - share.y) * cg_screen.xy;
    vec4 result = clamp(effect(cg_straighten(cg_color), cg_textures[0], at, place), 0.0, 1.0);
    return vec4(result.rgb * result.a, result.a);
}
#else
// GLSL 3.30 takes only a constant as an index into samplers.
#define TRY(index) if (cg_source.x == float(index)) { return texture(cg_textures[index], at); }

vec4 cg_sample(vec2 at) {
#if CG_SAMPLERS > 1
    TRY(1)
#endif
#if CG_SAMPLERS > 2
    TRY(2) TRY(3)
#endif
#if CG_SAMPLERS > 4
    TRY(4) TRY(5) TRY(6) TRY(7) TRY(8) TRY(9) TRY(10) TRY(11) TRY(12) TRY(13) TRY(14) TRY(15)
#endif
    return texture(cg_textures[0], at);
}

vec4 cg_shade(vec2 at) {
    vec4 texel = cg_sample(at);
    return cg_source.y >= CG_SOLID ? cg_color : texel * cg_color;
}
#endif

#if CG_FULL
// How much of this pixel a shape covers.
float cg_coverage() {
    vec2 outside = abs(cg_uv) - cg_limits.xy + cg_limits.z;
    float gap = length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - cg_limits.z;
    float pixel_size = max(length(vec2(dFdx(gap), dFdy(gap))), 1e-20);
    if (cg_source.y >= CG_ROUND) {
        vec2 within = clamp(0.5 - vec2(gap, gap + cg_limits.w) / pixel_size, 0.0, 1.0);
        within = cg_source.y == CG_ROUND ? step(0.5, within) : within;
        return within.x - within.y;
    }
    if (cg_source.y == CG_STRIP && cg_limits.z > 0.0) {
        return clamp(cg_limits.w + 0.5 - abs(cg_uv.y), 0.0, min(2.0 * cg_limits.w, 1.0));
    }
    return 1.0;
}
#endif

void main() {
#if CG_POINTS
    vec2 place = mat2(cg_to_quad.xy, cg_to_quad.zw) * (gl_FragCoord.xy - cg_first_corner);
    if (!all(lessThan(abs(place - 0.5), vec2(0.5)))) {
        discard;
    }
    vec2 cg_uv = cg_uv_box.xy + place * cg_uv_box.zw;
#endif
    // Staying half a texel inside the quad's region keeps its neighbours in a sheet from showing.
    vec2 at = clamp(cg_uv, cg_limits.xy, cg_limits.zw);
#if CG_FULL
    float coverage = cg_coverage();
    coverage = cg_screen.w == CG_FINISH_HARD ? step(0.5, coverage) : coverage;
    cg_pixel = cg_shade(cg_source.y >= CG_SOLID ? cg_uv : at) * coverage;
    if (coverage == 0.0 || (cg_screen.w == CG_FINISH_MASK && cg_pixel.a < 0.5 * cg_color.a)) {
        discard;
    }
    if (cg_screen.w == CG_FINISH_ON_WHITE) {
        cg_pixel += 1.0 - cg_pixel.a;
    }
#else
    cg_pixel = cg_shade(at);
#endif
}
