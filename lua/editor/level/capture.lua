-- From the running game's values and blocks to a level's JSON.
local codecs = require("core.saves.codecs")
local color = require("core.color")
local errors = require("core.errors")
local host = require("host")
local snapshots = require("core.saves.snapshots")
local text = require("editor.level.text")
local types = require("core.types")
local values = require("editor.values")
local world = require("core.world")

local capture = {}

capture.DEFAULT_SETTINGS = { enabled = true, visible = true, pause_mode = "inherit" }

---@param value Color
---@return string|number[]
local function spell_color(value)
  return color.new(value:to_hex()) == value and value:to_hex() or { value:unpack() }
end

---The shortest JSON that a definition may give a property for this value, which is not a block.
---@param spec Spec
---@param value any
---@return any
function capture.value(spec, value)
  value = types.check(spec, codecs.thaw(value))
  if type(value) ~= "table" and type(value) ~= "cdata" and type(value) ~= "function" then
    return value
  elseif spec.type == "color" then
    return spell_color(value)
  elseif spec.type == "vec2" or spec.type == "vec3" then
    return { value:unpack() }
  elseif spec.type ~= "any" and values.path_of(value) then
    return values.path_of(value)
  end
  for index, item in ipairs(spec.type == "colors" and value or {}) do
    value[index] = spell_color(item)
  end
  local json = host.json_decode(snapshots.encode({ value }, spec.subject)) --[[@as table]]
  return json.tables and errors.raise("%s: a level can't hold a table twice", spec.subject) or json.value[1]
end

---@param spec Spec
---@param a any
---@param b any
---@return boolean
function capture.is_same(spec, a, b)
  if type(a) == "nil" or type(b) == "nil" or rawequal(a, b) then
    return rawequal(a, b)
  end
  return text.value(capture.value(spec, a)) == text.value(capture.value(spec, b))
end

---@param kind Kind
---@param id integer
---@param numbers table<Block, integer>
---@return table
local function capture_component(kind, id, numbers)
  local component, json = kind.get(id), {}
  for _, spec in ipairs(kind.properties) do
    local value = component[spec.name]
    local is_kept = kind.saved_specs[spec.name] and not spec.is_read_only
    if is_kept and numbers[value] then
      json[spec.name] = { ["$block"] = numbers[value] }
    elseif is_kept and type(value) ~= "nil" and not capture.is_same(spec, value, spec.default) then
      json[spec.name] = capture.value(spec, value)
    end
  end
  return json
end

---@param block Block
---@param numbers table<Block, integer>
---@return LevelNode
local function capture_block(block, numbers)
  local node = { ["$id"] = numbers[block], name = block.name, children = {} }
  for setting, default in pairs(capture.DEFAULT_SETTINGS) do
    if block[setting] ~= default then
      node[setting] = block[setting]
    end
  end
  for _, kind in ipairs(getmetatable(block).kinds) do
    node[kind.name] = kind.name ~= "main" and capture_component(kind, block[0], numbers) or nil
  end
  for _, child in ipairs(world.fill_children(block[0], {})) do
    node.children[#node.children + 1] = child.alive and capture_block(child, numbers) or nil
  end
  return node
end

---A subtree as it is now, with each property that differs from its default.
---@param top Block
---@return LevelNode
function capture.tree(top)
  local numbers, count = {}, 0
  for id in world.each(top[0]) do
    count = count + 1
    numbers[world.blocks[id]] = world.is_alive(id) and count or nil
  end
  return capture_block(top, numbers)
end

return capture
