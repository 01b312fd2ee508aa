local assets = require("core.assets")
local globals = require("core.globals")
local kinds = require("core.kinds")
local native = require("core.native")
local state = require("core.state")

---What `cs.debug.stats` gives.
---@api
---@class Stats
---@field fps integer Frames a second.
---@field blocks integer How many blocks there are.
---@field globals integer How many globals the game has made.
---@field lua_bytes number The size of Lua's heap.
---@field native_bytes number What C holds, images on the GPU included.
---@field native_bytes_by_kind table<string, number> The same, by type of asset and kind of component.
---@field draw_calls integer Those of the last frame.

---@param total number
---@return table<string, number>
local function split_native_bytes(total)
  local bytes = { other = total }

  ---@param name string
  ---@param count number
  local function add(name, count)
    bytes[name], bytes.other = (bytes[name] or 0) + count, bytes.other - count
  end

  for name, class in pairs(assets.classes) do
    if name == class.name then
      add(name, native.asset_type_bytes(class.native_type))
    end
  end
  for name, kind in pairs(kinds.by_name) do
    if kind.c_kind then
      add(name, native.component_bytes(kind.c_kind))
    end
  end
  return bytes
end

---@api cs.debug # Figures about the running game.
---@param system table
return function(system)
  ---What the game holds now, and what its last frame took.
  ---@return Stats
  function system.stats()
    local lua_bytes, native_bytes = collectgarbage("count") * 1024, native.memory_in_use()
    return {
      fps = state.fps,
      blocks = native.block_count(),
      globals = globals.count(),
      lua_bytes = lua_bytes,
      native_bytes = native_bytes,
      native_bytes_by_kind = split_native_bytes(native_bytes),
      draw_calls = native.screen_draw_calls(),
    }
  end
end
