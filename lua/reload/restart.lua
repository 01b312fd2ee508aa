-- Clears the world, so that the game can start again in the same window.
local cs = require("core.cs")
local definitions = require("core.definitions")
local destroy = require("core.destroy")
local kinds = require("core.kinds")
local native = require("core.native")
local random_streams = require("core.random_streams")
local root = require("core.saves.root")
local state = require("core.state")
local units = require("reload.units")
local world = require("core.world")

local restart = {}

local ROOT = world.ROOT

---As when the game ends, no `on_destroy` runs.
local function empty_root()
  while native.block_first_child(ROOT) ~= 0 do
    destroy.discard_block(native.block_first_child(ROOT))
  end
  for _, kind in ipairs(getmetatable(world.blocks[ROOT]).kinds) do
    if not kind.is_on_every_block then
      destroy.discard_component(kind, ROOT)
    end
  end
  root.reset()
  destroy.sweep()
end

---@param object table
---@param fields table all that it is to have
local function restore(object, fields)
  for key in next, object do
    rawset(object, key, nil)
  end
  for key, value in pairs(fields) do
    rawset(object, key, value)
  end
end

---@param built_ins table<table, table> from `list_built_ins` in reload.session
function restart.clear(built_ins)
  if world.blocks[ROOT] then
    empty_root()
  end
  units.forget()
  definitions.forget()
  for object, fields in pairs(built_ins) do
    restore(object, fields)
  end
  restore(cs.game_systems, {})
  for name in pairs(kinds.columns) do
    kinds.columns[name] = kinds.by_name[name] and kinds.by_name[name].instances
  end
  if world.blocks[ROOT] then
    state.set_paused(false)
  end
  native.audio_stop(nil, 0)
  native.screen_set_shader(nil)
  state.time_scale, state.requested_status = 1, nil
  state.step_count, state.timing.step_count = 0, 0
  random_streams.seed(state.seed)
end

return restart
