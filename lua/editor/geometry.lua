-- Points between spaces, and numbers fit for a level's file.
local ffi = require("ffi")
local native = require("core.native")

local geometry = {}

---@alias Affine { a: number, b: number, c: number, d: number, x: number, y: number }

---@param block Block
---@return Affine pose from its space to the world's
function geometry.pose_of(block)
  local pose = ffi.new("Affine")
  native.extent_pose(block[0], pose)
  return pose --[[@as Affine]]
end

---@param block Block
---@return number radians in the world
function geometry.turn_of(block)
  local pose = geometry.pose_of(block)
  return math.atan2(pose.b, pose.a)
end

---@param block Block
---@return { left: number, top: number, right: number, bottom: number }? box around its subtree, in its space
function geometry.extent_of(block)
  local box = ffi.new("Box")
  return native.extent_of_tree(block[0], box) and box --[[@as any]] or nil
end

---@param map Affine
---@param x number
---@param y number
---@return number x
---@return number y
function geometry.apply(map, x, y)
  return map.a * x + map.c * y + map.x, map.b * x + map.d * y + map.y
end

---The other way. All points give the origin if the map flattens the plane.
---@param map Affine
---@param x number
---@param y number
---@return number x
---@return number y
function geometry.unapply(map, x, y)
  local determinant, dx, dy = map.a * map.d - map.b * map.c, x - map.x, y - map.y
  if determinant == 0 then
    return 0, 0
  end
  return (map.d * dx - map.c * dy) / determinant, (map.a * dy - map.b * dx) / determinant
end

---@param value number
---@param step number
---@return number
function geometry.round(value, step)
  return math.floor(value / step + 0.5) * step
end

---@param value number
---@return number value with at most four decimals
function geometry.tidy(value)
  return tonumber(("%.4f"):format(value)) + 0
end

---Quarter turns stay exact, or boxes would no longer lie flush.
---@param radians number
---@return number
function geometry.tidy_angle(radians)
  radians = math.pi - (math.pi - radians) % (2 * math.pi)
  local quarter = geometry.round(radians, math.pi / 2)
  return math.abs(quarter - radians) < 1e-4 and quarter or geometry.tidy(radians)
end

return geometry
