-- Steps colliders and bodies, and calls on_collide and on_separate.
local dispatch = require("core.dispatch")
local errors = require("core.errors")
local ffi = require("ffi")
local hooks = require("core.hooks")
local native = require("core.native")
local state = require("core.state")
local world = require("core.world")

local steps = {}

---Where and how two colliders met.
---@api
---@class Contact
---@field x number The point's x in the world.
---@field y number The point's y.
---@field normal_x number The x of the direction from the other block towards this one.
---@field normal_y number That direction's y.
---@field speed number How fast they were closing.

local RUN_ORDER = 100

---After whatever else may destroy a block.
local LAST = math.huge

local blocks = world.blocks

---@type any
local notice = ffi.new("CollisionNotice")

---@param id integer
---@return boolean
local function hears_collisions(id)
  local list = getmetatable(blocks[id]).kinds
  for index = 1, #list do
    if list[index].entries.on_collide then
      return true
    end
  end
  return false
end

---@return boolean has_told whether anything was due
local function deliver()
  if not dispatch.is_wanted("on_collide") and not dispatch.is_wanted("on_separate") then
    native.notices_discard()
    return false
  end
  local has_told = false
  native.notices_open()
  while native.notices_next(notice) do
    has_told = true
    local id, other = notice.block, blocks[notice.other]
    if not notice.is_begin then
      dispatch.notify(id, "on_separate", other)
    elseif hears_collisions(id) then
      dispatch.notify(id, "on_collide", other, {
        x = notice.x, y = notice.y, normal_x = notice.normal_x, normal_y = notice.normal_y, speed = notice.speed,
      })
    end
  end
  return has_told
end

---Also tells of the blocks that were destroyed since, while they can still be read.
local function deliver_all()
  repeat
    deliver()
  until not native.touching_review()
end

---What handlers destroy is told of at once, since a save in late_update could not hold it.
---@param dt number
local function step(dt)
  errors.check(native.physics_step(dt), "cs.physics")
  if deliver() and native.touching_review() then
    deliver_all()
  end
end

local is_started = false

function steps.start()
  if not is_started then
    is_started = true
    native.move_set_dt(1 / state.conf.rate)
    hooks.add("begin_step", function()
      native.placement_begin_step()
    end, -LAST)
    hooks.add("systems", step, RUN_ORDER)
    hooks.add("end_step", deliver_all, LAST)
  end
end

return steps
