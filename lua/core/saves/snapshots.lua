-- Between values and the text of saves and levels.
local capture = require("core.saves.capture")
local document = require("core.saves.document")
local errors = require("core.errors")
local native = require("core.native")
local reader = require("core.saves.reader")
local restore = require("core.saves.restore")
local world = require("core.world")

local snapshots = {}

---@param value any a table or a block
---@param subject string
---@return string text
function snapshots.encode(value, subject)
  local body
  if world.is_block(value) then
    local id = world.id_of(value, subject)
    body = world.is_alive(id) and capture.block(id) or errors.raise("%s: the block was destroyed", subject)
  elseif type(value) == "table" then
    body = capture.table(value)
  else
    errors.raise("%s: expected a table or a block, not %s", subject, errors.show(value))
  end
  local text = document.seal(body)
  if #text > document.SIZE_LIMIT then
    errors.raise("%s: the save is larger than the limit of %d MiB", subject, document.SIZE_LIMIT / 2 ^ 20)
  elseif not native.budget_allows_json(text, #text) then
    errors.raise("%s: the save could not be read back: %s", subject, native.last_error())
  end
  return text
end

---What `block:spawn` takes for a saved block.
---@param json table
---@param origin string
---@return table
function snapshots.new(json, origin)
  return setmetatable({}, {
    spawn_saved = function(parent, overrides)
      return restore.spawn(json, origin, parent, overrides)
    end,
    __tostring = function()
      return "a saved block"
    end,
  })
end

---@param json table
---@return any
local function read_value(json)
  return reader.new(json, { blocks = {} }):value(json.value)
end

---@param text string
---@param origin string what messages call it
---@return any value
---@return Fault?
---@return string? detail
function snapshots.decode(text, origin)
  local json, fault, detail = document.open(text)
  if not json then
    return nil, fault, detail
  elseif json.state then
    return (snapshots.new(json, origin))
  elseif json.block then
    return nil, "corrupt", "it is a level, not a save"
  end
  -- A whole file may still name an asset that the game has lost. That is no damage, so it raises.
  if json.checksum then
    return read_value(json)
  end
  local ok, result = pcall(read_value, json)
  if not ok then
    return nil, "corrupt", tostring(result)
  end
  return result
end

return snapshots
