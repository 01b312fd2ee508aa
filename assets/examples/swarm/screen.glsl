// Bends the picture at a nova's front, parts its colours at the edges, and reddens it after a hit.
extern vec2 wave_center;
extern number wave_radius;
extern number wave_strength;
extern number pain;

vec4 effect(vec4 color, Image image, vec2 uv, vec2 screen) {
  vec2 outward = screen - wave_center;
  number past_front = (length(outward) - wave_radius) / 46.0;
  number ring = wave_strength * exp(-past_front * past_front);
  vec2 bend = outward / max(length(outward), 1.0) * ring * past_front * 70.0 / love_ScreenSize.xy;

  vec2 from_middle = uv - 0.5;
  number edge = dot(from_middle, from_middle) * 2.0;
  vec2 fringe = from_middle * (edge * 0.0016 + pain * 0.02) + bend * 0.2;
  vec2 place = uv - bend;
  vec3 light = vec3(Texel(image, place + fringe).r, Texel(image, place).g, Texel(image, place - fringe).b);

  light += vec3(0.1, 0.45, 0.7) * ring * ring;
  light = light * (1.0 - edge * 0.3) + vec3(0.7, 0.0, 0.12) * pain * edge;
  return vec4(light, 1.0);
}
