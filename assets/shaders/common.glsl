// Comes before a script's shader, which comes before quad.vert or quad.frag. The engine's own
// global names start with cg_, to leave the rest to scripts.

// The QuadKind of runtime/gfx/quad.h.
const float CG_TEXTURED = 0.0;
const float CG_TURNED_TEXTURE = 1.0;
const float CG_VERTEX = 2.0;
const float CG_SOLID = 3.0;
const float CG_STRIP = 4.0;
const float CG_ROUND = 5.0;
const float CG_SOFT_ROUND = 6.0;

// The surface's left, bottom, width and height, in OpenGL's pixels.
uniform vec4 cg_viewport;
// Its width and height in the scripts' units; 1 if its top is OpenGL's first row, or else -1;
// and the Finish of runtime/gfx/submit.c.
uniform vec4 cg_screen;
const float CG_FINISH_MASK = 1.0;
const float CG_FINISH_HARD = 2.0;
const float CG_FINISH_ON_WHITE = 3.0;

#ifdef VERTEX
#define varying out
#else
#define varying in
#endif

// Where sampling stops, or for a shape its measures.
flat varying vec4 cg_limits;
// Premultiplied.
#if CG_FULL
varying vec4 cg_color;
#else
flat varying vec4 cg_color;
#endif
// The sampler and the kind.
flat varying vec2 cg_source;

#if CG_POINTS
// From a pixel's place in the window to its place in the quad, from 0 to 1.
flat varying vec4 cg_to_quad;
flat varying vec2 cg_first_corner;
flat varying vec4 cg_uv_box;
#else
varying vec2 cg_uv;
#endif

#if CG_CUSTOM
// The names that LOVE has. Scripts see colours that are not premultiplied.
#define Image sampler2D
#define extern uniform
#define number float
#define love_ScreenSize cg_screen
#define texture2D Texel

vec4 cg_straighten(vec4 color) {
    return color.a > 0.0 ? vec4(color.rgb / color.a, color.a) : color;
}

vec4 Texel(sampler2D image, vec2 uv) {
    return cg_straighten(texture(image, uv));
}
#endif
