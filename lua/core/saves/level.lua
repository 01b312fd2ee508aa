-- Reads blocks/<name>.json: a definition, or a save.
local codecs = require("core.saves.codecs")
local document = require("core.saves.document")
local errors = require("core.errors")
local files = require("core.files")
local kinds = require("core.kinds")
local links = require("core.links")
local reader = require("core.saves.reader")
local snapshots = require("core.saves.snapshots")

local level = {}

---@param values Reader
---@param json table a component's properties
---@param kind_name string
---@param marks Marks
---@return table
local function read_component(values, json, kind_name, marks)
  local properties = {}
  for name, value in pairs(json) do
    local tag, target = reader.tag_of(value)
    if tag == "block" and type(target) == "number" then
      table.insert(marks, { kind = kinds.by_name[kind_name], property = name, target = target })
    else
      properties[name] = values:value(value)
    end
  end
  return properties
end

---@param values Reader
---@param json any
---@param file table its key for links
---@param is_top boolean
---@return table|string definition
local function read_block(values, json, file, is_top)
  if type(json) == "string" and not is_top then
    return json
  end
  local definition, marks = {}, { is_top = is_top }
  for key, value in pairs(codecs.expect_table(json, "a block to be an object")) do
    if key == "children" then
      for index, child in ipairs(codecs.expect_table(value, '"children" to be a list')) do
        definition[index] = read_block(values, child, file, false)
      end
    elseif key == "$id" then
      marks.number = value
    else
      codecs.expect(type(key) == "string", "a block to be an object")
      -- A kind that does not exist is for `spawn` to name.
      local is_component = type(value) == "table" and (kinds.by_name[key] or not reader.tag_of(value))
      definition[key] = is_component and read_component(values, value, key, marks) or values:value(value)
    end
  end
  definition[file] = (is_top or marks.number or #marks > 0) and marks or nil
  return definition
end

---@param json table a whole file that has a "block"
---@param numbered table? see links.new_file
---@return table definition
function level.define(json, numbered)
  return read_block(reader.new(json, { blocks = {} }), json.block, links.new_file(numbered), true) --[[@as table]]
end

---@param path string
---@return table definition_or_snapshot
function level.read(path)
  local json, _, detail = document.open(files.must_read(path, document.SIZE_LIMIT))
  if not json then
    return errors.raise("%s: %s", path, detail)
  elseif json.state then
    return snapshots.new(json, path)
  end
  local ok, result = errors.attempt(level.define, json)
  if not ok then
    errors.rethrow(result, path)
  end
  return result
end

return level
