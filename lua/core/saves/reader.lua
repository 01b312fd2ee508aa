-- Turns a file's decoded JSON into Lua values. It leaves the JSON as it is, to be read again.
local codecs = require("core.saves.codecs")
local extensions = require("core.saves.extensions")
local strings = require("core.saves.strings")

local reader = {}

local expect = codecs.expect

local TAG_MARK = ("$"):byte()
local NUMBERS = { inf = math.huge, ["-inf"] = -math.huge, nan = 0 / 0 }

---A value with a tag may be made of others, but never of a long chain of them.
local LINK_LIMIT = 4

---@class Reader
---@field restoration Restoration
---@field apart any[] the file's "tables"
---@field made table<integer, any> those of them that have been asked for
---@field unfilled integer[] those of these that are still empty
---@field depth integer how many of them are being decoded inside one another
local Reader = {}
Reader.__index = Reader

---@param document table
---@param restoration Restoration
---@return Reader
function reader.new(document, restoration)
  extensions.load_parts()
  local apart = codecs.expect_table(document.tables or {}, '"tables" to be a list')
  return setmetatable({ restoration = restoration, apart = apart, made = {}, unfilled = {}, depth = 0 }, Reader)
end

---@param json any
---@return string? tag
---@return any payload
function reader.tag_of(json)
  local key = type(json) == "table" and next(json)
  if type(key) == "string" and key:byte() == TAG_MARK and next(json, key) == nil then
    return key:sub(2), json[key]
  end
end
local tag_of = reader.tag_of

---@private
---@param json table
---@param target table
---@return table target
function Reader:fill(json, target)
  local tag, entries = tag_of(json)
  if not tag then
    for key, item in next, json do
      target[key] = self:convert(item)
    end
    return target
  end
  for _, entry in ipairs(codecs.expect_table(entries, "a list of pairs")) do
    local key = self:convert(codecs.expect_table(entry, "a key and a value")[1])
    expect(key ~= nil and key == key, "a key")
    target[key] = self:convert(entry[2])
  end
  return target
end

---A table is only made here, and filled later, so that cycles work and long chains need no stack.
---@private
---@param number any
---@return any
function Reader:table_apart(number)
  if self.made[number] == nil then
    local json = self.apart[number]
    self.depth = self.depth + 1
    expect(self.depth <= LINK_LIMIT, ("the table %s not to be made of itself"):format(number))
    local tag = tag_of(codecs.expect_table(json, ("the table %s"):format(number)))
    if tag and tag ~= "pairs" then
      self.made[number] = self:decode(tag, json["$" .. tag])
    else
      self.made[number], self.unfilled[#self.unfilled + 1] = {}, number
    end
    self.depth = self.depth - 1
  end
  return self.made[number]
end

---@private
---@param tag string
---@param payload any
---@return any
function Reader:decode(tag, payload)
  if tag == "number" then
    return expect(NUMBERS[payload], '"inf", "-inf" or "nan"')
  elseif tag == "bytes" then
    return expect(strings.from_hex(payload), "hexadecimal bytes")
  end
  local codec = expect(extensions.codecs_by_tag[tag], ("a known tag, not $%s"):format(tag))
  return codec.decode(self:convert(payload), self.restoration)
end

---@private
---@param json any
---@return any
function Reader:convert(json)
  if type(json) ~= "table" then
    return json
  end
  local tag, payload = tag_of(json)
  if not tag or tag == "pairs" then
    return self:fill(json, {})
  elseif tag == "table" then
    return self:table_apart(expect(type(payload) == "number" and payload, "a table's number"))
  end
  return self:decode(tag, payload)
end

---@param json any
---@return any
function Reader:value(json)
  local value = self:convert(json)
  while #self.unfilled > 0 do
    local number = table.remove(self.unfilled)
    self:fill(self.apart[number], self.made[number])
  end
  return value
end

return reader
