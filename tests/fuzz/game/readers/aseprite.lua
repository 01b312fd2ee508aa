local ase = require("aseprite")
local sheets = require("readers.sheets")
local shell = require("shell")

local function prepare()
  shell.write("tiles.ase", ase.file { w = 5, h = 4, depth = 8, flags = 3,
    { ase.palette(0, "00000000 ff0000ff 00ff0080"), ase.tileset(2, 2, "00000000 01020201"),
      ase.layer { type = 1, blend = 12, opacity = 200 }, ase.layer { depth = 1, tileset = 0 },
      ase.layer { depth = 1, blend = 7 }, ase.tag("go", 0, 1, 2, 3), ase.slice("box", 0, 1, 1, 2, 2),
      ase.cel { layer = 1, w = 2, tiles = { 1, 1 + 2 ^ 29 } },
      ase.cel { layer = 2, x = 1, w = 2, pixels = "0102", is_raw = true, z = -1 } },
    { ase.cel { layer = 1, link = 0, x = -1 }, ase.cel { layer = 2, link = 0 } },
  })
  shell.write("grey.ase", ase.file { w = 2, h = 2, depth = 16,
    { ase.layer {}, ase.layer { blend = 3 }, ase.cel { w = 2, pixels = "10ff 2080", is_raw = true },
      ase.cel { layer = 1, h = 2, pixels = "30ff 4080" } },
  })
end

return { seeds = { "example.aseprite", "tiles.ase", "grey.ase" }, prepare = prepare, load = sheets.load,
  play = sheets.play }
