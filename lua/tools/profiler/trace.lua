-- Keeps the latest spans of work, and writes them in the Trace Event format that Chrome and Perfetto read.
local disk = require("tools.disk")
local ffi = require("ffi")
local host = require("host")

local trace = {}

local SPAN_LIMIT = 200000

---Columns, since an interpreted read of a struct in an array allocates.
---@type any, any, any, any
local part_ids, starts, lengths, call_counts = ffi.new("uint32_t[?]", SPAN_LIMIT), ffi.new("double[?]", SPAN_LIMIT),
  ffi.new("double[?]", SPAN_LIMIT), ffi.new("uint32_t[?]", SPAN_LIMIT)
local counter = { added = 0 }

function trace.reset()
  counter.added = 0
end

---@param part_id integer
---@param start number
---@param seconds number
---@param calls integer
function trace.add(part_id, start, seconds, calls)
  local index = counter.added % SPAN_LIMIT
  part_ids[index], starts[index], lengths[index], call_counts[index] = part_id, start, seconds, calls
  counter.added = counter.added + 1
end

---@param text string
---@return string
local function quote(text)
  return host.json_encode(text) or '"?"'
end

---@param seconds number
---@return number
local function nanoseconds(seconds)
  return math.floor(seconds * 1e9 + 0.5)
end

---@param path string
---@param parts Part[]
function trace.write(path, parts)
  local count, origin = math.min(counter.added, SPAN_LIMIT), math.huge
  for index = 0, count - 1 do
    origin = math.min(origin, starts[index])
  end
  local labels = {}
  for id, part in ipairs(parts) do
    labels[id] = ('"name":%s,"cat":%s'):format(quote(part.row .. "." .. part.name), quote(part.row))
  end
  local events = { '{"ph":"M","pid":1,"tid":1,"name":"thread_name","args":{"name":"game"}}' }
  for number = counter.added - count, counter.added - 1 do
    local index = number % SPAN_LIMIT
    -- Both ends are rounded alike, so that spans that meet do not overlap.
    local start, finish = nanoseconds(starts[index] - origin), nanoseconds(starts[index] + lengths[index] - origin)
    events[#events + 1] = ('{"ph":"X","pid":1,"tid":1,%s,"ts":%.3f,"dur":%.3f,"args":{"calls":%d}}')
      :format(labels[part_ids[index]], start / 1000, (finish - start) / 1000, call_counts[index])
  end
  disk.replace(path, function(temporary_path)
    disk.write(temporary_path, '{"displayTimeUnit":"ms","traceEvents":[\n', table.concat(events, ",\n"), "\n]}\n")
  end)
end

return trace
