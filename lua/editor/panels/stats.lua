-- The graphs of the frame time and the memory, and what cs.debug.stats counts.
local desk = require("editor.desk")
local samples = require("editor.samples")
local session = require("editor.session")
local tables = require("core.tables")
local widgets = require("editor.widgets")

local frames = widgets.canvas { on_draw = samples.draw_frames }
local lua_memory = widgets.canvas { on_draw = samples.draw_lua_memory }
local native_memory = widgets.canvas { on_draw = samples.draw_native_memory }
local counts = widgets.sheet { name = "counts", width = 160, columns = { {}, { width = 72, align = 1 } } }

local collect = widgets.small_button {
  text = "Collect garbage",
  hint = "What stays in Lua's memory after this is in use",
  on_press = function() collectgarbage() end,
}

---@type Tab
local stats = {
  name = "Stats",
  widget = widgets.row { frames, widgets.column { width = 180, lua_memory, native_memory }, counts },
  tools = { collect },
  update = function(height)
    frames.height, counts.height = height, height
    lua_memory.height = math.floor(math.max(height - desk.SPACING, 0) / 2)
    native_memory.height = lua_memory.height
    local now = session.systems.debug.stats()
    local items = { { "blocks", tostring(now.blocks) }, { "draw calls", tostring(now.draw_calls) } }
    local bytes = now.native_bytes_by_kind
    local names = tables.sorted_keys(bytes)
    table.sort(names, function(a, b)
      return bytes[a] > bytes[b] or bytes[a] == bytes[b] and a < b
    end)
    for _, name in ipairs(names) do
      local size = bytes[name] < 2 ^ 20 and ("%.0f KiB"):format(bytes[name] / 1024)
        or ("%.1f MiB"):format(bytes[name] / 2 ^ 20)
      items[#items + 1] = bytes[name] >= 1024 and { name, size, tone = "muted" } or nil
    end
    counts.items = items
  end,
}

return stats
