local pictures = require("pictures")
local shell = require("shell")
local t = require("cases")

local CELL, COLUMNS = 48, 16

-- Draws the images in a grid over a colour, so that wrong alpha shows too.
local function draw_all(paths)
  local game = t.folder {
    ["conf.lua"] = "return { background = '#408060' }",
    ["main.lua"] = t.init(([[
      for i, path in ipairs(cg.args) do
        block:spawn { transform = { x = i %% %d * %d, y = math.floor(i / %d) * %d },
          sprite = { image = path, pivot = { 0, 0 }, region = { 0, 0, 48, 48 } } }
      end]]):format(COLUMNS, CELL, COLUMNS, CELL)),
  }
  shell.must(shell.join { "ln", "-s", t.samples, game .. "/samples" })
  return (pictures.screenshot(game, 1, "--", unpack(paths)))
end

local function find(arguments)
  return shell.lines(("cd %s/.. && find %s | LC_ALL=C sort"):format(shell.quote(t.samples), arguments))
end

t.sample_test("every PNG and JPEG loads", function()
  local paths = find("samples -name '*.png' -o -name '*.jpg'")
  assert(#paths > 200)
  t.equal(draw_all(paths).width, 800)
end)

local function check_references(folder, extension, tolerance)
  local references, paths = find("samples/" .. folder .. " -name '*.expected.png'"), {}
  for index, reference in ipairs(references) do
    paths[index] = reference:gsub("expected%.png$", extension)
  end
  assert(#paths > 5)
  local drawn = draw_all(paths)
  for index, path in ipairs(references) do
    local reference = pictures.load(t.samples .. "/../" .. path)
    for place = 0, math.min(reference.height, CELL) * CELL - 1 do
      local x, y = math.min(place % CELL, reference.width - 1), math.floor(place / CELL)
      local expected = { reference:rgba(x, y) }
      local actual = { drawn:rgba(index % COLUMNS * CELL + x, math.floor(index / COLUMNS) * CELL + y) }
      for channel, background in ipairs { 0x40, 0x80, 0x60 } do
        local blended = background + (expected[channel] - background) * expected[4] / 255
        assert(math.abs(actual[channel] - blended) <= tolerance, ("%s at %d, %d"):format(paths[index], x, y))
      end
    end
  end
end

t.sample_test("PNGs match their references", function()
  check_references("png", "png", 1.5)
end)

t.sample_test("JPEGs match their references", function()
  check_references("jpeg", "jpg", 6)
end)
