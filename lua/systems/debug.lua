local globals = require("core.globals")
local native = require("core.native")
local state = require("core.state")

---@param system table
return function(system)
  ---@return table
  function system.stats()
    return {
      fps = state.fps,
      blocks = native.block_count(),
      globals = globals.count(),
      lua_bytes = collectgarbage("count") * 1024,
      native_bytes = native.memory_in_use(),
      draw_calls = native.screen_draw_calls(),
    }
  end
end
