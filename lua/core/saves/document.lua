-- A save's or a level's text as a whole: its format, its checksum, and what it holds.
local extensions = require("core.saves.extensions")
local host = require("host")
local kinds = require("core.kinds")
local native = require("core.native")
local tables = require("core.tables")

local document = {}

document.FORMAT = 1
document.SIZE_LIMIT = require("ffi").C.BUDGET_FILE_LIMIT --[[@as integer]]

local HEAD = '{\n  "format": %d,\n  "checksum": "%s",\n'
local NEWER = "it is in format %s, and this cgame reads up to %d"
local CHANGED = 'it does not match its checksum; after an edit by hand or by a JSON tool, remove its "checksum"'

---A pattern for how the text starts.
local START = '^[\239\187\191]*{%s*"format"'

local IS_KEY = tables.indices {
  "format", "checksum", "editor", "value", "block", "state", "root", "kinds", "systems", "tables",
}

---@alias Fault "corrupt"|"newer"

---@param rest string what follows the checksum's line
---@return string
local function checksum(rest)
  -- An editor, or git, may have changed the line endings, and added or dropped the last.
  if rest:sub(-2) ~= "}\n" or rest:find("\r", 1, true) then
    rest = (rest:match("^(.*})%s*$") or rest):gsub("\r", "") .. "\n"
  end
  return ("%08x"):format(native.checksum(rest))
end

---@param body string
---@return string text
function document.seal(body)
  local rest = body .. "\n}\n"
  return HEAD:format(document.FORMAT, checksum(rest)) .. rest
end

---Looks only at the first lines and the checksum, which is quick.
---@param text string
---@return Fault?
---@return string? detail
local function find_fault(text)
  local format, position = text:match(START .. ": (%d+),%s*()")
  if format and tonumber(format) > document.FORMAT then
    return "newer", NEWER:format(format, document.FORMAT)
  end
  local expected, start = text:match('^"checksum": "(.-)",\r?\n()', position)
  if format and expected and expected ~= checksum(text:sub(start)) then
    return "corrupt", CHANGED
  end
end

---As quick, and also false for a text that is cut short or no save at all.
---@param text string
---@return boolean
function document.looks_whole(text)
  return find_fault(text) ~= "corrupt" and text:find(START) ~= nil and text:sub(-16):find("}%s*$") ~= nil
end

---@param json table
---@return string? detail
local function find_newer_kind(json)
  for name, description in pairs(type(json.kinds) == "table" and json.kinds or {}) do
    local kind, version = kinds.by_name[name], type(description) == "table" and description.version
    if kind and type(version) == "number" and version > kind.version then
      return ("it has version %s of the kind %s, and the game has version %s"):format(version, name, kind.version)
    end
  end
end

---@param text string
---@return table? json
---@return Fault?
---@return string? detail
function document.open(text)
  local fault, detail = find_fault(text)
  if fault then
    return nil, fault, detail
  end
  local json, message = host.json_decode(text, document.SIZE_LIMIT)
  if type(json) ~= "table" or type(json.format) ~= "number" or json.format < 1 then
    return nil, "corrupt", message or 'it has no "format"'
  elseif json.format > document.FORMAT then
    return nil, "newer", NEWER:format(json.format, document.FORMAT)
  elseif not (json.value or json.state or json.block) then
    return nil, "corrupt", 'it has no "value", "state" or "block"'
  end
  -- Damage to the first lines must not pass for a file that never had a checksum.
  for key in tables.sorted_pairs(json) do
    if not IS_KEY[key] and not extensions.has_part(key) then
      return nil, "corrupt", ('it has the unknown key "%s"'):format(key)
    end
  end
  if json.checksum ~= nil and not text:find(START .. ': %d+,%s*"checksum": "%x+",\r?\n') then
    return nil, "corrupt", CHANGED
  end
  detail = find_newer_kind(json)
  if detail then
    return nil, "newer", detail
  end
  return json
end

return document
