-- conf: { width = 400, height = 220, background = "#ffffff" }
-- On white, where a dark fringe would show. Top: transforms, regions and filters.
-- Bottom: nine-slices, wraps, meshes, and a fine pattern scaled down without and with mipmaps.
local ARROW, QUARTERS = "fixtures/arrow.png", "fixtures/quarters.png"

local function copy_of(path, settings)
  local image = cs.image.new(cs.pixels.load(path))
  for name, value in pairs(settings) do
    image[name] = value
  end
  return image
end

local crisp = copy_of(QUARTERS, { filter = "nearest" })
local repeated = copy_of(QUARTERS, { filter = "nearest", wrap = "repeat" })
local mirrored = copy_of(QUARTERS, { filter = "nearest", wrap = "mirror" })

local frame = cs.canvas.new(24, 24)
frame:render_to(function()
  cs.draw.set_color("#3060c0")
  cs.draw.rectangle("fill", 0, 0, 24, 24, 8)
  cs.draw.set_color("#c0d8ff")
  cs.draw.rectangle("fill", 3, 3, 18, 18, 5)
end)

local stripes = cs.pixels.new(256, 256)
stripes:map(function(x, y)
  return (x + y) % 2 == 0 and "#000000" or "#ff8000"
end)
local sparkling, calm = cs.image.new(stripes), cs.image.new(stripes)
calm.mipmaps = true

local gradient = cs.mesh.new { { 0, 50, 0, 0, 1, 0, 0 }, { 25, 0, 0, 0, 0, 1, 0 }, { 50, 50, 0, 0, 0, 0, 1, 0.3 } }
local banner = cs.mesh.new({ { 0, 0, 0, 0 }, { 0, 50, 0, 1 }, { 30, 12, 0.5, 0 }, { 30, 38, 0.5, 1 },
  { 60, 0, 1, 0 }, { 60, 50, 1, 1 } }, "strip", crisp)

function component.draw()
  cs.draw.image(ARROW, 4, 4, 0, 2.5)
  cs.draw.image(ARROW, 120, 44, 2, 1.5, 1.5, 16, 16)
  cs.draw.image(ARROW, 170, 24, 0, 1, 1, 0, 0, 0.5, 0)
  cs.draw.image(QUARTERS, 230, 10, 0, 6)
  cs.draw.image(crisp, 290, 10, 0, 6)
  cs.draw.region(QUARTERS, 4, 0, 4, 4, 350, 10, 0, 6)
  cs.draw.image(cs.image.load(QUARTERS):region(0, 4, 8, 4):region(0, 0, 4, 4), 350, 40, 0, 6)

  cs.draw.nine_slice(frame, 6, 100, 100, 40, 8)
  cs.draw.nine_slice(frame, 6, 150, 10, 60, 8)
  cs.draw.region(repeated, -4, 0, 24, 24, 120, 96, 0, 2)
  cs.draw.region(mirrored, 0, 0, 24, 24, 120, 156, 0, 2)
  cs.draw.mesh(gradient, 190, 96)
  cs.draw.mesh(banner, 190, 156)
  cs.draw.image(sparkling, 270, 110, 0, 0.23)
  cs.draw.image(calm, 335, 110, 0, 0.23)
end
