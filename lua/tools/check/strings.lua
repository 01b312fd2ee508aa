-- Works out the strings that are put together from constants.
local values = require("tools.check.values")

local strings = {}

local LONGEST = 4096

---@param parts Value[][]
---@return integer? index of the one with several values, or else of the first. Nil if there are two such
local function find_varying(parts)
  local varying
  for index, part in ipairs(parts) do
    if part[2] and varying then
      return nil
    end
    varying = part[2] and index or varying
  end
  return varying or 1
end

---Only one part may have several values: two such may go together in ways that can't be seen.
---@param parts Value[][]
---@param build fun(...: any): string
---@param place Place
---@return Value[]
function strings.combine(parts, build, place)
  local varying, constants, is_loose = find_varying(parts), {}, nil
  if not varying then
    return values.ANYTHING
  end
  for index, part in ipairs(parts) do
    if index ~= varying and not part[1].constant then
      return values.ANYTHING
    end
    constants[index], is_loose = part[1].constant, is_loose or (index ~= varying and part[1].is_loose) or nil
  end
  return values.gather(parts[varying], function(value)
    constants[varying] = value.constant
    local ok, text = pcall(build, unpack(constants, 1, #parts))
    if not (ok and value.constant) or #text > LONGEST then
      return values.ANYTHING
    end
    return { values.constant(text, parts[varying][2] and value or place, is_loose or value.is_loose) }
  end)
end

---@param left any
---@param right any
---@return string
function strings.join(left, right)
  return left .. right
end

return strings
