-- The kinds of component, written in C or in Lua, and what they have in common.
local errors = require("core.errors")
local suggest = require("core.suggest")
local tables = require("core.tables")
local world = require("core.world")

local kinds = {}

---@class Kind
---@field name string
---@field doc string?
---@field run_order number
---@field properties Spec[]
---@field specs table<string, Spec> the same, by name
---@field saved Spec[] the properties that saves hold
---@field saved_specs table<string, Spec> the same, by name
---@field version number
---@field migrate (fun(saved: table, from_version: number))?
---@field c_kind any? a C kind's Kind *
---@field is_on_every_block boolean?
---@field owns fun(value: any): boolean whether a value is or was a component of this kind
---@field block_of fun(component: any): Block? nil, or a destroyed block, once the component is gone
---@field system table its table in cs
---@field methods table<string, function> each takes the component first
---@field entries table<string, function> a script's entry functions
---@field instances table<integer, any> by block number
---@field attach fun(id: integer, values: table) checks the values, and makes the component
---@field detach fun(id: integer) does nothing if the block has none
---@field on_detach (fun(kind: Kind, id: integer))? ends what a component owns, just before that
---@field get fun(id: integer): any the component of a block that has one
---@field locate fun(block: any, subject: string): any, integer its component or slot, and its number
---@field add_locate (fun(code: Code, subject: string))? adds a C kind's `locate` as source, with `slot` and `id`
---@field environment table? a script's globals
---@field roster Roster? a script's blocks
---@field redefine (fun())? reads a script's table again
---@field complete (fun(id: integer))? a C kind's `on_add`
---@field on_first_use (fun())? for a C kind's module in lua/systems to set: runs before its first component
---@field start (fun(id: integer))? likewise: runs where a script's `init` would, and so may spawn
---@field capture (fun(id: integer, fields: any[]))? likewise: appends names that start with $, and values, to save
---@field before_restore (fun(fields: table))? likewise: may turn those into properties
---@field restore (fun(id: integer, fields: table))? likewise: takes those back, after `complete`
---@field new_proxy (fun(): any)? a C kind's proxy of no component, until `adopt` gives it one
---@field adopt (fun(id: integer, proxy: any))?
---@field readers table<string, fun(slot: integer): any>? read a C property, even a hidden one
---@field follow_pool fun()? finds a C kind's records again, if C has moved them
---@field overwrite (fun(id: integer, name: string, value: any))? sets a C property, even a read-only one

---@type table<string, Kind>
kinds.by_name = {}

---Each kind's `instances`, by the kind's name.
---@type table<string, table>
kinds.columns = {}

---Told of each kind as it is added.
---@type fun(kind: Kind)[]
kinds.observers = {}

---@param a Kind
---@param b Kind
---@return boolean
function kinds.runs_before(a, b)
  if a.run_order ~= b.run_order then
    return a.run_order < b.run_order
  end
  return a.name < b.name
end

---@param specs Spec[]
---@return table<string, Spec>
local function index_by_name(specs)
  local by_name = {}
  for _, spec in ipairs(specs) do
    by_name[spec.name] = spec
  end
  return by_name
end

---A later kind takes the name from an earlier one.
---@param kind Kind
function kinds.add(kind)
  kind.specs, kind.saved_specs = index_by_name(kind.properties), index_by_name(kind.saved)
  kinds.by_name[kind.name] = kind
  kinds.columns[kind.name] = kind.instances
  for _, observer in ipairs(kinds.observers) do
    observer(kind)
  end
end

---The kind of which a value is or was a component.
---@param value any
---@return Kind?
function kinds.of(value)
  for _, kind in pairs(kinds.by_name) do
    if kind.owns(value) then
      return kind
    end
  end
end

---@param kind Kind
---@param id integer
---@param subject string
function kinds.reject_missing(kind, id, subject)
  errors.raise("%s: the block has no %s%s", subject, kind.name, world.mention(id))
end

---@param kind Kind
---@param key any
---@param id integer?
---@param others table? further names to suggest
function kinds.reject_property(kind, key, id, others)
  if not kind.specs[key] then
    local hint = suggest.hint(key, kind.specs, others or {})
    errors.raise("%s has no property %s%s%s", kind.name, errors.show(key), world.mention(id), hint)
  end
end

---Raises an error if `values` has more keys than the `known` ones that `attach` found.
---@param kind Kind
---@param values table
---@param known integer
---@param id integer
function kinds.check_all_known(kind, values, known, id)
  for _ in pairs(values) do
    known = known - 1
  end
  if known < 0 then
    for key in tables.sorted_pairs(values) do
      kinds.reject_property(kind, key, id)
    end
  end
end

---Whether saves hold a field of a script's component.
---@param key any
---@return boolean
function kinds.is_saved_field(key)
  return key ~= "block" and not (type(key) == "string" and key:find("^_"))
end

---Fills in what a property's spec has whichever language declares it.
---@param kind_name string
---@param name string
---@param spec table
---@return Spec
function kinds.name_property(kind_name, name, spec)
  spec.name = name
  spec.subject = kind_name .. "." .. name
  spec.getter = "get_" .. name
  spec.setter = "set_" .. name
  return spec
end

return kinds
