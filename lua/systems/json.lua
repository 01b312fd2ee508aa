local errors = require("core.errors")
local host = require("host")
local shipped = require("core.shipped")
local types = require("core.types")

local TEXT = { subject = "cs.json.decode: text", type = "string" }
local PATH = { subject = "cs.json.read: path", type = "string" }
local PRETTY = { subject = "cs.json.encode: is_pretty", type = "boolean", optional = true }

---@api cs.json # Reads and writes JSON.
---@param json table
return function(json)
  ---@api cs.json.null any # What null decodes to, so that lists keep their length.
  json.null = host.json_decode("null")

  ---A new table that is written as {} while it is empty, and not as [].
  ---@return table
  function json.object()
    return (host.json_decode("{}"))
  end

  ---The text for a value, with sorted keys.
  ---@param value any
  ---@param is_pretty boolean?
  ---@return string
  function json.encode(value, is_pretty)
    local text, message = host.json_encode(value, types.check(PRETTY, is_pretty))
    return text or errors.raise("cs.json.encode: %s", message)
  end

  ---The value for a text.
  ---@param text string
  ---@return any value nil only for a failure
  ---@return string? message
  function json.decode(text)
    return host.json_decode(types.check(TEXT, text))
  end

  ---Decodes one of the game's files.
  ---@param path string
  ---@return any value nil only for a failure
  ---@return string? message
  function json.read(path)
    local text, message = shipped.read(types.check(PATH, path))
    if not text then
      return nil, message
    end
    local value, complaint = host.json_decode(text)
    if complaint then
      return nil, ("'%s', %s"):format(path, complaint)
    end
    return value
  end
end
