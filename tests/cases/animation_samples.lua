local pictures = require("pictures")
local sheets = require("sheets")
local shell = require("shell")
local t = require("cases")

-- Compares a reference with what was drawn over the background, from a row down.
local function compare(drawn, top, reference)
  for y = 0, reference.height - 1 do
    for x = 0, reference.width - 1 do
      local expected, actual = { reference:rgba(x, y) }, { drawn:rgba(x, top + y) }
      for channel, background in ipairs(sheets.BACKGROUND) do
        local blended = background + (expected[channel] - background) * expected[4] / 255
        assert(math.abs(actual[channel] - blended) <= 1.5, ("%s at %d, %d"):format(reference.path, x, y))
      end
    end
  end
end

local function find(arguments)
  return shell.lines(("cd %s/.. && find %s | LC_ALL=C sort"):format(shell.quote(t.samples), arguments))
end

t.sample_test("Aseprite files match their references", function()
  -- The one that is left out is a strip of the frames that have references of their own.
  local references, images = find("samples/aseprite -name '*.png' ! -name layers_and_tags.png"), {}
  for index, reference in ipairs(references) do
    local map, frame = reference:match("_(map%d)%.png$"), reference:match("_0(%d)%.png$")
    images[index] = (map or reference:sub(1, frame and -8 or -5) .. ".aseprite") .. "#" .. (frame or 1)
  end
  assert(#images >= 17)
  local drawn = sheets.draw({}, images, 256, 256, [[
    for i = 1, 2 do
      cs.sheet.define("map" .. i,
        { file = "samples/aseprite/asefile/tilemap_multi.aseprite", layers = { "Tilemap " .. i } })
    end]])
  for index, reference in ipairs(references) do
    compare(drawn, (index - 1) * 256, pictures.load(t.samples .. "/../" .. reference))
  end
end)

t.sample_test("Aseprite files match their own exports", function()
  for _, case in ipairs {
    { "peachy/man", 12, 24 }, { "peachy/spinner", 9, 128 }, { "peachy/sound", 16, 48 },
    { "peachy/countAndColours", 19, 32 }, { "goaseprite/16x16Deliveryman", 6, 16 },
  } do
    local function draw(extension)
      local images = {}
      for frame = 1, case[2] do
        images[frame] = ("samples/aseprite-json/%s.%s#%d"):format(case[1], extension, frame)
      end
      return (sheets.draw({}, images, case[3], case[3]))
    end
    t.equal({ case[1], draw("aseprite"):count_differences(draw("json"), 0) }, { case[1], 0 })
  end
end)

t.sample_test("every sheet loads", function()
  local paths = find("samples/aseprite samples/aseprite-json samples/texturepacker -name '*.ase*' -o -name '*.json'")
  assert(#paths > 45)
  t.equal(sheets.draw({}, paths, 8, 8).height, #paths * 8)
end)
