-- The first Lua to run. Gives the engine's modules a world of their own, then runs the command.
-- With their own globals and their own `require`, a game can neither break them nor collide with
-- their names.

---@class Host
---@field load_module fun(name: string): function?
---@field stack_frames fun(error: any): Failure
---@field json_encode fun(value: any, is_pretty: boolean?): string?, string?
---@field json_decode fun(text: string, size_limit: integer?): any, string?
---@field digest_tables fun(...): integer, integer, number
---@field api_addresses lightuserdata
---@field direct_store fun(pool: any, slot: integer, offset: integer, value: number, kept: integer, mark: integer)
---@field direct_functions table<string, function> see runtime/host/direct.h

---@type Host, string[]
local host, arguments = ...

-- The defaults flush every trace once a large game reaches them.
jit.opt.start("maxtrace=16000", "maxmcode=32768", "sizemcode=256", "maxrecord=8000")
-- Out of reach, since a trace has fewer snapshots than instructions. LuaJIT crashes if it meets this limit at a call
-- to a C function that returns a bool.
jit.opt.start("maxsnap=10000")
-- This also limits the tail calls in a trace, and a call of a component's method is one.
jit.opt.start("loopunroll=60")

-- Start-up runs once, so compiling it would only cost time. The game turns the JIT on.
jit.off()

local environment = {}
for name, value in pairs(_G) do
  environment[name] = value
end

local loaded = { host = host }
for _, name in ipairs { "bit", "ffi", "jit.util", "string.buffer", "table.clear", "table.new" } do
  loaded[name] = require(name)
end

---@param name string
---@return any
function environment.require(name)
  if not loaded[name] then
    loaded[name] = setfenv(assert(host.load_module(name), name), environment)()
  end
  return loaded[name]
end

return environment.require("tools.cli").main(arguments)
