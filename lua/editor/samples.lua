-- The recent past of the frame time and the memory, and their graphs.
local desk = require("editor.desk")
local native = require("core.native")
local paint = require("systems.ui.paint")
local state = require("core.state")

local samples = {}

local COUNT = 240
local MEMORY_PERIOD = 0.25

---A longer gap between frames is no frame: the editor was closed meanwhile.
local LONGEST_FRAME = 2

---@class Ring
---@field count integer of all that were ever added
---@field [integer] number

---Milliseconds, for each frame.
---@type Ring, Ring, Ring
local whole, update, work = { count = 0 }, { count = 0 }, { count = 0 }

---MiB.
---@type Ring, Ring
local lua_memory, native_memory = { count = 0 }, { count = 0 }

local update_seconds, drawing_start, last_frame, last_memory = 0, 0, -math.huge, -math.huge

---@param ring Ring
---@param value number
local function add(ring, value)
  ring[ring.count % COUNT + 1], ring.count = value, ring.count + 1
end

---@param ring Ring
---@param age integer 0 is the latest
---@return number
local function recall(ring, age)
  return age < ring.count and ring[(ring.count - 1 - age) % COUNT + 1] or 0
end

---@param ring Ring
---@param count integer of the latest
---@return number mean
---@return number largest
local function summarize(ring, count)
  local total, largest = 0, 0
  for age = 0, count - 1 do
    total, largest = total + recall(ring, age), math.max(largest, recall(ring, age))
  end
  return total / math.max(math.min(count, ring.count), 1), largest
end

---@param seconds number
function samples.count_update(seconds)
  update_seconds = update_seconds + seconds
end

function samples.begin_drawing()
  drawing_start = native.clock_now()
end

---Call when the game's picture is done.
function samples.end_drawing()
  local now = native.clock_now()
  if now - last_frame < LONGEST_FRAME then
    add(whole, (now - last_frame) * 1000)
    add(update, update_seconds * 1000)
    add(work, (update_seconds + now - drawing_start) * 1000)
  end
  last_frame, update_seconds = now, 0
  if now - last_memory >= MEMORY_PERIOD then
    last_memory = now
    add(lua_memory, collectgarbage("count") / 1024)
    add(native_memory, native.memory_in_use() / 2 ^ 20)
  end
end

---@param node Node
---@param style Style
---@param ceiling number the value at the top
---@param layers { [1]: Ring, [2]: Color }[] from the back
local function draw_bars(node, style, ceiling, layers)
  paint.box(style.well, node.x, node.y, node.w, node.h, style.radius)
  local room, right, bottom = node.h - style.row_height, node.x + node.w, node.y + node.h
  for _, layer in ipairs(layers) do
    for age = 0, math.min(layer[1].count, COUNT) - 1 do
      local height = math.min(recall(layer[1], age) / ceiling, 1) * room
      local near, far = math.floor(node.w * age / COUNT), math.floor(node.w * (age + 1) / COUNT)
      paint.box(layer[2], right - far, bottom - height, far - near, height, 0)
    end
  end
end

---@param node Node
---@param style Style
---@param ... Color|string each text after its colour
local function draw_legend(node, style, ...)
  local parts, x = { ... }, node.x + style.padding
  paint.clip(node.x, node.y, node.w, node.h)
  for index = 1, #parts, 2 do
    local text = parts[index + 1] --[[@as string]]
    paint.text(style, parts[index] --[[@as Color]], text, x, node.y + style.row_height / 2)
    x = x + style.font:get_width(text) + 2 * style.padding
  end
  paint.unclip()
end

---The line is the length of a step.
---@param node Node
---@param style Style
function samples.draw_frames(node, style)
  local colors, step = desk.colors, 1000 / state.conf.rate
  local ceiling = math.min(math.max(select(2, summarize(whole, COUNT)), 1.5 * step), 6 * step)
  draw_bars(node, style, ceiling, { { whole, colors.button }, { work, colors.good }, { update, colors.accent } })
  local line = node.y + node.h - (node.h - style.row_height) * step / ceiling
  paint.box(colors.muted, node.x, math.floor(line), node.w, 1, 0)
  local updating = summarize(update, 30)
  draw_legend(node, style, colors.text, state.fps .. " fps", colors.accent, ("update %.1f"):format(updating),
    colors.good, ("draw %.1f ms"):format(summarize(work, 30) - updating))
end

---@param ring Ring
---@param name string
---@return fun(node: Node, style: Style)
local function memory_graph(ring, name)
  return function(node, style)
    local _, peak = summarize(ring, COUNT)
    draw_bars(node, style, math.max(peak, 0.01), { { ring, desk.colors.warm:with_alpha(0.7) } })
    draw_legend(node, style, desk.colors.warm, ("%s %.1f MiB"):format(name, recall(ring, 0)), desk.colors.muted,
      ("peak %.1f"):format(peak))
  end
end

samples.draw_lua_memory = memory_graph(lua_memory, "Lua")
samples.draw_native_memory = memory_graph(native_memory, "Native")

return samples
