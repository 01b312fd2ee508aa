local t = require("lib.spec")

local WHITE, QUARTERS = "fixtures/white.png", "fixtures/quarters.png"

local function hex(pixels, x, y)
  return cg.color(pixels:get_pixel(x, y)):to_hex()
end

local function painted(action, size)
  local canvas = cs.canvas.new(size or 16, size or 16)
  canvas:render_to(action)
  return canvas:to_pixels()
end

t.test("state is reset for each callback, and pop brings it back", function(stage)
  local seen
  stage:spawn { probe = { hooks = { draw = function()
    cs.draw.set_color(1, 0, 0)
    cs.draw.set_blend_mode("add")
    cs.draw.set_scissor(0, 0, 1, 1)
    cs.draw.push("all")
    cs.draw.set_canvas(cs.canvas.new(4, 4))
  end } } }
  t.in_draw(function()
    cs.draw.push("all")
    cs.draw.set_line_width(9)
    cs.draw.translate(5, 5)
    cs.draw.pop()
    cs.draw.rectangle("fill", 8, 8, 2, 2)
    seen = { cs.draw.get_blend_mode(), cs.draw.get_line_width(), hex(cs.draw.capture(), 8, 8) }
    t.raises(cs.draw.pop, "more pops than pushes")
    t.raises(function() for _ = 1, 200 do cs.draw.push() end end, "limit of 128")
  end)
  t.equal(seen, { "alpha", 1, "#ffffff" })
end)

t.test("points map between a block's space and the screen", function(stage)
  local seen
  stage:spawn { transform = { x = 100 }, camera = { zoom = 2 }, probe = { hooks = { draw = function()
    cs.draw.translate(1, 2)
    seen = { { cs.draw.transform_point(0, 0) }, { cs.draw.inverse_transform_point(32, 24) } }
  end } } }
  t.step()
  t.equal(seen, { { 34, 28 }, { -1, -2 } })
end)

t.test("a canvas keeps half-clear colours, and draws like what was drawn on it", function()
  local canvas = cs.canvas.new(4, 4)
  canvas:render_to(function()
    cs.draw.set_color(1, 0, 0, 0.5)
    cs.draw.rectangle("fill", 0, 0, 4, 1)
  end)
  t.equal({ hex(canvas:to_pixels(), 0, 0), hex(canvas:to_pixels(), 0, 3) }, { "#ff000080", "#00000000" })
  t.equal(hex(painted(function()
    cs.draw.clear(1, 1, 1)
    cs.draw.image(canvas)
  end), 0, 0), "#ff7f7f")
  t.raises(function() canvas:render_to(cs.draw.image, canvas) end, "while it is drawn on")
  t.raises(function() cs.draw.set_canvas(WHITE) end, "not a canvas")
  t.raises(function() cs.canvas.new(0, 1e6) end, "limit")
  t.raises(function() cs.draw.circle("fill", 0, 0, 1) end, "only works inside")
end)

t.test("changing or dropping an image leaves what was queued with it as it was", function()
  local pixels = cs.pixels.new(2, 2)
  local result = painted(function()
    local image = cs.image.new(pixels)
    for x, color in ipairs { "#ff0000", "#00ff00" } do
      pixels:map(function() return color end)
      image:replace_pixels(pixels)
      cs.draw.image(image, x * 2, 0)
    end
    image.filter = "nearest"
    cs.draw.image(cs.image.new(pixels), 8, 0)
    collectgarbage()
    cs.image.new(cs.pixels.new(2, 2))
  end)
  t.equal({ hex(result, 2, 0), hex(result, 4, 0), hex(result, 8, 0) }, { "#ff0000", "#00ff00", "#00ff00" })
end)

t.test("resting sprites follow their image when it moves or goes in mid-frame", function(stage)
  local pixels = cs.pixels.load(QUARTERS)
  local action = function() end
  stage:spawn { probe = { hooks = { draw = function() action() end } } }
  local sprite = stage:spawn { sprite = { image = cs.image.new(pixels), pivot = { 0, 0 } } }.sprite
  for _, change in ipairs {
    function() sprite.image.wrap = "repeat" end,
    function()
      sprite.image = cs.image.new(pixels)
      collectgarbage()
      cs.canvas.new(1, 1)
    end,
  } do
    action = function() end
    t.step(30)
    action = change
    t.in_draw(function() t.equal(hex(cs.draw.capture(), 6, 1), "#00ff00") end)
  end
end)

t.test("unused canvases and pixels are freed without the script's help", function()
  local before, most = cs.debug.stats().native_bytes, 0
  for _ = 1, 300 do
    cs.canvas.new(512, 512)
    cs.pixels.new(512, 512)
    most = math.max(most, cs.debug.stats().native_bytes - before)
  end
  assert(most < 40e6, most)
end)

t.test("a file's image keeps its settings while it is unused", function()
  cs.image.load("fixtures/quarters.gif").wrap = "mirror"
  collectgarbage()
  t.step(610)
  t.equal(cs.image.load("fixtures/quarters.gif").wrap, "mirror")
  t.raises(function() cs.image.replace_pixels(WHITE, cs.pixels.new(1, 1)) end, "cs.image.new")
end)

t.test("pixels are read, written, pasted, encoded and saved", function()
  local pixels = cs.pixels.new(3, 2)
  pixels:set_pixel(2, 1, 0.2, 0.4, 0.6, 0.8)
  pixels:paste(cs.pixels.load(QUARTERS), -3, -7, 0, 0, 5, 8)
  local copy = cs.pixels.decode(pixels:encode())
  t.equal({ copy.width, hex(copy, 2, 1), hex(copy, 0, 0), hex(copy, 1, 0), hex(copy, 2, 0) },
    { 3, "#336699cc", "#0000ff", "#ffffff", "#00000000" })
  local file = assert(io.open(assert(pixels:save("shots/one.png")), "rb"))
  t.equal(file:read("*a"), pixels:encode())
  file:close()
  t.contains(select(2, pixels:save("../out.png")), "in the save folder")
  t.raises(function() pixels:get_pixel(3, 0) end, "outside")
  t.raises(function() cs.pixels.decode("junk") end, "not a PNG")
end)

t.test("random concave polygons cover each pixel inside them exactly once", function()
  math.randomseed(3)
  for _ = 1, 30 do
    local points, count, way = {}, math.random(5, 60), math.random(0, 1) * 2 - 1
    for i = 1, count do
      local angle, radius = way * i / count * 2 * math.pi, 3 + math.random() * 20
      points[2 * i - 1], points[2 * i] = 24 + math.cos(angle) * radius, 24 + math.sin(angle) * radius
    end
    local pixels = painted(function()
      cs.draw.set_color(1, 1, 1, 0.5)
      cs.draw.polygon("fill", points)
    end, 48)
    local wrong = 0
    pixels:map(function(x, y, _, _, _, alpha)
      local is_inside = false
      for i = 1, count do
        local j = i % count + 1
        local x1, y1, x2, y2 = points[2 * i - 1], points[2 * i], points[2 * j - 1], points[2 * j]
        if (y1 > y + 0.5) ~= (y2 > y + 0.5) and x + 0.5 < x1 + (y + 0.5 - y1) / (y2 - y1) * (x2 - x1) then
          is_inside = not is_inside
        end
      end
      wrong = wrong + (math.abs(alpha - (is_inside and 0.5 or 0)) > 0.1 and 1 or 0)
      return 0, 0, 0
    end)
    -- A pixel's centre may lie on an edge, to within the rasterizer's precision.
    assert(wrong <= 4, wrong)
  end
end)

t.test("odd numbers draw something or nothing, and bad ones raise", function()
  local mesh = cs.mesh.new(3, "triangles", WHITE)
  painted(function()
    for _, n in ipairs { 0, -5, 1e-300, 1e9, 1e308, -1e308 } do
      for _, mode in ipairs { "fill", "line" } do
        cs.draw.rectangle(mode, n, 0, n, 4, n)
        cs.draw.ellipse(mode, 0, 0, n, 3, n)
        cs.draw.circle(mode, n, n, n)
        cs.draw.arc(mode, 0, 0, n, n, -n, n)
        cs.draw.polygon(mode, 0, 0, n, n, 0, n, n, 0, 0, 0)
      end
      cs.draw.line(n, n, n, n, -n, 1)
      cs.draw.nine_slice(QUARTERS, n, n, n, n, 2)
      cs.draw.region(QUARTERS, n, n, n, n, n, n, n, n)
      cs.draw.mesh(mesh, n, n, n, n)
      cs.draw.set_scissor(n, n, math.abs(n), 5)
      cs.draw.set_line_width(math.abs(n))
      cs.draw.scale(n + 1)
    end
    t.raises(function() cs.draw.circle("filled", 0, 0, 1) end, "did you mean 'fill'")
    t.raises(function() cs.draw.line(1, 2, 3) end, "x and y for each")
    t.raises(function() cs.draw.rectangle("fill", 0, 0 / 0, 1, 1) end, "y must be a finite number")
    t.raises(function() cs.draw.nine_slice(WHITE, 0, 0, 9, 9, 3) end, "borders do not fit")
    t.raises(function() mesh:set_vertex_map { 4 } end, "vertices 1 to 3")
    t.raises(function() cs.image.load(WHITE):region(2, 2, 3, 3) end, "not within")
  end)
end)

t.test("images, shapes and text share a draw call, and so do like-minded callbacks", function(stage)
  local hooks = { draw = function()
    cs.draw.set_blend_mode("add")
    cs.draw.image(WHITE)
    cs.draw.circle("line", 5, 5, 5)
    cs.draw.text("a")
    cs.draw.image(QUARTERS)
  end }
  for _ = 1, 50 do
    stage:spawn { probe = { hooks = hooks }, sprite = { image = WHITE, blend = "add" } }
  end
  t.step(2)
  t.equal(cs.debug.stats().draw_calls, 1)
end)

t.test("uniforms are checked, and each draw gets the value of its time", function()
  local shader = cs.shader.new [[
    extern vec4 tint; extern bool is_on; extern number unused;
    vec4 effect(vec4 color, Image image, vec2 uv, vec2 screen) { return is_on ? tint : color; }]]
  local pixels = painted(function()
    cs.draw.set_shader(shader)
    shader:send("is_on", true)
    shader:send("unused", 1)
    for x, tint in ipairs { "#ff0000", { 0, 1, 0, 1 }, cg.color(0, 0, 1) } do
      shader:send("tint", tint)
      cs.draw.rectangle("fill", x, 0, 1, 1)
    end
  end)
  t.equal({ hex(pixels, 1, 0), hex(pixels, 2, 0), hex(pixels, 3, 0) }, { "#ff0000", "#00ff00", "#0000ff" })
  t.raises(function() shader:send("tnit", 1) end, "no uniform 'tnit'", "did you mean 'tint'")
  t.raises(function() shader:send("tint", 1, 2) end, "takes 1 x 4 numbers")
  t.raises(function() shader:send("tint", WHITE) end, "not an image")
  t.raises(function() shader:send("tint", print) end, "can't be set to")
  t.raises(function() cs.shader.new("void main() {}") end, "needs vec4 effect")
end)
