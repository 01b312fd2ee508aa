-- Finds the real name that a misspelt one was meant to be.
local suggest = {}

local LONGEST_NAME = 64

---Insertions, deletions, changes and swaps of neighbours that turn one string into the other.
---@param a string
---@param b string
---@return integer
local function distance(a, b)
  local before, above = {}, {}
  for j = 0, #b do
    above[j] = j
  end
  for i = 1, #a do
    local row = { [0] = i }
    for j = 1, #b do
      local change = a:byte(i) == b:byte(j) and 0 or 1
      row[j] = math.min(above[j] + 1, row[j - 1] + 1, above[j - 1] + change)
      if i > 1 and j > 1 and a:byte(i) == b:byte(j - 1) and a:byte(i - 1) == b:byte(j) then
        row[j] = math.min(row[j], before[j - 2] + 1)
      end
    end
    before, above = above, row
  end
  return above[#b]
end

---So that setColor is taken for set_color.
---@param name string
---@return string
local function simplify(name)
  return (name:lower():gsub("_", ""))
end

---@param wrong any
---@param ... table tables whose keys are the real names
---@return string? name nil if none is near
---@return number distance 0 if they differ only in letter case and underscores
function suggest.nearest(wrong, ...)
  if type(wrong) ~= "string" or #wrong > LONGEST_NAME then
    return nil, math.huge
  end
  local simple = simplify(wrong)
  local best, best_distance = nil, math.min(math.floor(#simple / 3) + 1, #simple - 1)
  for _, names in ipairs { ... } do
    for name in pairs(names) do
      if type(name) == "string" and name ~= wrong and #name <= LONGEST_NAME then
        local candidate = simplify(name)
        local score = distance(simple, candidate)
        if #simple >= 3 and candidate:sub(1, #simple) == simple then
          score = math.min(score, 1.5)
        end
        if score < best_distance or (score == best_distance and (not best or name < best)) then
          best, best_distance = name, score
        end
      end
    end
  end
  return best, best and best_distance or math.huge
end

---A hint to end a message with, or "" if no name is near.
---@param wrong any
---@param ... table tables whose keys are the real names
---@return string
function suggest.hint(wrong, ...)
  local best = suggest.nearest(wrong, ...)
  return best and ("; did you mean '%s'?"):format(best) or ""
end

return suggest
