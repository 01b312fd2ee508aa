-- Keeps the bodies of a game's files, which the check runs, from touching saves, printing, or never ending.
local errors = require("core.errors")
local globals = require("core.globals")
local native = require("core.native")
local slots = require("core.saves.slots")

local quarantine = {}

local INSTRUCTION_LIMIT = 1e9

---@return true
local function pretend()
  return true
end

---The game sees no saves, as on its first run.
local function hide_saves()
  slots.write, slots.write_file, slots.delete = pretend, pretend, pretend
  slots.read_file = slots.missing

  function slots.list()
    return {}
  end
end

---Call before any script runs.
function quarantine.begin()
  hide_saves()
  globals.provide("print", pretend)
  io.output(io.stderr)
  native.system_open_url = pretend
  rawset(os, "exit", function()
    errors.raise("os.exit ends the game while its files load")
  end)
end

local function give_up()
  errors.raise("the file's body has not ended after %d million instructions", INSTRUCTION_LIMIT / 1e6)
end

---Like errors.attempt, for what runs a script. Hooks work only where Lua is interpreted.
---@param action function
---@param ... any
---@return boolean ok
---@return any result_or_failure
function quarantine.attempt(action, ...)
  local was_on = jit.status()
  jit.off()
  debug.sethook(give_up, "", INSTRUCTION_LIMIT)
  local ok, result = errors.attempt(action, ...)
  debug.sethook()
  if was_on then
    jit.on()
  end
  return ok, result
end

return quarantine
