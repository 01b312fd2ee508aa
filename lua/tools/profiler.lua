-- Where a game's time and memory go, by kind and system. docs/profiler.md explains the figures.
-- Call it between steps, or from a frame's hook.
local jit_watch = require("tools.profiler.jit_watch")
local kinds = require("core.kinds")
local meter = require("tools.profiler.meter")
local native = require("core.native")
local probes = require("tools.profiler.probes")
local trace = require("tools.profiler.trace")

local profiler = {}

---Figures are means: for a step, for a frame, or for one of each.
---@class ProfileFigures
---@field name string
---@field ms number
---@field update_ms number
---@field draw_ms number
---@field bytes number that Lua allocated

---@class ProfilePart: ProfileFigures
---@field calls number

---@class ProfileRow: ProfileFigures
---@field language "C"|"Lua"
---@field instances integer? nil for a system that has no components
---@field parts ProfilePart[] its entry functions and the like, slowest first
---@field jit JitFinding[] where it falls out of the JIT

---Built-in systems that are no kind, and do their work in C.
local C_SYSTEMS = { audio = true, physics = true, screen = true }

local is_running = false

---@return boolean
function profiler.is_running()
  return is_running
end

---Forgets the times and the trace so far. What was found about the JIT stays.
function profiler.reset()
  meter.reset()
  trace.reset()
end

---Starts afresh, unless it is running.
function profiler.start()
  if not is_running then
    is_running = true
    profiler.reset()
    jit_watch.start()
    probes.insert()
  end
end

---The rows and the trace can still be had afterwards.
function profiler.stop()
  if is_running then
    is_running = false
    jit_watch.stop()
    probes.remove()
  end
end

---@param a ProfileFigures
---@param b ProfileFigures
---@return boolean
local function is_slower(a, b)
  if a.ms ~= b.ms then
    return a.ms > b.ms
  end
  return a.name < b.name
end

---@param kind Kind
---@return integer
local function count_instances(kind)
  return kind.c_kind and native.component_count(kind.c_kind) or kind.roster.count
end

---@param name string
---@return ProfileRow
local function new_row(name)
  local kind = kinds.by_name[name]
  local is_c = kind and kind.c_kind or not kind and C_SYSTEMS[name]
  return {
    name = name, language = is_c and "C" or "Lua", instances = kind and count_instances(kind),
    ms = 0, update_ms = 0, draw_ms = 0, bytes = 0, parts = {}, jit = jit_watch.findings(name),
  }
end

---@param row ProfileRow
---@param part Part
local function add_part(row, part)
  local step, frame = meter.means(part)
  local figures = {
    name = part.name, update_ms = step.seconds * 1000, draw_ms = frame.seconds * 1000,
    ms = (step.seconds + frame.seconds) * 1000, bytes = step.bytes + frame.bytes, calls = step.calls + frame.calls,
  }
  if figures.calls > 0 then
    table.insert(row.parts, figures)
    for _, key in ipairs { "ms", "update_ms", "draw_ms", "bytes" } do
      row[key] = row[key] + figures[key]
    end
  end
end

---A row for each kind that has components and each system that did work, slowest first, since the last reset.
---@return ProfileRow[]
function profiler.rows()
  local by_name, rows = {}, {}
  for name in pairs(kinds.by_name) do
    by_name[name] = new_row(name)
  end
  for _, part in ipairs(meter.parts) do
    by_name[part.row] = by_name[part.row] or new_row(part.row)
    add_part(by_name[part.row], part)
  end
  for _, row in pairs(by_name) do
    table.sort(row.parts, is_slower)
    rows[#rows + 1] = (row.parts[1] or row.jit[1] or (row.instances or 0) > 0) and row or nil
  end
  table.sort(rows, is_slower)
  return rows
end

---Writes the latest steps and frames in Chrome's trace format. Raises an error if it can't.
---@param path string of the machine's
function profiler.write_trace(path)
  trace.write(path, meter.parts)
end

return profiler
