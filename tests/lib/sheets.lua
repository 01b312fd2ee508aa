-- Draws frames of sheets, for comparing with what they should show.
local pictures = require("pictures")
local shell = require("shell")
local t = require("cases")

local sheets = {}

sheets.BACKGROUND = { 0x40, 0x80, 0x60 }

-- Draws the images one below the other, each `pitch` pixels below the last. `source` runs first.
function sheets.draw(files, images, width, pitch, source)
  files["conf.lua"] = ("return { width = %d, height = %d, background = '#408060' }"):format(width, pitch * #images)
  files["main.lua"] = t.init((source or "") .. ([[
    for i, path in ipairs(cg.args) do
      block:spawn { transform = { y = (i - 1) * %d }, sprite = { image = path, pivot = { 0, 0 } } }
    end]]):format(pitch))
  local game = t.folder(files)
  if t.samples then
    shell.must(shell.join { "ln", "-s", t.samples, game .. "/samples" })
  end
  return pictures.screenshot(game, 1, "--", unpack(images))
end

local LETTERS = {
  ["#ff0000"] = "r", ["#00ff00"] = "g", ["#0000ff"] = "b", ["#ffffff"] = "w", ["#000000"] = "k", ["#408060"] = ".",
}

-- A picture's rows, with a letter for each plain colour.
function sheets.spell(picture)
  local rows = {}
  for y = 0, picture.height - 1 do
    rows[y + 1] = ""
    for x = 0, picture.width - 1 do
      rows[y + 1] = rows[y + 1] .. (LETTERS[picture:color(x, y)] or picture:color(x, y))
    end
  end
  return table.concat(rows, " ")
end

-- Loads each file as a sheet, and returns its error, or "ok", by path.
function sheets.try(files, paths)
  files["main.lua"] = t.init [[
    for _, path in ipairs(cg.args) do
      local ok, message = pcall(block.spawn, block, { animation = { sheet = path } })
      print(ok and "ok" or (message:gsub("\n", " ")))
    end]]
  local results, next_line = {}, t.succeeds(t.play(files, 2, "--", unpack(paths))):gmatch("([^\n]*)\n")
  for _, path in ipairs(paths) do
    results[path] = next_line()
  end
  return results
end

-- Each case is a file's bytes, and a part of the error that loading it must give.
function sheets.expect_errors(files, extension, cases)
  local paths = {}
  for index, case in ipairs(cases) do
    paths[index] = ("%d.%s"):format(index, extension)
    files[paths[index]] = case[1]
  end
  local results = sheets.try(files, paths)
  for index, case in ipairs(cases) do
    t.contains(results[paths[index]], "'" .. paths[index] .. "'", case[2])
  end
end

return sheets
