-- Stands between the engine and the scripts while the game is held. A `draw` that fails is left out
-- from then on, so that the editor still shows.
local clear = require("table.clear")
local dispatch = require("core.dispatch")
local errors = require("core.errors")
local report = require("core.report")
local session = require("editor.session")

local guard = {}

---Only `draw` runs.
local is_editing = false

---@type table<table, boolean>
local undrawn = setmetatable({}, { __mode = "k" })

---By kind.
---@type table<string, boolean>
local has_reported = {}

---@param kind Kind
---@param entry string
---@param id integer
---@return boolean is_handled
local function oversee(kind, entry, id)
  local component = kind.instances[id]
  if entry ~= "draw" and (entry ~= "draw_screen" or is_editing) then
    return is_editing
  elseif undrawn[component] then
    return true
  end
  dispatch.overseer = nil
  local ok, failure = errors.attempt(dispatch.call, kind, entry, id)
  dispatch.overseer, undrawn[component] = oversee, not ok or nil
  if not ok and not has_reported[kind.name] then
    has_reported[kind.name] = true
    session.write(("%s is not drawn: %s"):format(kind.name, report.describe(failure):match("[^\n]*")), "muted")
  end
  return true
end

---Gives every `draw` another chance.
function guard.forgive()
  clear(undrawn)
  clear(has_reported)
end

---@param mode "editing"|"paused"|nil
function guard.set(mode)
  dispatch.overseer, is_editing = mode and oversee, mode == "editing"
  if not mode then
    guard.forgive()
  end
end

return guard
