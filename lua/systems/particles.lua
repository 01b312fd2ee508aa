-- The Lua side of `particles`: its seed, and what happens when an emitter has ended.
local dispatch = require("core.dispatch")
local entries = require("core.entries")
local hooks = require("core.hooks")
local kinds = require("core.kinds")
local native = require("core.native")
local state = require("core.state")
local world = require("core.world")

---Just after the C kind's run_order.
local AFTER_UPDATE = 1001

return function()
  local kind = kinds.by_name.particles
  entries.add("on_particles_end")

  local function report_ends()
    local id = native.particles_take_ended()
    while id ~= 0 do
      dispatch.notify(id, "on_particles_end")
      -- A script may have removed the emitter, or emitted more.
      local emitter = getmetatable(world.blocks[id]).has[kind] and kind.get(id)
      if emitter and emitter.auto_destroy and emitter.count == 0 and not (emitter.emitting and emitter.rate > 0) then
        world.blocks[id]:destroy()
      end
      id = native.particles_take_ended()
    end
  end

  function kind.on_first_use()
    native.particles_prepare(state.seed, 1 / state.conf.rate)
    hooks.add("begin_step", function()
      native.particles_begin_step()
    end)
    hooks.add("systems", report_ends, AFTER_UPDATE)
  end
end
