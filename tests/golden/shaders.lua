-- conf: { width = 320, height = 120, background = "#203040" }
-- A sprite painted by its uv, a mask image on a draw call, a shape coloured by its place, moved
-- vertices and an additive sprite; all through a screen shader that darkens the bottom.
local by_uv = cs.shader.new [[
  vec4 effect(vec4 color, Image image, vec2 uv, vec2 screen) {
    return vec4(uv, 0.5, Texel(image, uv).a);
  }]]
local masked = cs.shader.new [[
  extern Image mask;
  extern vec3 tints[2];
  vec4 effect(vec4 color, Image texture, vec2 uv, vec2 screen) {
    return vec4(mix(tints[0], tints[1], Texel(texture, uv).r), Texel(mask, uv).a);
  }]]
local by_place = cs.shader.new [[
  vec4 effect(vec4 color, Image image, vec2 uv, vec2 screen) {
    return Texel(image, uv) * color * vec4(1.0, screen.y / love_ScreenSize.y, step(160.0, screen.x), 1.0);
  }]]
local leaning = cs.shader.new [[
  uniform mat2 lean;
  vec4 position(mat4 projection, vec4 vertex) {
    return projection * vec4(lean * vertex.xy, 0.0, 1.0);
  }]]
local fading = cs.shader.new [[
  vec4 effect(vec4 color, Image image, vec2 uv, vec2 screen) {
    return vec4(Texel(image, uv).rgb * (uv.y > 0.75 ? 0.4 : 1.0), 1.0);
  }]]

function component.init(component, block)
  masked:send("mask", "fixtures/arrow.png")
  masked:send("tints", { 0, 0.5, 1 }, cg.vec3(1, 1, 0))
  leaning:send("lean", { { 1, 0.5 }, { 0, 1 } })
  cs.draw.set_screen_shader(fading)
  block:spawn { transform = { x = 36, y = 70, scale_x = 2, scale_y = 2 },
    sprite = { image = "fixtures/arrow.png", shader = by_uv } }
  block:spawn { transform = { x = 290, y = 70 }, sprite = { image = "fixtures/arrow.png", blend = "add" } }
  block:spawn { transform = { x = 298, y = 78 }, sprite = { image = "fixtures/arrow.png", blend = "add" } }
end

function component.draw()
  cs.draw.set_shader(masked)
  cs.draw.image("fixtures/quarters.png", 70, 38, 0, 8)
  cs.draw.set_shader(by_place)
  cs.draw.rectangle("fill", 140, 10, 40, 100, 12)
  cs.draw.set_shader(leaning)
  cs.draw.image("fixtures/quarters.png", 170, 40, 0, 6)
end
