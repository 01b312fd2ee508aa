-- The queries of cs.physics. Also starts the steps, once there is a collider or a body.
local cs = require("core.cs")
local entries = require("core.entries")
local errors = require("core.errors")
local extensions = require("core.saves.extensions")
local ffi = require("ffi")
local kinds = require("core.kinds")
local native = require("core.native")
local types = require("core.types")
local world = require("core.world")

local RANGE = 1e9

local blocks = world.blocks

---@param name string a function of cs.physics
---@param parameters string[]
---@return table<string, Spec>
local function specs_for(name, parameters)
  local subject = ("cs.physics.%s: "):format(name)
  local specs = { groups = { subject = subject .. "groups", type = "strings" } }
  for _, parameter in ipairs(parameters) do
    local is_size = parameter == "radius" or parameter == "width" or parameter == "height"
    specs[parameter] = { subject = subject .. parameter, type = "number", min = is_size and 0 or -RANGE, max = RANGE }
  end
  return specs
end

local RAY = specs_for("raycast", { "x1", "y1", "x2", "y2" })
local POINT = specs_for("query_point", { "x", "y" })
local CIRCLE = specs_for("query_circle", { "x", "y", "radius" })
local BOX = specs_for("query_box", { "x", "y", "width", "height" })

local check = types.check

---@param spec Spec
---@param groups any
local function choose(spec, groups)
  native.query_choose(type(groups) == "nil")
  if type(groups) == "string" then
    native.query_add_group(groups)
  elseif type(groups) ~= "nil" then
    for _, group in ipairs(check(spec, groups)) do
      native.query_add_group(group)
    end
  end
end

---@param count integer from a query
---@return Block[]
local function list_found(count)
  errors.check(count >= 0)
  local list, found = {}, native.query_found()
  for index = 1, count do
    list[index] = blocks[found[index - 1]]
  end
  return list
end

local function start_steps()
  require("systems.physics.steps").start()
end

---@api cs.physics # Gravity, and queries of colliders and solid maps.
---@param physics table
return function(physics)
  extensions.add_part("physics", "systems.physics.saving")
  ---@api entry.on_collide fun(other: Block, contact: Contact) # The block meets another, or a sensor is entered.
  entries.add("on_collide")
  ---@api entry.on_separate fun(other: Block) # The block and another part.
  entries.add("on_separate")
  local collider = kinds.by_name.collider
  collider.on_first_use, kinds.by_name.body.on_first_use = start_steps, start_steps

  ---@api Collider:get_touching fun(): Block[] # The blocks that it is in contact with.
  cs.add_method(collider, "get_touching", function(block)
    return list_found(native.query_touching((collider.locate(block, "cs.collider.get_touching"))))
  end)

  ---@type any
  local hit = ffi.new("RayHit")

  ---The first thing on a segment. Without `groups`, it passes through sensors.
  ---@param x1 number
  ---@param y1 number
  ---@param x2 number
  ---@param y2 number
  ---@param groups (string|string[])?
  ---@return Block? block
  ---@return number? x
  ---@return number? y
  ---@return number? normal_x
  ---@return number? normal_y
  function physics.raycast(x1, y1, x2, y2, groups)
    choose(RAY.groups, groups)
    native.query_ray(check(RAY.x1, x1), check(RAY.y1, y1), check(RAY.x2, x2), check(RAY.y2, y2), hit)
    if hit.block == 0 then
      return nil
    end
    return blocks[hit.block], hit.x, hit.y, hit.normal_x, hit.normal_y
  end

  ---The blocks at a point, in spawn order.
  ---@param x number
  ---@param y number
  ---@param groups (string|string[])?
  ---@return Block[]
  function physics.query_point(x, y, groups)
    choose(POINT.groups, groups)
    return list_found(native.query_area(check(POINT.x, x), check(POINT.y, y), x, y, 0))
  end

  ---The blocks that reach into a circle, in spawn order.
  ---@param x number
  ---@param y number
  ---@param radius number
  ---@param groups (string|string[])?
  ---@return Block[]
  function physics.query_circle(x, y, radius, groups)
    choose(CIRCLE.groups, groups)
    return list_found(native.query_area(check(CIRCLE.x, x), check(CIRCLE.y, y), x, y, check(CIRCLE.radius, radius)))
  end

  ---The blocks that reach into a box, given by its top left corner, in spawn order.
  ---@param x number
  ---@param y number
  ---@param width number
  ---@param height number
  ---@param groups (string|string[])?
  ---@return Block[]
  function physics.query_box(x, y, width, height, groups)
    choose(BOX.groups, groups)
    local right = check(BOX.x, x) + check(BOX.width, width)
    return list_found(native.query_area(x, y, right, check(BOX.y, y) + check(BOX.height, height), 0))
  end
end
