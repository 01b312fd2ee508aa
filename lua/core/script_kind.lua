-- Makes a kind from what a script put in `component`. Its components are plain tables.
local clear = require("table.clear")
local codegen = require("core.codegen")
local entries = require("core.entries")
local errors = require("core.errors")
local kinds = require("core.kinds")
local props = require("core.props")
local roster = require("core.roster")
local tables = require("core.tables")
local types = require("core.types")
local world = require("core.world")

local script_kind = {}

---@api Script # The global `component`: the kind while its file loads, and the instance in an entry function.
---@api Script.block Block # The instance's block.
---@api Script.props table<string, any> # Each property's default, or a `cg.prop`.
---@api Script.run_order number # Kinds run by this, which is 0 unless set, then by name.
---@api Script.version integer # Raise it, from 1, when older saves need `migrate`.
---@api Script.migrate fun(saved: table, from_version: integer) # Changes an older save's fields in place.
---@api Script.draw_layer number # The layer of its `draw`. An instance may change it.
---@type table<string, Spec>
local SETTINGS = {
  props = { subject = "component.props", type = "table", optional = true },
  run_order = { subject = "component.run_order", type = "number", optional = true },
  version = { subject = "component.version", type = "integer", min = 1, optional = true },
  migrate = { subject = "component.migrate", type = "function", optional = true },
  draw_layer = { subject = "component.draw_layer", type = "number", optional = true },
}

local COPIED_TYPES = { table = true, any = true }
local LARGEST_BATCH = 1024

---Makes components' tables many at a time, so that they lie side by side in memory.
---@param kind Kind
---@return fun(): table
local function make_blank_supply(kind)
  local code = codegen.new(kind.name):use { min = math.min }
  code:add([[
    local blanks, left, batch = {}, 0, 0
    local function refill()
      batch = min(batch * 2 + 1, $largest_batch)
      left = batch
      for index = batch, 1, -1 do
        blanks[index] = { block = false,]], { largest_batch = LARGEST_BATCH })
  for _, spec in ipairs(kind.properties) do
    code:add(("[%q] = false,"):format(spec.name))
  end
  code:add([[
        }
      end
    end
    return function()
      if left == 0 then refill() end
      local blank = blanks[left]
      blanks[left], left = false, left - 1
      return blank
    end]])
  return code:run()
end

---@param kind Kind
---@param metatable table
---@return fun(id: integer, values: table): table
local function make_constructor(kind, metatable)
  local code = codegen.new(kind.name):use {
    kind = kind, kinds = kinds, specs = kind.properties, blocks = world.blocks, props = props,
    metatable = metatable, setmetatable = setmetatable,
  }
  code:use { take_blank = make_blank_supply(kind) }
  code:add("local known, component = 0, take_blank() component.block = blocks[id]")
  for index, spec in ipairs(kind.properties) do
    local fields = { key = ("%q"):format(spec.name), spec = ("specs[%d]"):format(index), value = "value", id = "id" }
    code:add('do local value = values[$key] if type(value) == "nil" then', fields)
    code:add(type(spec.default) == "table" and "value = props.copy_default($spec.default)"
      or "value = $spec.default", fields)
    code:add("else known = known + 1")
    types.add_check(code, spec, fields)
    code:add(COPIED_TYPES[spec.type] and "value = props.copy_given(value)" or "")
    code:add("end component[$key] = value end", fields)
  end
  code:add("kinds.check_all_known(kind, values, known, id) return (setmetatable(component, metatable))")
  return code:run_as_function { "id", "values" }
end

---Makes `locate`, and fills the kind's system with its accessors and methods.
---@param kind Kind
local function make_system(kind)
  local code = codegen.new(kind.name):use {
    kind = kind, kinds = kinds, specs = kind.properties, system = kind.system,
    instances = kind.instances, id_of = world.id_of,
  }
  code:add([[
    local function locate(block, subject)
      local id = id_of(block, subject)
      return instances[id] or kinds.reject_missing(kind, id, subject), id
    end
    kind.locate = locate]])

  ---@param name string
  ---@param key string
  ---@return table<string, string>
  local function fields_for(name, key)
    local subject = ("cs.%s.%s"):format(kind.name, name)
    return { name = ("%q"):format(name), key = ("%q"):format(key), subject = ("%q"):format(subject) }
  end

  for index, spec in ipairs(kind.properties) do
    code:add("system[$name] = function(block) return locate(block, $subject)[$key] end",
      fields_for(spec.getter, spec.name))
    local fields = fields_for(spec.setter, spec.name)
    code:add("system[$name] = function(block, value) local component, id = locate(block, $subject)", fields)
    types.add_check(code, spec, { value = "value", spec = ("specs[%d]"):format(index), id = "id" })
    code:add("component[$key] = value end", fields)
  end
  for name in pairs(kind.methods) do
    code:add([[
      system[$name] = function(block, ...)
        local component = locate(block, $subject)
        return component[$key](component, ...)
      end]], fields_for(name, name))
  end
  code:run()
end

---@param kind Kind
---@param script table
local function read_script(kind, script)
  for name, spec in tables.sorted_pairs(SETTINGS) do
    types.check(spec, script[name])
  end
  kind.run_order, kind.version, kind.migrate = script.run_order or 0, script.version or 1, script.migrate
  for name, value in tables.sorted_pairs(script) do
    if entries.is_entry[name] then
      kind.entries[name] = types.check({ subject = "component." .. name, type = "function" }, value)
    elseif type(name) == "string" and type(value) == "function" and not SETTINGS[name] then
      kind.methods[name] = value
    end
  end
  kind.properties = props.read(kind.name, script.props or {})
  for _, spec in ipairs(kind.properties) do
    if kind.methods[spec.name] or entries.is_entry[spec.name] then
      errors.raise("'%s' can't be both a property and a function", spec.name)
    end
    kind.saved[#kind.saved + 1] = kinds.is_saved_field(spec.name) and spec or nil
  end
end

---Works out all that follows from a script, again if the script has changed.
---@param kind Kind
---@param script table
---@param metatable table that of its components
local function define(kind, script, metatable)
  kind.methods, kind.entries, kind.saved = {}, {}, {}
  read_script(kind, script)
  clear(kind.system)
  make_system(kind)
  local instances, members = kind.instances, kind.roster --[[@as Roster]]
  local construct

  function kind.attach(id, values)
    -- A large game starts with few of its kinds.
    construct = construct or make_constructor(kind, metatable)
    instances[id] = construct(id, values)
    members:add(id)
  end
end

---@param name string
---@param script table what the file put in `component`
---@param environment table the file's globals
---@param system table the table to fill for cs
---@return Kind
function script_kind.new(name, script, environment, system)
  local instances, members = {}, roster.new()
  local kind = { name = name, system = system, instances = instances, environment = environment, roster = members }
  local metatable = {
    __index = script,
    __tostring = function(component)
      return name .. world.mention(world.is_block(component.block) and component.block[0] or nil)
    end,
  }
  define(kind, script, metatable)

  function kind.redefine()
    define(kind, script, metatable)
  end

  function kind.owns(value)
    return getmetatable(value) == metatable
  end

  function kind.block_of(component)
    return world.is_block(component.block) and component.block or nil
  end

  function kind.detach(id)
    instances[id] = nil
    members:mark_untidy(instances)
  end

  function kind.get(id)
    return instances[id]
  end
  return kind
end

return script_kind
