-- Charges each moment, and each byte that Lua allocates, to the innermost part of the work that is running.
-- It allocates nothing as it does so.
local native = require("core.native")
local trace = require("tools.profiler.trace")

local meter = {}

local clock_now, bytes_allocated = native.clock_now, native.heap_bytes_allocated

---@class Tally
---@field seconds number
---@field bytes number
---@field calls number

---@class Part
---@field id integer its place in `meter.parts`
---@field row string the kind or system
---@field name string
---@field [integer] Tally by phase
---@field loose_seconds number what the trace has yet to be told of
---@field loose_calls integer

meter.STEP, meter.FRAME = 1, 2

---@type Part[]
meter.parts = {}

---@type table<string, table<string, Part>>
local parts_by_row = {}

---@return Tally
local function new_tally()
  return { seconds = 0, bytes = 0, calls = 0 }
end

---@param row string
---@param name string
---@return Part
local function new_part(row, name)
  return { new_tally(), new_tally(), id = 0, row = row, name = name, loose_seconds = 0, loose_calls = 0 }
end

---Takes the time between frames, and the profiler's own.
local NOBODY = new_part("", "")

---@type Part[], Part[]
local stack, loose = { NOBODY }, {}

local now = { depth = 1, phase = meter.STEP, time = 0, bytes = 0, excused_bytes = 0, loose_count = 0, edge = 0 }
meter.stack, meter.now = stack, now

local phase_counts = { 0, 0 }

---@param row string
---@param name string
---@return Part
function meter.part(row, name)
  local parts = parts_by_row[row] or {}
  if not parts[name] then
    parts_by_row[row], parts[name] = parts, new_part(row, name)
    table.insert(meter.parts, parts[name])
    parts[name].id = #meter.parts
  end
  return parts[name]
end

local function settle()
  local time, bytes, part = clock_now(), bytes_allocated() - now.excused_bytes, stack[now.depth]
  local tally = part[now.phase]
  tally.seconds, tally.bytes = tally.seconds + time - now.time, tally.bytes + bytes - now.bytes
  part.loose_seconds = part.loose_seconds + time - now.time
  now.time, now.bytes = time, bytes
end

---@param part Part
---@return integer depth for `leave`, which thus makes up for those that an error skipped
local function push(part)
  local depth, tally = now.depth, part[now.phase]
  tally.calls = tally.calls + 1
  now.depth, stack[depth + 1] = depth + 1, part
  return depth
end

---@param part Part
local function count_loose(part)
  if part.loose_calls == 0 then
    now.loose_count = now.loose_count + 1
    loose[now.loose_count], part.loose_seconds = part, 0
  end
  part.loose_calls = part.loose_calls + 1
end

---For work that may come once for each block. The trace gets the sum of such calls.
---@param part Part
---@return integer depth
function meter.enter(part)
  settle()
  count_loose(part)
  return (push(part))
end

---@param depth integer
function meter.leave(depth)
  settle()
  -- A call that yielded may end when its caller already has.
  now.depth = math.min(now.depth, depth)
end

---Lays the sums end to end from the last edge of a span. They took no more than the time since.
local function reach_edge()
  settle()
  local start = now.edge
  for index = 1, now.loose_count do
    local part = loose[index]
    trace.add(part.id, start, part.loose_seconds, part.loose_calls)
    start, part.loose_calls = start + part.loose_seconds, 0
  end
  now.loose_count, now.edge = 0, now.time
end

---For work that comes a few times in a step. Each is a span of the trace.
---@param part Part
---@return integer depth
---@return number start
function meter.open(part)
  reach_edge()
  return push(part), now.time
end

---@param part Part
---@param depth integer
---@param start number
function meter.close(part, depth, start)
  reach_edge()
  trace.add(part.id, start, now.time - start, 1)
  now.depth = depth
end

---@param phase integer
function meter.begin_phase(phase)
  meter.leave(1)
  now.phase, phase_counts[phase] = phase, phase_counts[phase] + 1
end

---Takes time that C has counted out of the part that was running meanwhile.
---@param from Part
---@param to Part
---@param seconds number
function meter.move(from, to, seconds)
  local source, target = from[now.phase], to[now.phase]
  source.seconds, from.loose_seconds = math.max(source.seconds - seconds, 0), math.max(from.loose_seconds - seconds, 0)
  count_loose(to)
  target.seconds, to.loose_seconds = target.seconds + seconds, to.loose_seconds + seconds
  target.calls = target.calls + 1
end

---@param part Part
---@return Tally step
---@return Tally frame
function meter.means(part)
  local means = {}
  for phase, tally in ipairs(part) do
    local count = math.max(phase_counts[phase], 1)
    means[phase] = { seconds = tally.seconds / count, bytes = tally.bytes / count, calls = tally.calls / count }
  end
  return means[meter.STEP], means[meter.FRAME]
end

function meter.reset()
  reach_edge()
  phase_counts[meter.STEP], phase_counts[meter.FRAME] = 0, 0
  for _, part in ipairs(meter.parts) do
    part[meter.STEP], part[meter.FRAME] = new_tally(), new_tally()
  end
end

return meter
