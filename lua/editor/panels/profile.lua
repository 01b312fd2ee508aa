-- The profiler's table. It measures while its tab is open and the game runs.
local desk = require("editor.desk")
local disk = require("tools.disk")
local meter = require("tools.profiler.meter")
local profiler = require("tools.profiler")
local session = require("editor.session")
local widgets = require("editor.widgets")

local COLUMNS = {
  { title = "Kind or system" },
  { title = "In", width = 44, is_minor = true },
  { title = "Instances", width = 76, align = 1, is_minor = true },
  { title = "Update ms", width = 84, align = 1 },
  { title = "Draw ms", width = 76, align = 1 },
  { title = "Bytes a step", width = 96, align = 1 },
}

---Where the editor's own work is counted. It is not listed.
local OWN_ROW = "editor"

local titles, sheet = widgets.titles(COLUMNS), widgets.sheet { name = "profile", columns = COLUMNS }

---The rows that also show their entry functions, by name.
---@type table<string, boolean>
local is_unfolded = {}

local has_measured = false

local function write_trace()
  local path = session.systems.save.get_folder() .. "trace.json"
  disk.make_folder_for(path)
  profiler.write_trace(path)
  session.say("Wrote " .. path)
end

local profile = {
  name = "Profiler",
  widget = widgets.column { titles, sheet },
  tools = {
    widgets.small_button { name = "reset", text = "Reset", hint = "Starts afresh", on_press = profiler.reset },
    widgets.small_button {
      name = "trace", text = "Export trace",
      hint = "Writes the latest frames for chrome://tracing", on_press = write_trace,
    },
  },
}

function sheet.on_change(index)
  local name = sheet.items[index].row
  is_unfolded[name or ""], sheet.value = not is_unfolded[name or ""], nil
end

---@param name string
---@param figures ProfileFigures
---@return table item
local function item_for(name, figures)
  return {
    name, "", "", ("%.3f"):format(figures.update_ms), ("%.3f"):format(figures.draw_ms), ("%.0f"):format(figures.bytes),
  }
end

---@param height number
function profile.update(height)
  local items = {}
  for _, row in ipairs(has_measured and profiler.rows() or {}) do
    local item = item_for(row.name, row)
    item[2], item[3], item.row = row.language, tostring(row.instances or ""), row.name
    items[#items + 1] = row.name ~= OWN_ROW and item or nil
    for _, part in ipairs(is_unfolded[row.name] and row.parts or {}) do
      items[#items + 1] = item_for("    " .. part.name, part)
      items[#items].tone = "muted"
    end
    for _, finding in ipairs(row.jit) do
      local text = ("    Out of the JIT at %s:%d: %s"):format(finding.file, finding.line, finding.reason)
      items[#items + 1] = { text, tone = "warm" }
    end
  end
  items[1] = items[1] or { "It measures while the game runs.", tone = "muted" }
  sheet.items, sheet.height = items, math.max(height - titles.height - desk.SPACING, 0)
end

---Starts or stops the profiler.
function profile.follow()
  local is_wanted = session.is_open and session.tab == profile.name and not session.is_held()
  if is_wanted ~= profiler.is_running() then
    has_measured = true
    profiler[is_wanted and "start" or "stop"]()
  end
end

---Runs some of the editor's own work, which must not count as the game's.
---@param action fun()
function profile.charge(action)
  local depth = profiler.is_running() and meter.enter(meter.part(OWN_ROW, "work"))
  action()
  if depth then
    meter.leave(depth)
  end
end

return profile
