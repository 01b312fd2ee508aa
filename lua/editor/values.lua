-- Values as the text of a field or of the console, and back.
local assets = require("core.assets")
local cg = require("core.cg")
local codecs = require("core.saves.codecs")
local color = require("core.color")
local errors = require("core.errors")
local native = require("core.native")
local tables = require("core.tables")
local vectors = require("core.vectors")
local world = require("core.world")

local values = {}

---A table with more entries than this, at any depth, is only counted.
local ENTRY_LIMIT = 200

local SECONDS_LIMIT = 3

local IS_LIST = tables.indices { "pair", "rect", "vec2", "vec3", "numbers", "strings", "colors" }

local CONSTRUCTORS = {
  [vectors.vec2.metatable] = "vec2", [vectors.vec3.metatable] = "vec3", [color.metatable] = "color",
}

---What a field's text may use, besides all of `math`.
local NAMES = setmetatable({ math = math, cg = cg, inf = math.huge }, {
  __index = function(_, name)
    return math[name] or errors.raise("there is no '%s'; text needs quotes here", name)
  end,
})

---@param value any
---@return string? path
function values.path_of(value)
  return assets.class_of(value) and assets.key_of(value) or nil
end

---@param key any
---@return boolean is_name false for a keyword too
local function is_name(key)
  return type(key) == "string" and key:find("^[%a_][%w_]*$") ~= nil and load("local " .. key) ~= nil
end

---@param value any
---@param budget { left: integer }
---@return string? text nil once the budget is spent
local function literal(value, budget)
  value = codecs.thaw(value)
  local metatable = debug.getmetatable(value)
  if type(value) == "number" then
    return ("%.7g"):format(value)
  elseif type(value) == "string" then
    return (("%q"):format(value):gsub("\\\n", "\\n"))
  elseif type(value) == "boolean" or type(value) == "nil" then
    return tostring(value)
  elseif type(value) ~= "table" or (metatable and rawget(metatable, "__tostring") and not CONSTRUCTORS[metatable]) then
    local ok, text = pcall(tostring, value)
    return ("<%s>"):format(values.path_of(value) or ok and tostring(text):gsub(": 0x%x+$", "") or type(value))
  end
  local parts, source = {}, CONSTRUCTORS[metatable] and { value:unpack() } or value
  for _ in next, source do
    budget.left = budget.left - 1
    if budget.left < 0 then
      return nil
    end
  end
  local next_index = 1
  for key, item in tables.sorted_pairs(source) do
    local text, prefix = literal(item, budget), ""
    if rawequal(key, next_index) then
      next_index = next_index + 1
    else
      prefix = is_name(key) and key .. " = " or ("[%s] = "):format(literal(key, budget))
    end
    if not text then
      return nil
    end
    parts[#parts + 1] = prefix .. text
  end
  local text = table.concat(parts, ", ")
  return CONSTRUCTORS[metatable] and ("cg.%s(%s)"):format(CONSTRUCTORS[metatable], text) or "{" .. text .. "}"
end

---As Lua, but for what has no such form: that is between < and >, so that it can't be read back.
---@param value any
---@return string
function values.describe(value)
  return literal(value, { left = ENTRY_LIMIT }) or ("<a table of over %d values>"):format(ENTRY_LIMIT)
end

---@param spec Spec
---@param value any
---@return string
function values.to_text(spec, value)
  value = codecs.thaw(value)
  if type(value) == "nil" then
    return ""
  elseif type(value) == "string" and spec.type ~= "any" then
    return value
  elseif world.is_block(value) and spec.type == "block" then
    return value.alive and world.path(value[0]) or "<destroyed>"
  elseif spec.type == "color" and type(value) == "table" then
    return color.new(value):to_hex()
  elseif IS_LIST[spec.type] and type(value) == "table" then
    local items = {}
    for index, item in ipairs(CONSTRUCTORS[getmetatable(value)] and { value:unpack() } or value) do
      items[index] = spec.type == "colors" and color.new(item):to_hex() or item
    end
    return (values.describe(items):gsub("^{(.*)}$", "%1"))
  end
  return values.path_of(value) or values.describe(value)
end

---Calls a chunk that the user typed. A loop in it that does not end is an error.
---@param chunk function
---@return { n: integer, [integer]: any } results
function values.run(chunk)
  local deadline = native.clock_now() + SECONDS_LIMIT
  -- Compiled code calls no hook.
  jit.off(chunk, true)
  debug.sethook(function()
    if native.clock_now() > deadline then
      debug.sethook()
      error(("it was stopped after %d seconds"):format(SECONDS_LIMIT), 0)
    end
  end, "", 1000)
  local results
  local function keep(...)
    results = { n = select("#", ...), ... }
  end
  errors.finally(function() keep(chunk()) end, debug.sethook)
  return results
end

---@param path string such as /level/#12/gun
---@return Block
local function find_block(path)
  local block = world.blocks[world.ROOT]
  for part in path:gmatch("[^/]+") do
    local found, serial = block:child(part), tonumber(part:match("^#(%d+)$"))
    for _, child in ipairs(serial and world.fill_children(block[0], {}) or {}) do
      found = native.block_serial(child[0]) == serial and child or found
    end
    block = found or errors.raise("there is no block %s", errors.show(path))
  end
  return block
end

---@param spec Spec
---@param text string
---@return any value unchecked; nil for an empty text
function values.from_text(spec, text)
  if spec.type == "string" and (text ~= "" or not spec.optional) then
    return text
  end
  text = text:match("^%s*(.-)%s*$")
  if text == "" then
    return nil
  elseif assets.classes[spec.type] or (spec.type == "color" and text:find("^#")) then
    return text
  elseif spec.type == "block" then
    return find_block(text)
  end
  local needs_braces = (IS_LIST[spec.type] or spec.type == "color") and not text:find("^{") and not text:find("^cg%.")
  local source = (needs_braces and "return {%s}" or "return (%s)"):format(text)
  local chunk = load(source, errors.ENGINE_SOURCE .. "field", "t", NAMES)
  return values.run(chunk or errors.raise("%s: can't read %s", spec.subject, errors.show(text)))[1]
end

return values
