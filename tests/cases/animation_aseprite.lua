local ase = require("aseprite")
local sheets = require("sheets")
local t = require("cases")

local R, G, B, W, CLEAR = "ff0000ff", "00ff00ff", "0000ffff", "ffffffff", "00000000"
local layer, cel = ase.layer, ase.cel

local function frames_of(file)
  local images = {}
  for index = 1, #file do
    images[index] = "a.ase#" .. index
  end
  return sheets.spell(sheets.draw({ ["a.ase"] = ase.file(file) }, images, file.w or 1, file.h or 1))
end

t.test("cels are placed and clipped, linked, raw or missing", function()
  t.equal(frames_of { w = 6,
    { layer {}, cel { x = -1, w = 3, pixels = R .. G .. B } },
    { cel { x = 5, link = 0 } },
    {},
    { cel { x = 3, pixels = W, is_raw = true } },
  }, "gb.... .....r ...... ...w..")
end)

t.test("hidden layers, their children and reference layers are left out, unless they are named", function()
  local file = ase.file { w = 4, {
    layer { name = "hidden", type = 1, flags = 0 }, layer { depth = 1 }, layer { depth = 1, flags = 0 },
    layer { flags = 65 }, layer {},
    cel { layer = 1, pixels = R }, cel { layer = 2, x = 1, pixels = G }, cel { layer = 3, x = 2, pixels = B },
    cel { layer = 4, x = 3, pixels = W },
  } }
  t.equal(sheets.spell(sheets.draw({ ["a.ASE"] = file }, { "a.ASE", "part#1" }, 4, 1,
    "cs.sheet.define('part', { file = 'a.ASE', layers = { 'hidden' } })")), "...w r...")
end)

t.test("a z-index counts empty layers, and wins a tie", function()
  local function frame(z)
    return { cel { pixels = R, z = z }, cel { layer = 2, pixels = G } }
  end
  t.equal(frames_of { { layer {}, layer {}, layer {} }, frame(1), frame(2), frame(-5) }, ". g r g")
end)

t.test("a group's opacity counts only in a file that isolates groups", function()
  local chunks = {
    layer {}, layer { type = 1, opacity = 128 }, layer { depth = 1 }, layer { depth = 1 },
    cel { pixels = "000000ff" }, cel { layer = 2, pixels = R }, cel { layer = 3, pixels = G },
  }
  t.equal({ frames_of { flags = 1, chunks }, frames_of { flags = 3, chunks } }, { "g", "#008000" })
end)

t.test("a layer's opacity multiplies its cel's, if the header says that it has one", function()
  local chunks = {
    layer {}, layer { opacity = 128 }, cel { pixels = "000000ff" }, cel { layer = 1, opacity = 128, pixels = W },
  }
  t.equal({ frames_of { chunks }, frames_of { flags = 0, chunks } }, { "#404040", "#808080" })
end)

t.test("the transparent index is a colour on the background, and a palette may change", function()
  t.equal(frames_of { w = 3, depth = 8, transparent = 1,
    { ase.palette(0, R .. G .. B), layer { flags = 9 }, layer {}, cel { w = 2, pixels = "01 00" },
      cel { layer = 1, w = 3, pixels = "01 01 02" } },
    { ase.palette(2, W), cel { layer = 1, link = 0 } },
  }, "grb ..w")
end)

t.test("tiles are flipped and transposed", function()
  local X, Y, D = 2 ^ 31, 2 ^ 30, 2 ^ 29
  t.equal(frames_of { w = 14, h = 2, {
    ase.tileset(2, 2, CLEAR:rep(4) .. R .. G .. B .. W), layer { tileset = 0 },
    cel { w = 7, tiles = { 1, 1 + X, 1 + Y, 1 + D, 1 + D + X, 0, 9 } },
  } }, "rggrbwrbbr.... bwwbrggwwg....")
end)

t.test("each blend mode follows its formula", function()
  -- For #c86432 over #3c8cdc, worked out in floating point from the W3C's definitions.
  local expected = {
    "c86432", "2f372b", "d5b9e3", "5e73c7", "3c6432", "c88cdc", "ffe6ff", "06004d", "ab6e56", "607eca",
    "8c28aa", "a682b8", "cd632d", "408bd6", "c86432", "3c8cdc", "fff0ff", "0028aa", "4cffff",
  }
  local file = { { layer {} } }
  for mode = 0, 18 do
    table.insert(file[1], layer { blend = mode })
    file[mode + 2] = { cel { pixels = "3c8cdcff" }, cel { layer = mode + 1, pixels = "c86432ff" } }
  end
  local colors = frames_of(file):gmatch("#(%x+)")
  for mode, color in ipairs(expected) do
    local actual = colors()
    for start = 1, 5, 2 do
      local difference = tonumber(actual:sub(start, start + 1), 16) - tonumber(color:sub(start, start + 1), 16)
      assert(math.abs(difference) <= 1, ("mode %d gives %s, not %s"):format(mode - 1, actual, color))
    end
  end
end)

t.test("a slice is a rectangle and an image", function()
  local file = ase.file { w = 3,
    { layer {}, ase.slice("tail", 1, 1, 0, 3, 1) }, { cel { w = 3, pixels = R .. G .. B } },
  }
  local picture, run = sheets.draw({ ["a.ase"] = file }, { "a.ase#tail" }, 3, 1,
    "print(cs.sheet.get_slice('a.ase', 'tail')) print(cs.sheet.get_slice('a.ase', 'tail', 2))")
  t.equal({ sheets.spell(picture), run.out }, { "gb.", "\n1\t0\t3\t1\n" })
end)

t.test("damage and unsupported features are named", function()
  local function file(...)
    return ase.file { { layer {}, ... } }
  end
  local good = file(cel { pixels = R })
  sheets.expect_errors({}, "aseprite", {
    { "", "not an Aseprite file" },
    { t.fixture("white.png"), "not an Aseprite file" },
    { good:sub(1, -2), "truncated" },
    { good:sub(1, -6) .. "\0" .. good:sub(-4), "the cel of the layer 'layer'" },
    { good .. good:sub(129), "more than the 1 frames" },
    { ase.file {}, "no frames" },
    { ase.file { depth = 24, {} }, "colour depth of 24" },
    { ase.file { w = 0, {} }, "0 x 1" },
    { file(layer { blend = 19 }), "blend mode 19" },
    { file(layer { type = 7 }), "type 7" },
    { file(layer { depth = 1 }), "group that does not exist" },
    { file(cel { layer = 1, pixels = R }), "a cel is on layer 2" },
    { file(cel { type = 9, pixels = R }), "cels of type 9" },
    { file(cel { link = 0 }), "linked to frame 1" },
    { file(cel { pixels = R }, cel { pixels = R }), "two cels" },
    { file(cel { w = 65535, h = 65535, pixels = R }), "the cel of the layer" },
    { file(cel { w = 65535, h = 65535, pixels = R, is_raw = true }), "truncated" },
    { file(ase.tileset(2, 2), layer { tileset = 0 }, cel { layer = 1, tiles = { 1 } }), "tilesets in other files" },
    { file(ase.tileset(2 ^ 31, 64, R)), "a tileset can't have" },
    { file(ase.tag("run", 0, 1)), "the tag 'run' ends at frame 2" },
    { file(ase.tag("run", 0, 0, 4)), "direction 4" },
    { file(ase.chunk(0x2030, "")), "0x2030" },
    { ase.file { w = 65535, h = 65535, { layer {}, layer {}, cel { pixels = R },
      cel { layer = 1, x = 32000, y = 32000, pixels = R } } }, "limit of 1024 MiB" },
  })
end)
