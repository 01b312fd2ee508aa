local assets = require("core.assets")
local globals = require("core.globals")
local kinds = require("core.kinds")
local native = require("core.native")
local state = require("core.state")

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

---@param system table
return function(system)
  ---@return table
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
