extern number amount;
extern vec2 corners[2];
extern int count;
extern Image mask;

vec4 effect(vec4 color, Image image, vec2 uv, vec2 screen) {
  return Texel(mask, uv + corners[1]) * amount * float(count);
}
