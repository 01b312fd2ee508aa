-- Loops for hot code that mostly has a few items. LuaJIT gives a loop a trace of its own, or gives up
-- on one that soon ends, and then on all its callers. These have their first turns written out, so
-- they are compiled as a part of the caller.
local codegen = require("core.codegen")

local TURNS = 8

---@param parameters string
---@param turn string source that returns when there is nothing left
---@return function
local function unroll(parameters, turn)
  local code = codegen.new("unrolled")
  turn = "do " .. turn .. " end "
  code:add("local place, found " .. turn:rep(TURNS) .. "while true do " .. turn .. "end")
  return code:run_as_function { parameters }
end

return {
  ---Calls `visit(item, ...)` for each item of a list, with up to five more arguments. True if any call gave true.
  ---@type fun(list: any[], visit: function, ...): boolean
  each = unroll("list, visit, a, b, c, d, e", [[
    place = (place or 0) + 1
    local item = list[place]
    if item == nil then return found == true end
    found = visit(item, a, b, c, d, e) or found]]),

  ---Calls `visit(index, a, b)` for each index from `first` to `last`.
  ---@type fun(first: integer, last: integer, visit: function, a: any?, b: any?)
  count = unroll("first, last, visit, a, b", [[
    if first > last then return end
    visit(first, a, b)
    first = first + 1]]),

  ---Does `a, b, c = visit(key, value, a, b, c)` for each pair of a table, and returns the last of those.
  ---@type fun(map: table, visit: function, a: any?, b: any?, c: any?): any, any, any
  fold = unroll("map, visit, a, b, c", [[
    local value
    place, value = next(map, place)
    if place == nil then return a, b, c end
    a, b, c = visit(place, value, a, b, c)]]),
}
