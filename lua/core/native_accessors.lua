-- Writes the code that reads and writes a C kind's properties. Numbers and booleans go straight to
-- C's records, so that compiled scripts make no call.
local codegen = require("core.codegen")
local ffi = require("ffi")
local host = require("host")
local kinds = require("core.kinds")
local marshal = require("core.marshal")
local native = require("core.native")
local storage = require("core.storage")
local types = require("core.types")

local native_accessors = {}

---@class Accessors
---@field index fun(proxy: any, key: any): any
---@field new_index fun(proxy: any, key: any, value: any)
---@field readers table<string, fun(slot: integer): any>
---@field restorers table<string, fun(slot: integer, value: any)> write with no questions asked of C
---@field follow_pool fun() finds the records again, if C has moved them
---@field fill fun(slot: integer, id: integer, values: table) for a component just added

local PRELUDE = [[
  local numbers, integers, bytes, marks, marked_spans, capacity
  local function follow_pool()
    if pool.capacity ~= capacity then
      numbers, integers = cast("double *", pool.records), cast("int32_t *", pool.records)
      bytes, capacity = cast("uint8_t *", pool.records), pool.capacity
      marks, marked_spans = pool.marks, pool.marked_spans
    end
  end
  local readers, restorers = {}, {}]]

-- C may refuse a value once it is written, and then the earlier one is put back.
local CONFIRM = [[
  if not native.component_confirm($spec.c_property, slot) then
    local reason = native.last_error()
    restorers["$name"](slot, earlier)
    reject($spec, nil, $id, reason)
  end]]

---@param kind Kind
---@return string source for the number of a slot's block
local function owner_source(kind)
  return kind.is_on_every_block and "slot" or "native.component_block(c_kind, slot)"
end

---@class PropertyWriter
---@field code Code
---@field spec Spec
---@field fields table
---@field mark string source that marks the slot

---@param writer PropertyWriter
---@param verb string
local function add_write(writer, verb)
  local code, spec, fields = writer.code, writer.spec, writer.fields
  if spec.is_read_only and verb ~= "FORCE" then
    return code:add('reject($spec, nil, $id, "it is read-only")', fields)
  end
  local is_confirmed = verb == "WRITE" and spec.c_property.on_write ~= nil
  code:add(is_confirmed and "local earlier = " .. spec.storage.read or "", fields)
  code:add(spec.storage.before or "")
  marshal.add(code, spec, fields)
  if codegen.is_interpreted and spec.type == "number" then
    code:add("store(pool, slot, $offset, value, $kept_marks, $mark)", fields)
  else
    code:add(spec.storage.write .. " " .. writer.mark, fields)
    code:add("marked_spans[rshift(slot, $span_bits)] = 1", { span_bits = ffi.C.POOL_SPAN_BITS })
  end
  code:add(is_confirmed and CONFIRM or "", fields)
end

---@param code Code
---@param kind Kind
---@param specs Spec[]
---@param size integer of a record
---@return PropertyWriter[]
local function make_writers(code, kind, specs, size)
  local writers, has_own_marks = {}, false
  for _, spec in ipairs(specs) do
    has_own_marks = has_own_marks or spec.c_property.mark ~= 0
  end
  for index, spec in ipairs(specs) do
    local offset = spec.c_property.offset
    writers[index] = {
      code = code,
      spec = spec,
      mark = has_own_marks and "marks[slot] = bor(marks[slot], $mark)" or "marks[slot] = 1",
      fields = {
        name = spec.name, kind = kind.name, value = "value", spec = ("specs[%d]"):format(index),
        id = owner_source(kind), size = size, offset = offset,
        mark = math.max(spec.c_property.mark, 1), kept_marks = has_own_marks and 255 or 0,
        number_stride = size / 8, number_index = offset / 8, integer_stride = size / 4, integer_index = offset / 4,
      },
    }
  end
  return writers
end

---Also puts the get_ and set_ functions in the kind's system.
---@param kind Kind
---@param c_kind any
---@param reject_key fun(slot: integer, key: any)
---@return Accessors
function native_accessors.make(kind, c_kind, reject_key)
  local pool, specs = native.component_pool(c_kind), { unpack(kind.properties) }
  for _, spec in ipairs(kind.saved) do
    specs[#specs + 1] = spec.is_state and not spec.is_read_only and spec or nil
  end
  local code = codegen.new(kind.name):use(storage.NAMES):use {
    kind = kind, c_kind = c_kind, specs = specs, system = kind.system, methods = kind.methods,
    pool = pool, kinds = kinds, bor = bit.bor, reject = types.reject, reject_key = reject_key, cast = ffi.cast,
    locate = kind.locate, rshift = bit.rshift, store = host.direct_store,
  }
  local writers = make_writers(code, kind, specs, pool.record_size)

  ---Adds source for each property. In it, READ stands for the value, and STORE for writing `value`;
  ---WRITE also lets C refuse it, and FORCE also writes what is read-only.
  ---@param template string
  ---@param takes_hidden boolean?
  local function for_each_property(template, takes_hidden)
    for index = 1, takes_hidden and #specs or #kind.properties do
      local writer = writers[index]
      local before, verb, after = template:match("^(.-)(%u%u%u%u+)(.*)$")
      code:add(verb == "READ" and before .. writer.spec.storage.read .. after or before, writer.fields)
      if verb ~= "READ" then
        add_write(writer, verb)
        code:add(after)
      end
    end
  end

  code:add(PRELUDE)
  for_each_property('restorers["$name"] = function(slot, value) FORCE end', true)
  for_each_property('readers["$name"] = function(slot) return (READ) end', true)
  for_each_property([[
    function system.get_$name(block)
      local slot = locate(block, "cs.$kind.get_$name")
      return (READ)
    end]])
  for_each_property([[
    function system.set_$name(block, value)
      local slot = locate(block, "cs.$kind.set_$name")
      WRITE
    end]])

  code:add("local function index(proxy, key) local slot = proxy._slot if slot ~= 0 then")
  for_each_property('if key == "$name" then return (READ) end')
  code:add(([[
    if key == "block" then return blocks[%s] end
    if methods[key] then return methods[key] end
    end reject_key(slot, key) end]]):format(owner_source(kind)))

  code:add("local function new_index(proxy, key, value) local slot = proxy._slot if slot ~= 0 then")
  for_each_property('if key == "$name" then WRITE return end')
  code:add("end reject_key(slot, key) end")

  code:add([[
    local function fill(slot, id, values)
      follow_pool()
      local known = 0]])
  for_each_property([[
    do
      local value = values["$name"]
      if type(value) ~= "nil" then known = known + 1 STORE end
    end]])
  code:add("kinds.check_all_known(kind, values, known, id) end")
  code:add([[
    return { index = index, new_index = new_index, fill = fill, readers = readers, restorers = restorers,
      follow_pool = follow_pool }]])
  return code:run()
end

return native_accessors
