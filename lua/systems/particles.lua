-- The Lua side of `particles`: its seed, and what happens when an emitter has ended.
local dispatch = require("core.dispatch")
local entries = require("core.entries")
local errors = require("core.errors")
local ffi = require("ffi")
local hooks = require("core.hooks")
local kinds = require("core.kinds")
local lists = require("core.lists")
local native = require("core.native")
local state = require("core.state")
local tuples = require("core.tuples")
local world = require("core.world")

---Just after the C kind's run_order.
local AFTER_UPDATE = 1001

return function()
  local kind = kinds.by_name.particles
  ---@api entry.on_particles_end fun() # The block's last particle has died, and no more are coming.
  entries.add("on_particles_end")

  local function report_ends()
    local id = native.particles_take_ended()
    while id ~= 0 do
      dispatch.notify(id, "on_particles_end")
      -- A script may have removed the emitter, or emitted more.
      local emitter = getmetatable(world.blocks[id]).has[kind] and kind.get(id)
      if emitter and emitter.auto_destroy and emitter.count == 0 and not (emitter.emitting and emitter.rate > 0) then
        if id == world.ROOT then
          errors.raise("particles.auto_destroy: the root can't be destroyed; give the emitter a block of its own")
        end
        world.blocks[id]:destroy()
      end
      id = native.particles_take_ended()
    end
  end

  function kind.capture(id, fields)
    local slot = native.component_slot(kind.c_kind, id)
    local count = native.particles_saved_count(slot)
    local numbers, list = ffi.new("double[?]", count), {}
    native.particles_export(slot, numbers)
    for index = 1, count do
      -- One that has flown past all numbers is gone anyway.
      list[index] = tuples.is_finite(numbers[index - 1]) and numbers[index - 1] or 1e38
    end
    fields[#fields + 1], fields[#fields + 2] = "$flight", list
  end

  function kind.restore(id, fields)
    local numbers, count = lists.to_scratch(fields["$flight"], false)
    errors.check(native.particles_import(native.component_slot(kind.c_kind, id), numbers, count or 0))
  end

  function kind.on_first_use()
    native.particles_prepare(state.seed, 1 / state.conf.rate)
    hooks.add("systems", report_ends, AFTER_UPDATE)
  end
end
