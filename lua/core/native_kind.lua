-- Makes the Lua side of a kind written in C, from its property table.
-- A component is a small proxy that holds its slot.
local codegen = require("core.codegen")
local errors = require("core.errors")
local ffi = require("ffi")
local hooks = require("core.hooks")
local kinds = require("core.kinds")
local native = require("core.native")
local native_accessors = require("core.native_accessors")
local native_specs = require("core.native_specs")
local world = require("core.world")

local native_kind = {}

---A kind's proxies are made on demand, until this many have been. From then on each component
---gets one at once. Making one is kept out of traces, since a loop that was recorded while they
---were missing would be slow for ever.
local PROXIES_ON_DEMAND = 16

local LARGEST_BATCH = 1024

---C kinds come before any script's.
local FIRST_RUN_ORDER = -1e15

-- Source that finds a `block`'s `id` and `slot`. It is a part of every cs call.
local FIND_ID = [[
  local id = recent.id
  if blocks[id] ~= block or not block then id = id_of(block, $subject) end]]

local FIND_SLOT = [[
  local slot = component_slot(c_kind, id)
  if slot == 0 then kinds.reject_missing(kind, id, $subject) end]]

---@param kind Kind
local function make_locate(kind)
  function kind.add_locate(code, subject)
    code:use {
      kind = kind, c_kind = kind.c_kind, kinds = kinds, id_of = world.id_of, blocks = world.blocks,
      component_slot = native.component_slot, recent = world.recent,
    }
    code:add(FIND_ID .. (kind.is_on_every_block and " local slot = id" or FIND_SLOT), { subject = subject })
  end

  local code = codegen.new(kind.name)
  kind.add_locate(code, "subject")
  code:add("return slot, id")
  kind.locate = code:run_as_function { "block", "subject" }
end

---Makes proxies many at a time, so that they lie side by side in memory.
---@param Proxy ffi.ctype*
---@return fun(slot: integer): any
local function make_proxy_supply(Proxy)
  local blanks, left, batch = {}, 0, 0

  local function refill()
    batch = math.min(batch * 2 + 1, LARGEST_BATCH)
    left = batch
    for index = batch, 1, -1 do
      blanks[index] = Proxy(0)
    end
  end

  return function(slot)
    if left == 0 then
      refill()
    end
    local proxy = blanks[left]
    blanks[left], left, proxy._slot = false, left - 1, slot
    return proxy
  end
end

---@param declaration table a kind of generated/api.lua
---@return Kind
function native_kind.new(declaration)
  local c_kind = ffi.cast("Kind *", native.addresses[declaration.address])
  local traits = ffi.new("KindTraits") --[[@as table]]
  native.component_traits(c_kind, traits)
  local is_on_every_block = traits.is_on_every_block
  local proxies = {}
  local kind = {
    name = declaration.name, doc = declaration.doc, run_order = FIRST_RUN_ORDER + traits.run_order, properties = {},
    saved = {}, system = {}, methods = {}, entries = {}, instances = proxies,
    version = math.max(traits.version, 1), is_on_every_block = is_on_every_block, c_kind = c_kind,
  }
  native_specs.read(kind)

  ---@param slot integer
  ---@param key any
  local function reject(slot, key)
    if slot == 0 then
      errors.raise("%s.%s: this %s was destroyed or removed", kind.name, key, kind.name)
    end
    kinds.reject_property(kind, key, native.component_block(c_kind, slot), kind.methods)
  end

  make_locate(kind)
  local accessors = native_accessors.make(kind, c_kind, reject)
  local fill = accessors.fill
  local Proxy = ffi.metatype("struct { int32_t _slot; }", {
    __index = accessors.index,
    __newindex = accessors.new_index,
    __tostring = function(proxy)
      local slot = proxy._slot
      return slot == 0 and "destroyed " .. kind.name or kind.name .. world.mention(proxy.block[0])
    end,
  })

  function kind.owns(value)
    return (ffi.istype(Proxy, value))
  end

  function kind.block_of(proxy)
    return proxy._slot ~= 0 and proxy.block or nil
  end

  function kind.new_proxy()
    return Proxy(0)
  end

  function kind.adopt(id, proxy)
    if proxies[id] then
      proxies[id]._slot = 0
    end
    proxies[id], proxy._slot = proxy, native.component_slot(c_kind, id)
  end

  kind.readers, kind.follow_pool = accessors.readers, accessors.follow_pool

  function kind.overwrite(id, name, value)
    accessors.restorers[name](native.component_slot(c_kind, id), value)
  end

  if traits.migrate ~= nil then
    function kind.migrate(fields, from_version)
      require("core.saves.native_migration")(traits.migrate, fields, from_version)
    end
  end

  local demands, take_proxy = 0, make_proxy_supply(Proxy)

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

  local is_in_use = false

  local function start_use()
    is_in_use = true
    if traits.update ~= nil then
      hooks.add("systems", function(dt)
        errors.check(traits.update(dt), "cs." .. kind.name)
      end, traits.run_order, kind.name)
    end
    if kind.on_first_use then
      kind.on_first_use()
    end
  end

  function kind.attach(id, values)
    if not is_in_use then
      start_use()
    end
    local slot = is_on_every_block and id or native.component_add(c_kind, id)
    errors.check(slot ~= 0)
    if demands >= PROXIES_ON_DEMAND then
      proxies[id] = take_proxy(slot)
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

  if traits.on_add ~= nil then
    function kind.complete(id)
      if not traits.on_add(native.component_slot(c_kind, id)) then
        errors.raise("%s: %s%s", kind.name, native.last_error(), world.mention(id))
      end
    end
  end
  return kind
end

return native_kind
