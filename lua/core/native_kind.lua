-- Makes the Lua side of a kind written in C, from its property table.
-- A component is a small proxy that holds its slot. Numbers and booleans are read and written
-- straight in C's records, so that compiled scripts make no call.
local assets = require("core.assets")
local codegen = require("core.codegen")
local errors = require("core.errors")
local ffi = require("ffi")
local kinds = require("core.kinds")
local marshal = require("core.marshal")
local native = require("core.native")
local tuple_view = require("core.tuple_view")
local tuples = require("core.tuples")
local world = require("core.world")

local native_kind = {}

---A kind's proxies are made on demand, until this many have been. From then on each component
---gets one at once. Making one is kept out of traces, since a loop that was recorded while they
---were missing would be slow for ever.
local PROXIES_ON_DEMAND = 16

-- `numbers`, `bytes` and `marks` point into the kind's pool.
local STORAGE = {
  number = { read = "numbers[slot * $stride + $index]", write = "numbers[slot * $stride + $index] = value" },
  boolean = { read = "bytes[slot * $size + $offset] ~= 0", write = "bytes[slot * $size + $offset] = value" },
  choice = {
    read = "$spec.choices[bytes[slot * $size + $offset] + 1]",
    write = "bytes[slot * $size + $offset] = value",
  },
  tuple = {
    read = [[new_view($spec.view, native.component_block(c_kind, slot),
      native.property_get_tuple($spec.c_property, bytes + slot * $size))]],
    write = "succeed(native.component_set_tuple(c_kind, slot, $spec.c_property, value))",
  },
  asset = {
    read = "read_asset($spec, bytes + slot * $size)",
    write = "native.property_set_asset($spec.c_property, bytes + slot * $size, cast(asset_pointer, value), is_path)",
  },
}

---Gives back a path if a path was written, and a handle if a handle was.
---@param spec Spec
---@param record any
---@return any
local function read_asset(spec, record)
  local asset = native.property_get_asset(spec.c_property, record)
  if asset == nil then
    return nil
  elseif native.property_is_path(spec.c_property, record) then
    return ffi.string(native.asset_key(asset))
  end
  return assets.handle(assets.classes[spec.type], asset)
end

---@param property any a C Property
---@param kind Kind
---@return Spec
local function spec_for(property, kind)
  local spec = kinds.name_property(kind.name, ffi.string(property.name):match("[^.]*$"), {
    type = ffi.string(property.type),
    doc = native.string(property.doc),
    c_property = ffi.cast("const Property *", property),
  })
  spec.storage = STORAGE[spec.type] or tuples.types[spec.type] and STORAGE.tuple or STORAGE.asset
  spec.optional = spec.storage == STORAGE.asset or property.initial[0] ~= property.initial[0]
  if property.minimum ~= property.maximum then
    spec.min = tuples.is_finite(property.minimum) and property.minimum or nil
    spec.max = tuples.is_finite(property.maximum) and property.maximum or nil
  end
  if spec.storage == STORAGE.tuple then
    spec.view = tuple_view.register(spec, kind.system)
  end
  spec.choices = property.choices ~= nil and {} or nil
  while spec.choices and property.choices[#spec.choices] ~= nil do
    table.insert(spec.choices, ffi.string(property.choices[#spec.choices]))
  end
  return spec
end

---@param kind Kind
---@param c_kind any
---@return Code
local function start_code(kind, c_kind)
  local code = codegen.new(kind.name):use {
    kind = kind, c_kind = c_kind, specs = kind.properties, system = kind.system, methods = kind.methods,
    pool = native.component_pool(c_kind), native = native, kinds = kinds, blocks = world.blocks,
    cast = ffi.cast, bor = bit.bor, succeed = errors.check, new_view = tuple_view.new,
    read_asset = read_asset, asset_pointer = ffi.typeof("Asset *"),
  }
  code:add([[
    local numbers, bytes, marks, capacity
    local function follow_pool()
      numbers, bytes = cast("double *", pool.records), cast("uint8_t *", pool.records)
      marks, capacity = pool.marks, pool.capacity
    end]])
  return code
end

---Makes `index`, `new_index` and `fill`, and puts the get_ and set_ functions in the kind's system.
---@param kind Kind
---@param c_kind any
---@param reject fun(slot: integer, key: any)
---@return function index, function new_index, function fill
local function make_accessors(kind, c_kind, reject)
  local code = start_code(kind, c_kind):use { reject_key = reject }
  local size = native.component_pool(c_kind).record_size
  local has_own_marks = false
  local all_fields = {}
  for index, spec in ipairs(kind.properties) do
    local offset = spec.c_property.offset
    has_own_marks = has_own_marks or spec.c_property.mark ~= 0
    all_fields[index] = {
      name = spec.name, kind = kind.name, value = "value", spec = ("specs[%d]"):format(index),
      id = "native.component_block(c_kind, slot)", size = size, offset = offset, stride = size / 8,
      index = offset / 8, mark = math.max(spec.c_property.mark, 1),
    }
  end

  ---Adds source once for each property, in which READ and WRITE stand for the access.
  ---@param template string
  local function for_each_property(template)
    for index, spec in ipairs(kind.properties) do
      local fields = all_fields[index]
      local before, after = template:gsub("READ", spec.storage.read):match("^(.-)WRITE(.*)$")
      if before then
        code:add(before, fields)
        code:add(spec.storage == STORAGE.asset and 'local is_path = type(value) == "string"' or "")
        marshal.add(code, spec, fields)
        code:add(spec.storage.write, fields)
        code:add(has_own_marks and "marks[slot] = bor(marks[slot], $mark)" or "marks[slot] = 1", fields)
      end
      code:add(after or template:gsub("READ", spec.storage.read), fields)
    end
  end

  for_each_property([[
    function system.get_$name(block)
      local slot = kind.locate(block, "cs.$kind.get_$name")
      return (READ)
    end]])
  for_each_property([[
    function system.set_$name(block, value)
      local slot = kind.locate(block, "cs.$kind.set_$name")
      WRITE
    end]])

  code:add("local function index(proxy, key) local slot = proxy._slot if slot ~= 0 then")
  for_each_property('if key == "$name" then return (READ) end')
  code:add([[
    if key == "block" then return blocks[native.component_block(c_kind, slot)] end
    if methods[key] then return methods[key] end
    end reject_key(slot, key) end]])

  code:add("local function new_index(proxy, key, value) local slot = proxy._slot if slot ~= 0 then")
  for_each_property('if key == "$name" then WRITE return end')
  code:add("end reject_key(slot, key) end")

  code:add([[
    local function fill(slot, id, values)
      if pool.capacity ~= capacity then follow_pool() end
      local known = 0]])
  for_each_property([[
    do
      local value = values["$name"]
      if type(value) ~= "nil" then known = known + 1 WRITE end
    end]])
  code:add("kinds.check_all_known(kind, values, known, id) end return index, new_index, fill")
  return code:run()
end

---Makes `locate`. It is on the path of every cs call, so each kind has its own copy.
---@param kind Kind
---@param c_kind any
---@return function
local function make_locate(kind, c_kind)
  local code = codegen.new(kind.name):use {
    kind = kind, c_kind = c_kind, kinds = kinds, world = world, blocks = world.blocks,
    component_slot = native.component_slot, recent = world.recent,
  }
  code:add([[
    local id = recent.id
    if blocks[id] ~= block or not block then id = world.id_of(block, subject) end]])
  code:add(native.component_is_on_every_block(c_kind) and "return id, id" or [[
    local slot = component_slot(c_kind, id)
    if slot == 0 then kinds.reject_missing(kind, id, subject) end
    return slot, id]])
  return code:run_as_function { "block", "subject" }
end

---@param declaration table a kind of generated/api.lua
---@return Kind
function native_kind.new(declaration)
  local c_kind = ffi.cast("Kind *", native.addresses[declaration.address])
  local is_on_every_block = native.component_is_on_every_block(c_kind)
  local proxies = {}
  local kind = {
    name = declaration.name, doc = declaration.doc, run_order = -math.huge, properties = {},
    system = {}, methods = {}, entries = {}, instances = proxies,
  }
  local properties = native.component_properties(c_kind)
  while properties[#kind.properties].name ~= nil do
    table.insert(kind.properties, spec_for(properties[#kind.properties], kind))
  end

  ---@param slot integer
  ---@param key any
  local function reject(slot, key)
    if slot == 0 then
      errors.raise("%s.%s: this %s was destroyed or removed", kind.name, key, kind.name)
    end
    kinds.reject_property(kind, key, native.component_block(c_kind, slot), kind.methods)
  end

  kind.locate = make_locate(kind, c_kind)
  local index, new_index, fill = make_accessors(kind, c_kind, reject)
  local Proxy = ffi.metatype("struct { int32_t _slot; }", {
    __index = index,
    __newindex = new_index,
    __tostring = function(proxy)
      local slot = proxy._slot
      return slot == 0 and "destroyed " .. kind.name or kind.name .. world.mention(proxy.block[0])
    end,
  })

  local demands = 0

  ---@param id integer
  local function make_proxy(id)
    demands = demands + 1
    proxies[id] = Proxy(native.component_slot(c_kind, id))
    for other in pairs(demands == PROXIES_ON_DEMAND and world.blocks or {}) do
      local slot = native.component_slot(c_kind, other)
      proxies[other] = proxies[other] or slot ~= 0 and Proxy(slot) or nil
    end
  end
  jit.off(make_proxy)

  function kind.get(id)
    if not proxies[id] then
      make_proxy(id)
    end
    return proxies[id]
  end

  function kind.attach(id, values)
    local slot = is_on_every_block and id or native.component_add(c_kind, id)
    errors.check(slot ~= 0)
    if demands >= PROXIES_ON_DEMAND then
      proxies[id] = Proxy(slot)
    end
    fill(slot, id, values)
  end

  function kind.detach(id)
    local proxy = proxies[id]
    if proxy then
      proxy._slot = 0
      proxies[id] = nil
    end
    native.component_remove(c_kind, id)
  end

  if native.component_has_update(c_kind) then
    function kind.update_all(dt)
      errors.check(native.component_update(c_kind, dt), "cs." .. kind.name)
    end
  end
  return kind
end

return native_kind
