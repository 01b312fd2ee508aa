local desktop = require("desktop")
local pictures = require("pictures")
local t = require("cases")

local EFFECT = "vec4 effect(vec4 color, Image image, vec2 uv, vec2 screen) {\n  return %s;\n}\n"

local function load_shader(source)
  return t.play { ["main.lua"] = "\ncs.shader.load('fx/glow.glsl')", ["fx/glow.glsl"] = source }
end

t.test("a shader's error gives its file and line", function()
  t.fails(load_shader("// glow\n\n" .. EFFECT:format("colour")), "main.lua:2:", "fx/glow.glsl:4:", "colour")
  t.fails(load_shader("vec4 effect(vec4 color) { return color; }"), "fx/glow.glsl", "check the parameters")
end)

t.test("a shader may have a BOM, CRLF, a #version and any comments", function()
  local source = "\239\187\191#version 120\n/* größe\n*/ // path\\\n" .. EFFECT
  t.succeeds(load_shader((source:format("color"):gsub("\n", "\r\n"))))
  t.fails(load_shader((source:format("colour"):gsub("\n", "\r\n"))), "fx/glow.glsl:5:")
end)

-- Pans slowly over tiles cut from one sheet. Each frame must be the first one moved by whole
-- pixels, and hold only the tiles' own colours.
local PAN = [[
local first, frames = nil, 0
function component.init(component, block)
  for i = 0, 119 do
    block:spawn { transform = { x = i % 20 * 4, y = math.floor(i / 20) * 4 },
      sprite = { image = "quarters.png", region = i % 3 == 0 and { 4, 0, 4, 4 } or { 0, 0, 4, 4 } } }
  end
  block:spawn { name = "eye", transform = { x = 20, y = 10 }, camera = { zoom = tonumber(cg.args[1]) } }
end
function component.update(component, block)
  block.eye.transform:translate(0.037, 0)
end
function component.draw(component)
  component.left = cs.draw.transform_point(0, 0)
end
function component.draw_screen(component)
  local pixels, row = cs.draw.capture(), {}
  for x = 0, pixels.width - 1 do
    local color = cg.color(pixels:get_pixel(x, pixels.height / 2)):to_hex()
    row[#row + 1] = color == "#ff0000" and "r" or color == "#00ff00" and "g" or error("a seam at " .. x)
  end
  first = first or { row = table.concat(row), left = component.left }
  local moved = math.floor(first.left - component.left + 0.5)
  assert(table.concat(row):sub(1, -moved - 1) == first.row:sub(moved + 1), "it shimmers")
  frames = frames + 1
end
function component.on_quit() print(frames) end]]

t.test("pixel art neither shimmers nor shows seams under a slow pan", function()
  local game = t.folder {
    ["conf.lua"] = "return { width = 32, height = 16, filter = 'nearest' }",
    ["main.lua"] = PAN,
    ["quarters.png"] = t.fixture("quarters.png"),
  }
  for _, zoom in ipairs { 1, 1.375, 2.5, 3 } do
    t.equal(t.succeeds(t.play(game, 150, "--", zoom)), "150\n")
  end
end)

t.test("stencils and scissors work in a real window", function()
  local game = t.folder { ["conf.lua"] = "return { width = 40, height = 40 }", ["main.lua"] = [[
    function component.draw(component)
      cs.draw.stencil(function() cs.draw.rectangle("fill", 0, 0, 20, 40) end)
      cs.draw.set_stencil_test("equal", 1)
      cs.draw.set_scissor(0, 0, 40, 20)
      cs.draw.rectangle("fill", 0, 0, 40, 40)
      component.pixels = cs.draw.capture()
      if cs.timing.step_count > 40 then cs.game.quit() end
    end
    function component.on_quit(component)
      local pixels = component.pixels
      print((pixels:get_pixel(5, 5)), (pixels:get_pixel(30, 5)), (pixels:get_pixel(5, 30)))
    end]] }
  t.equal(t.succeeds(desktop.play({ game }, "")), "1\t0\t0\n")
end)

t.test("the background can be changed", function()
  local source = t.init('cs.draw.set_background("#ff0000") cs.draw.set_background(0, 0, 1)')
  t.equal(pictures.screenshot({ ["main.lua"] = source }, 1):color(5, 5), "#0000ff")
end)
