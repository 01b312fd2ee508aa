-- What the check has found: each mistake once, in the order of files and lines.
local errors = require("core.errors")

local findings = {}

---A node, a value or a field.
---@class Place
---@field file CheckedFile
---@field line integer

---@class Finding
---@field path string
---@field line integer
---@field message string
---@field user Place? where the value is used, if not there
---@field is_fallback boolean? another finding on its line says it better

---@type Finding[]
local list = {}
local is_listed = {}

---How many have been added, repeats and ignored ones included.
findings.count = 0

---@param place Place
---@param message string
---@param user Place?
---@return Finding?
function findings.add(place, message, user)
  findings.count = findings.count + 1
  local key = ("%s:%d:%s"):format(place.file.path, place.line, message)
  for _, at in ipairs { place, user } do
    if at.file.is_ignored or at.file.ignored_lines[at.line] then
      return nil
    end
  end
  if not is_listed[key] then
    local is_elsewhere = user and (user.file ~= place.file or user.line ~= place.line)
    is_listed[key], user = true, is_elsewhere and user or nil
    list[#list + 1] = { path = place.file.path, line = place.line, message = message, user = user }
    return list[#list]
  end
end

---@param place Place
---@param message string
function findings.add_fallback(place, message)
  local finding = findings.add(place, message) or {}
  finding.is_fallback = true
end

---Runs one of the engine's own checks.
---@param action function
---@param ... any
---@return string? complaint the error that it raised
function findings.complaint_of(action, ...)
  local ok, failure = errors.attempt(action, ...)
  return not ok and tostring(failure.error) or nil
end

---The blocks that the check spawns are not the game's, so their paths would mislead.
---@param message string
---@return string
function findings.without_blocks(message)
  return (message:gsub(" %(block /.-%)", ""):gsub(" of block /%S*", ""))
end

---@param message string
---@return boolean
function findings.has_said(message)
  for _, finding in ipairs(list) do
    if finding.message:find(message, 1, true) then
      return true
    end
  end
  return false
end

---@param a Finding
---@param b Finding
---@return boolean
local function comes_before(a, b)
  if a.path ~= b.path then
    return a.path < b.path
  elseif a.line ~= b.line then
    return a.line < b.line
  elseif a.is_fallback ~= b.is_fallback then
    return not a.is_fallback
  end
  return a.message < b.message
end

---@return string[]
function findings.lines()
  table.sort(list, comes_before)
  local lines = {}
  for index, finding in ipairs(list) do
    local before, user = list[index - 1], finding.user
    if not (finding.is_fallback and before and before.path == finding.path and before.line == finding.line) then
      local line = ("%s:%d: %s%s"):format(finding.path, finding.line, finding.message,
        user and (" (used at %s:%d)"):format(user.file.path, user.line) or "")
      lines[#lines + 1] = line:gsub("%s*%c%s*", " ")
    end
  end
  return lines
end

return findings
