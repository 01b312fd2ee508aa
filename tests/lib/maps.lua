-- Small maps for the cases. In quarters.png, the tiles 1 to 4 are red, green, blue and white.
local pictures = require("pictures")
local t = require("cases")

local maps = {}

maps.QUARTERS = '<tileset firstgid="1" name="q" tilewidth="4" tileheight="4"><image source="q.png"/></tileset>'

-- One tile of 8 x 8, with all four colours.
maps.WHOLE = '<tileset firstgid="1" name="q" tilewidth="8" tileheight="8"><image source="q.png"/></tileset>'

-- `settings` replaces or adds attributes of a map of 2 x 2 cells, each of 4 x 4.
function maps.tmx(body, settings)
  local attributes = { orientation = "orthogonal", width = 2, height = 2, tilewidth = 4, tileheight = 4 }
  for name, value in pairs(settings or {}) do
    attributes[name] = value
  end
  local written = {}
  for name, value in pairs(attributes) do
    written[#written + 1] = ('%s="%s"'):format(name, value)
  end
  table.sort(written)
  return ("<map %s>\n%s\n</map>"):format(table.concat(written, " "), body)
end

function maps.layer(csv, attributes, inner)
  return ('<layer %s width="2" height="2">%s<data encoding="csv">%s</data></layer>'):format(attributes or 'name="a"',
    inner or "", csv)
end

-- A game whose `init` runs the source, where `map` is a tilemap that shows the file at `path`.
function maps.game(files, path, source)
  files["q.png"] = t.fixture("quarters.png")
  files["conf.lua"] = "return { width = 16, height = 16, filter = 'nearest' }"
  files["main.lua"] = t.init(("local map = block:spawn { tilemap = { map = %q } }.tilemap "):format(path)
    .. (source or ""))
  return files
end

local LETTERS = {
  ["#ff0000"] = "r", ["#00ff00"] = "g", ["#0000ff"] = "b", ["#ffffff"] = "w", ["#000000"] = ".", ["#ffff00"] = "y",
}

-- The colour of each 4 x 4 square of the screen, as a letter, with a space between rows.
function maps.squares(game, steps)
  local picture, rows = pictures.screenshot(game, steps or 1), {}
  for row = 1, 4 do
    rows[row] = ""
    for x = 2, 14, 4 do
      local color = picture:color(x, row * 4 - 2)
      rows[row] = rows[row] .. (LETTERS[color] or color)
    end
  end
  return table.concat(rows, " ")
end

-- Runs the source as `maps.game` does, with `t` for its assertions.
function maps.check(files, path, source)
  files["expect.lua"] = require("shell").read("tests/specs/lib/expect.lua")
  t.succeeds(t.play(maps.game(files, path, 'local t = require("expect") ' .. source)))
end

return maps
