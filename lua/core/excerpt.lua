-- The lines of a game's source around an error.
local errors = require("core.errors")
local files = require("core.files")
local scripts = require("core.scripts")

local excerpt = {}

local LINES_AROUND = 2
local LONGEST_LINE = 200

---@class Excerpt
---@field path string
---@field line integer the error's
---@field [integer] { number: integer, text: string }

---@param path string?
---@param line integer?
---@return Excerpt? excerpt nil unless the game has that line as text
local function read(path, line)
  local source = path and files.kind(path) == "file" and files.read(path, scripts.SIZE_LIMIT)
  if not path or not source or scripts.is_bytecode(source) then
    return nil
  end
  local found, number = { path = path, line = line }, 0
  -- An error at the end of the file may be on the line after its last.
  for text in files.lines(source .. "\r\n") do
    number = number + 1
    if math.abs(number - line) <= LINES_AROUND then
      found[#found + 1] = { number = number, text = text:sub(1, LONGEST_LINE):gsub("\t", "  ") }
    end
  end
  return number >= line and found or nil
end

---At the place that the message starts with, or else where a script was running.
---@param failure Failure
---@return Excerpt?
function excerpt.find(failure)
  local path, line = (type(failure.error) == "string" and failure.error or ""):match("^(.-):(%d+):")
  local found = read(path, tonumber(line))
  for _, frame in ipairs(failure) do
    found = found or read(errors.script_file(frame.source, frame.line), frame.line)
  end
  return found
end

---@param found Excerpt
---@return string
function excerpt.to_text(found)
  local lines = { found.path }
  for index, line in ipairs(found) do
    lines[index + 1] = ("%s %4d  %s"):format(line.number == found.line and ">" or " ", line.number, line.text)
  end
  return table.concat(lines, "\n")
end

return excerpt
