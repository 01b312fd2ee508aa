-- The first pass of writing: finds what is shared, what needs a codec, and what can't be saved.
-- It keeps its own stack, so a chain of any length is fine.
local errors = require("core.errors")
local extensions = require("core.saves.extensions")

local survey = {}

---Tables deeper than this are written apart, which keeps the file's nesting within JSON's limits.
local INLINE_DEPTH = 24

---@class Survey
---@field capture Capture
---@field is_apart table<any, boolean> values written once, in the file's "tables"
---@field stand_ins table<any, { tag: string, payload: any }> for the values that have a codec
---@field depths table<any, integer>
---@field holders table<any, any> the table, or the field's description, in which a value was first met
---@field keys table<any, any> and under which key
local Survey = {}
Survey.__index = Survey

---@param capture Capture
---@return Survey
function survey.new(capture)
  extensions.load_parts()
  local found = { capture = capture, is_apart = {}, stand_ins = {}, depths = {}, holders = {}, keys = {} }
  return setmetatable(found, Survey)
end

---@param key any
---@return string
local function spell_key(key)
  if type(key) == "string" and key:find("^[%a_][%w_]*$") then
    return "." .. key
  end
  return ("[%s]"):format(errors.show(key))
end

---@private
---@param holder any
---@param key any
---@param reason string
function Survey:reject(holder, key, reason)
  local path, steps = spell_key(key), 0
  while type(holder) ~= "function" do
    steps = steps + 1
    path = (steps <= INLINE_DEPTH and spell_key(self.keys[holder]) or "") .. path
    holder = self.holders[holder]
  end
  local name, place = holder()
  errors.raise("can't save %s%s: %s", (name .. path):gsub("^%.", ""), place, reason)
end

---@private
---@param value any
---@return Codec?
---@return any payload_or_reason
function Survey:find_codec(value)
  for _, codec in ipairs(extensions.codecs) do
    local payload, reason = codec.encode(value, self.capture)
    if payload ~= nil or reason then
      return payload ~= nil and codec or nil, reason or payload
    end
  end
  return nil, type(value) == "table" and "it is an object with a metatable" or "it is a " .. type(value)
end

---Notes a value that is not a number, string or boolean, and lists it if it has contents to look at.
---@private
---@param value any
---@param holder any
---@param key any
---@param pending any[]
function Survey:meet(value, holder, key, pending)
  local stand_in = self.stand_ins[value]
  if self.depths[value] then
    self.is_apart[value] = not stand_in or extensions.codecs_by_tag[stand_in.tag].has_identity
    return
  end
  local depth = (self.depths[holder] or 0) % INLINE_DEPTH + 1
  self.depths[value], self.holders[value], self.keys[value] = depth, holder, key
  if type(value) ~= "table" or debug.getmetatable(value) then
    local codec, payload = self:find_codec(value)
    if not codec then
      return self:reject(holder, key, payload)
    end
    self.stand_ins[value] = { tag = codec.tag, payload = payload }
    return
  end
  self.is_apart[value] = depth == INLINE_DEPTH or nil
  pending[#pending + 1] = value
end

local IS_SIMPLE = { number = true, string = true, boolean = true }

local pending = {}

---Looks at a field's value, and all that it holds. A codec's payload may hold only simple values and lists.
---@param value any
---@param key any the field's name
---@param describe fun(): string, string what holds the field, and where, for messages
function Survey:add(value, key, describe)
  for index = #pending, 1, -1 do
    pending[index] = nil
  end
  self:meet(value, describe, key, pending)
  while #pending > 0 do
    local holder = table.remove(pending)
    for inner_key, inner in next, holder do
      if not IS_SIMPLE[type(inner_key)] then
        self:meet(inner_key, holder, "a key", pending)
      end
      if not IS_SIMPLE[type(inner)] then
        self:meet(inner, holder, inner_key, pending)
      end
    end
  end
end

survey.IS_SIMPLE = IS_SIMPLE

return survey
