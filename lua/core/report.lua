-- Puts a failure into words for the game's maker, without the engine's own frames.
local errors = require("core.errors")
local kinds = require("core.kinds")
local native = require("core.native")
local shapes = require("core.shapes")
local suggest = require("core.suggest")

local report = {}

local TRACEBACK_LINES = 20

---@param failure Failure
---@return string[] places "file:line" of each script's frame
---@return string[] lines
local function script_frames(failure)
  local places, lines = {}, {}
  for _, frame in ipairs(failure) do
    local file = errors.script_file(frame.source, frame.line)
    if file then
      local place = ("%s:%d"):format(file, frame.line)
      local what = frame.line_defined == 0 and "the file's body"
        or ("the function at line %d"):format(frame.line_defined)
      places[#places + 1] = place
      lines[#lines + 1] = ("  %s: in %s"):format(place, what)
    end
  end
  return places, lines
end

---@param value any
---@return string
local function to_text(value)
  local ok, text = pcall(tostring, value)
  if not ok or type(text) ~= "string" or (type(value) ~= "string" and text:find("0x%x+$")) then
    return ("an error whose value is a %s"):format(type(value))
  end
  return text
end

---Reading a name that a block lacks gives nil, so the slip shows only when that nil is used.
---@param message string
---@return string
local function hint_for_nil(message)
  local role, name = message:match("(%a+) '([%w_]+)' %(a nil value%)")
  if (role ~= "field" and role ~= "method") or kinds.by_name[name] then
    return ""
  end
  local names = {}
  for _, kind in pairs(kinds.by_name) do
    for method in pairs(kind.methods) do
      names[method] = true
    end
    for _, spec in ipairs(kind.properties) do
      names[spec.name] = true
    end
  end
  return names[name] and "" or suggest.hint(name, kinds.by_name, shapes.fields, shapes.methods, names)
end

---@param failure Failure
---@return string
function report.describe(failure)
  local places, frames = script_frames(failure)
  local message = errors.hide_engine_place(to_text(failure.error))
  if message == "not enough memory" then
    message = ("out of memory: Lua may use up to %d MiB"):format(native.heap_limit() / 2 ^ 20)
  elseif places[1] and not message:find(":%d+: ") then
    message = places[1] .. ": " .. message
  end
  local lines = { message .. (places[1] and hint_for_nil(message) or "") }
  lines[#lines + 1] = failure.activity
  if #frames > 0 then
    lines[#lines + 1] = "traceback:"
    lines[#lines + 1] = table.concat(frames, "\n", 1, math.min(#frames, TRACEBACK_LINES))
    lines[#lines + 1] = #frames > TRACEBACK_LINES and "  ..." or nil
  end
  return table.concat(lines, "\n")
end

---@param failure Failure
---@return string text what it printed
function report.print(failure)
  local text = report.describe(failure)
  errors.warn("%s", text)
  return text
end

return report
