-- One alphabet for both games, as dots or as strokes, and the BMFont files made from it.
local Picture = require("picture")

local letters = {}

-- A character, then its rows down to the baseline. After a "v", the last two rows hang below it.
local ALPHABET = [[
A .###. #...# #...# ##### #...# #...# #...#|B ####. #...# #...# ####. #...# #...# ####.
C .#### #.... #.... #.... #.... #.... .####|D ####. #...# #...# #...# #...# #...# ####.
E ##### #.... #.... ####. #.... #.... #####|F ##### #.... #.... ####. #.... #.... #....
G .#### #.... #.... #..## #...# #...# .####|H #...# #...# #...# ##### #...# #...# #...#
I ### .#. .#. .#. .#. .#. ###|J ...# ...# ...# ...# ...# #..# .##.|K #...# #..#. #.#.. ##... #.#.. #..#. #...#
L #... #... #... #... #... #... ####|M #...# ##.## #.#.# #...# #...# #...# #...#
N #...# ##..# #.#.# #..## #...# #...# #...#|O .###. #...# #...# #...# #...# #...# .###.
P ####. #...# #...# ####. #.... #.... #....|Q .###. #...# #...# #...# #.#.# #..#. .##.#
R ####. #...# #...# ####. #.#.. #..#. #...#|S .#### #.... #.... .###. ....# ....# ####.
T ##### ..#.. ..#.. ..#.. ..#.. ..#.. ..#..|U #...# #...# #...# #...# #...# #...# .###.
V #...# #...# #...# #...# #...# .#.#. ..#..|W #...# #...# #...# #.#.# #.#.# #.#.# .#.#.
X #...# #...# .#.#. ..#.. .#.#. #...# #...#|Y #...# #...# .#.#. ..#.. ..#.. ..#.. ..#..
Z ##### ....# ...#. ..#.. .#... #.... #####|a .### #..# #..# #..# .###|b #... #... ###. #..# #..# #..# ###.
c .### #... #... #... .###|d ...# ...# .### #..# #..# #..# .###|e .##. #..# #### #... .###
f .## #.. ### #.. #.. #.. #..|g v .### #..# #..# #..# .### ...# .##.|h #... #... ###. #..# #..# #..# #..#
i # . # # # # #|j v .# .. .# .# .# .# .# .# #.|k #... #... #..# #.#. ##.. #.#. #..#|l #. #. #. #. #. #. .#
m ####. #.#.# #.#.# #.#.# #.#.#|n ###. #..# #..# #..# #..#|o .##. #..# #..# #..# .##.
p v ###. #..# #..# #..# ###. #... #...|q v .### #..# #..# #..# .### ...# ...#|r #.## ##.. #... #... #...
s .### #... .##. ...# ###.|t #.. #.. ### #.. #.. #.. .##|u #..# #..# #..# #..# .###|v #...# #...# #...# .#.#. ..#..
w #...# #...# #.#.# #.#.# .#.#.|x #...# .#.#. ..#.. .#.#. #...#|y v #..# #..# #..# #..# .### ...# .##.
z #### ...# .##. #... ####|0 .##. #..# #..# #..# #..# #..# .##.|1 ..#. .##. ..#. ..#. ..#. ..#. ..#.
2 ###. ...# ...# .##. #... #... ####|3 ###. ...# ...# .##. ...# ...# ###.|4 #..# #..# #..# .### ...# ...# ...#
5 #### #... #... ###. ...# ...# ###.|6 .##. #... #... ###. #..# #..# .##.|7 #### ...# ...# ..#. .#.. .#.. .#..
8 .##. #..# #..# .##. #..# #..# .##.|9 .##. #..# #..# .### ...# ...# .##.|. #|, v .. .# .# #.|: # . . # .
; v .# .. .. .# .# #.|! # # # # # . #|? ###. ...# ...# .##. .#.. .... .#..|' # # . . . . .|- ### ... ... ...
+ .#. ### .#. ... ...|= ### ... ### ... ...|/ ..# ..# .#. .#. .#. #.. #..|\ #.. #.. .#. .#. .#. ..# ..#
( .# #. #. #. #. #. .#|) #. .# .# .# .# .# #.|[ ## #. #. #. #. #. ##|] ## .# .# .# .# .# ##|` #. .# .. .. .. .. ..
% #...# ....# ...#. ..#.. .#... #.... #...#|* #.# .#. #.# ... ... ...|_ ####
]]

---@class Letter
---@field width integer
---@field has_dot fun(x: integer, y: integer): boolean the baseline is under row 6

---@type table<string, Letter>
letters.by_character = { [" "] = { width = 2, has_dot = function() return false end } }

for character, text in ALPHABET:gmatch("(%S) ([^|\n]+)") do
  local rows = {}
  for row in text:gmatch("[.#]+") do
    rows[#rows + 1] = row
  end
  local top = (text:find("v") and 9 or 7) - #rows
  letters.by_character[character] = {
    width = #rows[1],
    has_dot = function(x, y)
      return x >= 0 and (rows[y - top + 1] or ""):sub(x + 1, x + 1) == "#"
    end,
  }
end

---How far a point is from the nearest of some lines.
---@param lines number[][] each x1, y1, x2, y2
---@return number
function letters.distance(lines, x, y)
  local nearest = math.huge
  for _, line in ipairs(lines) do
    local dx, dy, px, py = line[3] - line[1], line[4] - line[2], x - line[1], y - line[2]
    local along = math.max(math.min((px * dx + py * dy) / (dx * dx + dy * dy + 1e-9), 1), 0)
    nearest = math.min(nearest, (px - dx * along) ^ 2 + (py - dy * along) ^ 2)
  end
  return math.sqrt(nearest)
end

---The lines that join a text's neighbouring dots, and its width in dots.
---@param text string
---@param gap number between its letters
---@return number[][]
---@return number
function letters.strokes(text, gap)
  local lines, left = {}, 0
  for character in text:gmatch(".") do
    local letter = letters.by_character[character]
    for place = 0, letter.width * 9 - 1 do
      local x, y = place % letter.width, math.floor(place / letter.width)
      for _, way in ipairs { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 }, { -1, 1 } } do
        local to_x, to_y = x + way[1], y + way[2]
        local cuts_corner = to_x ~= x and to_y ~= y and (letter.has_dot(to_x, y) or letter.has_dot(x, to_y))
        if letter.has_dot(x, y) and letter.has_dot(to_x, to_y) and not cuts_corner then
          lines[#lines + 1] = { left + x, y, left + to_x, to_y }
        end
      end
    end
    left = left + letter.width + gap
  end
  return lines, left - gap
end

---@class FontStyle
---@field size integer
---@field base integer
---@field margin integer how far each picture starts left of its letter and above its line
---@field is_upper_case boolean?
---@field draw fun(character: string): Picture, integer a picture of the size of the others, and the advance

---Writes font.fnt and font.png.
---@param folder string
---@param style FontStyle
function letters.save_font(folder, style)
  local pictures, entries, by_character = {}, {}, {}
  for character in cg.sorted_pairs(letters.by_character) do
    local shown = style.is_upper_case and character:upper() or character
    if not by_character[shown] then
      local picture, advance = style.draw(shown)
      by_character[shown] = ("x=%d y=%d width=%d height=%d xoffset=%d yoffset=%d xadvance=%d page=0 chnl=15"):format(
        #pictures % 12 * picture.width, math.floor(#pictures / 12) * picture.height, picture.width, picture.height,
        -style.margin, -style.margin, advance)
      pictures[#pictures + 1] = picture
    end
    entries[#entries + 1] = ("char id=%d %s\n"):format(character:byte(), by_character[shown])
  end
  local page = Picture.sheet(pictures, 12)
  page:save(folder .. "font.png")
  local file = assert(io.open(folder .. "font.fnt", "w"))
  file:write(('info face="Example" size=%d\n'):format(style.size),
    ("common lineHeight=%d base=%d scaleW=%d scaleH=%d pages=1\n"):format(style.size, style.base, page.width,
      page.height),
    ('page id=0 file="font.png"\nchars count=%d\n'):format(#entries), table.concat(entries))
  file:close()
end

return letters
