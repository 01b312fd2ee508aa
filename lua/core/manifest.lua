-- The file that `cgame build` adds to a game: its id, and a checksum of each of its files.
local errors = require("core.errors")
local host = require("host")

local manifest = {}

manifest.NAME = "cgame.manifest"

local FORMAT = 1

---@class Manifest
---@field id string
---@field files table<string, integer> each path's CRC-32

---That of the running game, if it was built.
---@type Manifest?
manifest.current = nil

---@param contents Manifest
---@return string
function manifest.encode(contents)
  local text, message = host.json_encode({ format = FORMAT, id = contents.id, files = contents.files }, true)
  return text or errors.raise("the game's and its files' names must be UTF-8: %s", message)
end

---@param text string
---@return Manifest
function manifest.decode(text)
  local contents = host.json_decode(text)
  if type(contents) ~= "table" or type(contents.format) ~= "number" then
    errors.raise("%s is damaged", manifest.NAME)
  elseif contents.format > FORMAT then
    errors.raise("this game was built by a newer cgame")
  elseif type(contents.id) ~= "string" or type(contents.files) ~= "table" then
    errors.raise("%s is damaged", manifest.NAME)
  end
  return contents
end

return manifest
