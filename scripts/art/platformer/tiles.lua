-- The tileset's picture, eight tiles wide. maps/tiles.tsx gives the tiles their shapes.
local Picture = require("picture")

local GRASS = { "#d4ec7a", "#7cc85a", "#46a05a", "#2a7058" }
local ROCK = { "#221830", "#33223f", "#4d3050", "#74465a", "#a06862" }
local STONES = { { 2, 2 }, { 9, 3 }, { 14, 7 }, { 5, 8 }, { 10, 11 }, { 1, 13 }, { 7, 15 } }
local FRINGE = { 4, 5, 6, 5, 4, 4, 6, 7, 6, 4, 5, 5, 4, 6, 5, 4 }
local PALETTE = {
  a = GRASS[1], b = GRASS[2], c = GRASS[3], d = GRASS[4], w = "#fff1d6", y = "#ffd95a", p = "#ff8fb0", u = "#8fb8ff",
  n = "#a8683f", N = "#d99a5b", m = "#5a2a35", k = "#1c1230", r = "#e0455a", g = "#5c5080", G = "#8375a8",
}

---How light a pixel of the cobbles is, from 0 in the cracks to 1. The pattern repeats with the tiles.
local function cobble(x, y)
  local nearest, second, above = math.huge, math.huge, 0
  for _, stone in ipairs(STONES) do
    local dx, dy = (x - stone[1] + 8) % 16 - 8, (y - stone[2] + 8) % 16 - 8
    local distance = math.sqrt(dx * dx + dy * dy * 1.3)
    second = math.min(second, math.max(nearest, distance))
    if distance < nearest then
      nearest, above = distance, dx * 0.4 - dy
    end
  end
  return second - nearest < 0.9 and 0.25 or above > 0.9 and 1 or 0.72
end

---@param surface (fun(x: integer): number)? the height of its grass, if it has any
---@param sides integer the sum of those that are open: 1 left, 2 right, 4 below
local function ground(surface, sides)
  return Picture.new(16, 16, function(x, y)
    local depth = surface and y - math.floor(surface(x)) or 99
    local across = math.min(sides % 2 == 1 and x or 99, sides % 4 >= 2 and 15 - x or 99)
    local up = sides >= 4 and 15 - y or 99
    if depth < 0 or depth + across < 1 or up + across < 3 then
      return nil
    elseif depth < FRINGE[x + 1] + (across < 2 and 2 or 0) then
      return GRASS[depth == 0 and 1 or depth < 3 and 2 or depth < FRINGE[x + 1] - 1 and 3 or 4]
    elseif depth == FRINGE[x + 1] or across == 0 or up == 0 then
      return ROCK[1]
    end
    local light = math.max(math.min(math.max(1.9 - depth / 9, 1.1 - across / 13, 0.8 - up / 14), 1), 0.2)
    return Picture.ramp(ROCK, light * cobble(x, y), x, y, 0)
  end)
end

local function water(phase)
  return Picture.new(16, 16, function(x, y)
    local depth = y - math.floor(3.5 + 1.2 * math.sin((x / 16 + phase) * 2 * math.pi))
    local glints = depth == 5 and (x - phase * 16) % 16 < 4
    return depth == 0 and "#e0f6ff" or (depth == 1 or glints) and "#7cc4f0e8" or depth > 0 and "#3558a8d8" or nil
  end)
end

local function stamped(rows)
  return Picture.new(16, 16):stamp(0, 16 - select(2, rows:gsub("%S+", "")), rows, PALETTE)
end

local function tuft(flower)
  local picture = Picture.new(16, 16)
  for blade = 1, 7 do
    local x, height = blade * 2, math.random(2, 6)
    picture:line(x, 15, x + math.random(-1, 1), 16 - height, GRASS[math.random(1, 3)])
    if flower and blade % 3 == 2 then
      picture:line(x, 15, x, 12 - height, GRASS[3])
      picture:stamp(x - 1, 10 - height, (".f. fyf .f."):gsub("f", flower), PALETTE)
    end
  end
  return picture
end

local function thorns()
  return Picture.new(16, 16, function(x, y)
    local across = (x + 0.5) % (16 / 3) - 8 / 3
    local shades = { "#fff1f6", across > 0 and "#ff8fb0" or "#d04880", across > 0 and "#b83070" or "#6a2260" }
    return math.abs(across) < (y - 5) / 4 and Picture.ramp(shades, (y - 7) / 7, x, y, 0) or nil
  end):outlined(PALETTE.k)
end

return function(folder)
  local tiles = {}
  local function add(picture)
    tiles[#tiles + 1] = picture
  end
  for index = 0, 15 do
    add(ground(index < 8 and function() return 0 end or nil, index % 8))
  end
  -- A row of slopes and a row of the tiles under them: steep up and down, then gentle in two halves.
  for _, rise in ipairs { 0, 16 } do
    for _, slope in ipairs { { 15, -1 }, { 0, 1 }, { 15.5, -0.5 }, { 7.5, -0.5 }, { 0, 0.5 }, { 8, 0.5 } } do
      add(ground(function(x) return slope[1] + slope[2] * x - rise end, 0))
    end
    add(rise == 0 and thorns() or ground(nil, 0):ball(8, 8, 3.4, 2.4, { ROCK[1], ROCK[2], ROCK[3] }))
    add(rise == 0 and Picture.new(16, 16):stamp(0, 0, [[
      NNNNNNNmNNNNNNNm nnnnnnNmnnnnnnNm nmnnnnnmnnnnmnnm nnnnnnnmnnnnnnnm mmmmmmmmmmmmmmmm kkkkkkkkkkkkkkkk]], PALETTE)
      or ground(nil, 0):stamp(5, 5, "..u.. .uw.. .uu.g guugg", { u = "#4a5fb0", w = "#8fb8ff", g = ROCK[3] }))
  end
  for frame = 0, 3 do
    add(water(frame / 4))
  end
  add(Picture.new(16, 16):fill(0, 0, 16, 16, "#3558a8d8"))
  add(Picture.new(16, 16):fill(6, 0, 3, 16, PALETTE.m):fill(8, 0, 1, 16, "#7c4438"))
  add(stamped([[
    ...N.......N.... ..nN......nN.... NNnNNNNNNNnNNNNN mmnNmmmmmmnNmmmm ..nN......nN.... NNnNNNNNNNnNNNNN
    mmnNmmmmmmnNmmmm ..nN......nN.... ..nN......nN.... ..mn......mn....]]))
  add(stamped([[
    .........N...... .NNNNNNNNNN..... .nnnnnnwnnnN.... .nwwwwwwwnnnN... .nnnnnnwnnnm.... .mmmmmmmmnm.....
    .....mn..m...... .....mn......... .....mn......... .....mn......... ....cmnb........]]))
  for _, flower in ipairs { false, false, "w", "p", "u" } do
    add(tuft(flower))
  end
  add(stamped("....rrr......... ...rwrrr........ ..rrrrwrr..rr... ....ww....rwrr.. ....ww.....w.... ....ww.....w...."))
  add(Picture.new(16, 16):ball(7, 16, 6, 4, { "#3d3358", PALETTE.g, PALETTE.G }, 0.5))
  add(Picture.new(16, 16):stamp(3, 0, [[
    d...c...d d...cb..d cd..c...c .d.bc..dc .c..c...c bc..d.... .c..cb... ....c.... ...bc.... ....b....]], PALETTE))
  Picture.sheet(tiles, 8):save(folder .. "maps/tiles.png")
end
