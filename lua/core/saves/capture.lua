-- Writes a table, or a block's subtree, as the body of a save.
local cs = require("core.cs")
local errors = require("core.errors")
local extensions = require("core.saves.extensions")
local fields_of = require("core.saves.fields")
local kinds = require("core.kinds")
local native = require("core.native")
local shapes = require("core.shapes")
local survey = require("core.saves.survey")
local tables = require("core.tables")
local world = require("core.world")
local writer = require("core.saves.writer")

local capture = {}

---Each level takes two of JSON's, and the values in it need some too.
local BLOCK_DEPTH_LIMIT = 200

---A component with more takes a line for each.
local SHORT_FIELD_COUNT = 8

local IS_SIMPLE = survey.IS_SIMPLE

---A block as it will be written.
---@class CapturedBlock
---@field id integer
---@field kinds Kind[]
---@field fields any[][] for each kind, its fields' names and values in turn
---@field children CapturedBlock[]

---@class BlockCapture: Capture
---@field survey Survey
---@field used_kinds table<string, Kind>
---@field is_numbered table<integer, boolean> blocks that something refers to
---@field ranks table<integer, integer> each block's place in spawn order

---@param saving BlockCapture
---@param id integer
---@param depth integer
---@return CapturedBlock
local function collect(saving, id, depth)
  if depth > BLOCK_DEPTH_LIMIT then
    errors.raise("can't save blocks that are nested past the limit of %d levels", BLOCK_DEPTH_LIMIT)
  end
  local node = { id = id, kinds = saving.reachable[getmetatable(world.blocks[id])], fields = {}, children = {} }
  saving.ids[#saving.ids + 1], saving.is_inside[id] = id, true
  local child = native.block_first_child(id)
  while child ~= 0 do
    node.children[#node.children + 1] = world.is_alive(child) and collect(saving, child, depth + 1) or nil
    child = native.block_next_sibling(child)
  end
  return node
end

---@param saving BlockCapture
---@param node CapturedBlock
local function read_fields(saving, node)
  for index, kind in ipairs(node.kinds) do
    local fields = fields_of(kind, node.id)
    node.fields[index], saving.used_kinds[kind.name] = fields, kind
    for place = 2, #fields, 2 do
      if not IS_SIMPLE[type(fields[place])] then
        saving.survey:add(fields[place], fields[place - 1], function()
          return kind.name, world.mention(node.id)
        end)
      end
    end
  end
  for _, child in ipairs(node.children) do
    read_fields(saving, child)
  end
end

---@param out Writer
---@param fields any[]
---@param depth integer
local function write_fields(out, fields, depth)
  local is_short = #fields <= 2 * SHORT_FIELD_COUNT
  for place = 2, #fields, 2 do
    is_short = is_short and out:is_small(fields[place])
  end
  local inner = not is_short and depth + 1 or nil
  out.text:put("{")
  for place = 1, #fields, 2 do
    out:separate(place == 1, inner)
    out.text:put(out:quote_key(fields[place]) or ('"' .. fields[place] .. '": '))
    out:value(fields[place + 1], inner or depth)
  end
  out:close("}", inner and depth)
end

---Starts a line of an object.
---@param out Writer
---@param key string|false quoted
---@param count integer of the object's entries so far
---@param depth integer of the object
---@return integer count
local function write_key(out, key, count, depth)
  out:separate(count == 0, depth + 1)
  out.text:put(key)
  return count + 1
end

---@param saving BlockCapture
---@param out Writer
---@param node CapturedBlock
---@param depth integer
local function write_node(saving, out, node, depth)
  local block, count = world.blocks[node.id], 0
  out.text:put("{")
  if saving.numbers_all or saving.is_numbered[node.id] then
    count = write_key(out, '"$id": ', count, depth)
    out:value(saving.ranks[node.id], depth)
  end
  for _, name in ipairs(shapes.SETTINGS) do
    local value = block[name]
    if value ~= shapes.DEFAULT_SETTINGS[name] then
      count = write_key(out, out:quote_key(name), count, depth)
      out:value(value, depth)
    end
  end
  for index, kind in ipairs(node.kinds) do
    local key = out:quote_key(kind.name) or errors.raise("can't save a kind named %s", errors.show(kind.name))
    count = write_key(out, key, count, depth)
    write_fields(out, node.fields[index], depth + 1)
  end
  if #node.children > 0 then
    write_key(out, '"children": [', count, depth)
    for index, child in ipairs(node.children) do
      out:separate(index == 1, depth + 2)
      write_node(saving, out, child, depth + 2)
    end
    out:close("]", depth + 1)
  end
  out:close("}", depth)
end

---Numbers the blocks in spawn order, which is also the draw order.
---@param saving BlockCapture
local function rank_blocks(saving)
  local serials, in_order = {}, {}
  for index, id in ipairs(saving.ids) do
    serials[id], in_order[index] = native.block_serial(id), id
    saving.numbers_all = saving.numbers_all or (index > 1 and serials[id] < serials[saving.ids[index - 1]])
  end
  if saving.numbers_all then
    table.sort(in_order, function(a, b)
      return serials[a] < serials[b]
    end)
  end
  saving.ranks = tables.indices(in_order)
end

---The order in which a script's instances run, if it is not their blocks' spawn order.
---@param saving BlockCapture
---@param kind Kind
---@return integer[]?
local function find_run_order(saving, kind)
  local order, is_sorted = {}, true
  for place = 1, kind.roster and kind.roster.count or 0 do
    local rank = saving.ranks[kind.roster.ids[place]]
    is_sorted = is_sorted and (not rank or rank > (order[#order] or 0))
    order[#order + 1] = rank
  end
  saving.numbers_all = saving.numbers_all or not is_sorted
  return not is_sorted and order or nil
end

---What the kinds declared, so that a later version can tell what it has changed.
---@param saving BlockCapture
---@return table
local function describe_kinds(saving)
  local descriptions = {}
  for name, kind in pairs(saving.used_kinds) do
    local property_types, defaults = {}, {}
    for _, spec in ipairs(kind.saved) do
      property_types[spec.name] = spec.type
      if not kind.roster then
        defaults[spec.name] = type(spec.default) == "table" and { unpack(spec.default) } or spec.default
      end
    end
    descriptions[name] = {
      version = kind.version, types = next(property_types) and property_types, defaults = next(defaults) and defaults,
      order = find_run_order(saving, kind),
    }
  end
  return descriptions
end

---@return table?
local function capture_systems()
  local states = {}
  for name, system in tables.sorted_pairs(cs.game_systems) do
    if system.on_save then
      states[name] = { version = system.version or 1, state = system.on_save() }
    end
  end
  return next(states) and states
end

---A shape's kinds, less a built-in one whose name the game has taken.
---@param reachable table<Shape, Kind[]>
---@param shape Shape
---@return Kind[]
local function find_reachable(reachable, shape)
  local list = {}
  for _, kind in ipairs(shape.kinds) do
    list[#list + 1] = kinds.by_name[kind.name] == kind and kind or nil
  end
  reachable[shape] = list
  return list
end

---@return Capture
local function new_capture()
  local saving = { ids = {}, is_inside = {}, used_kinds = {}, is_numbered = {} }
  saving.survey, saving.reachable = survey.new(saving), setmetatable({}, { __index = find_reachable })
  function saving.number_of(id)
    saving.is_numbered[id] = true
    return saving.ranks[id]
  end
  return saving
end

---@return string, string
local function describe_nothing()
  return "", ""
end

---@param value table
---@return string body the file's entries after its head
function capture.table(value)
  local saving = new_capture()
  saving.survey:add(value, "table", describe_nothing)
  local out = writer.new(saving.survey)
  out.text:put('  "value": ')
  out:value(value, 1)
  out:tables_apart()
  return out.text:get()
end

---@param top integer
---@return string body the file's entries after its head
function capture.block(top)
  local systems = top == world.ROOT and capture_systems() or nil
  local saving = new_capture() --[[@as BlockCapture]]
  local node = collect(saving, top, 1)
  rank_blocks(saving)
  local sections = { systems = systems }
  for name, part in extensions.parts() do
    sections[name] = part.capture(saving)
  end
  read_fields(saving, node)
  sections.kinds = describe_kinds(saving)
  for name, section in tables.sorted_pairs(sections) do
    saving.survey:add(section, name, describe_nothing)
  end

  local out = writer.new(saving.survey)
  out.text:put(top == world.ROOT and '  "root": true,\n' or "", '  "state": ')
  write_node(saving, out, node, 1)
  for name, section in tables.sorted_pairs(sections) do
    write_key(out, out:quote_key(name), 1, 0)
    out:value(section, 1)
  end
  out:tables_apart()
  return out.text:get()
end

return capture
