-- The second pass of writing: values as JSON text, the same for the same values.
-- docs/save-format.md describes the result.
local buffer = require("string.buffer")
local strings = require("core.saves.strings")
local tables = require("core.tables")

local writer = {}

local IS_SIMPLE = require("core.saves.survey").IS_SIMPLE

---A table with at most this many entries, none of them a table, takes one line.
local SHORT_COUNT = 12

local newlines = setmetatable({}, {
  __index = function(newlines, depth)
    newlines[depth] = "\n" .. ("  "):rep(depth)
    return newlines[depth]
  end,
})

---@class Writer
---@field text any a string buffer
---@field survey Survey
---@field apart any[] the values that are written apart, as they are first referred to
---@field numbers table<any, integer> their places there
---@field is_sample boolean? it only spells a key, to sort by
---@field quoted_keys table<string, string|false>
local Writer = {}
Writer.__index = Writer

---@param found Survey
---@return Writer
function writer.new(found)
  return setmetatable({ text = buffer.new(), survey = found, apart = {}, numbers = {}, quoted_keys = {} }, Writer)
end

---@param key any
---@return string|false quoted false if it can't be the key of a JSON object
function Writer:quote_key(key)
  local quoted = type(key) == "string" and self.quoted_keys[key]
  if quoted == nil then
    local text = not key:find("^%$") and not key:find("\0", 1, true) and strings.quote(key)
    quoted = text and (text .. ": ") or false
    self.quoted_keys[key] = quoted
  end
  return quoted
end

---Starts an entry of a list or an object.
---@param is_first boolean
---@param depth integer? of its line; nil to stay on the line
function Writer:separate(is_first, depth)
  self.text:put(is_first and "" or depth and "," or ", ", depth and newlines[depth] or "")
end

---@param bracket string
---@param depth integer? of its line; nil to stay on the line
function Writer:close(bracket, depth)
  self.text:put(depth and newlines[depth] or "", bracket)
end

---@private
---@param value table
---@return integer count
---@return boolean is_list
---@return boolean is_short
function Writer:measure(value)
  local count, largest, is_short = 0, 0, true
  for key, item in next, value do
    count = count + 1
    largest = math.max(largest, type(key) == "number" and key >= 1 and key % 1 == 0 and key or math.huge)
    is_short = is_short and (type(item) ~= "table" or self.survey.stand_ins[item] ~= nil or self.survey.is_apart[item])
  end
  return count, largest == count, is_short and count <= SHORT_COUNT or false
end

---Whether a value fits well in a line with others.
---@param value any
---@return boolean
function Writer:is_small(value)
  if type(value) ~= "table" or self.survey.stand_ins[value] or self.survey.is_apart[value] then
    return true
  end
  local count, is_list, is_short = self:measure(value)
  return is_list and is_short and count <= 4
end

---Keys that are objects have no order of their own, so they go by how they are spelt.
---@private
---@param value table
---@return any[]
function Writer:sorted_keys(value)
  local keys, objects, spellings = tables.sorted_keys(value), {}, {}
  while keys[#keys] ~= nil and not IS_SIMPLE[type(keys[#keys])] do
    local key = table.remove(keys)
    -- A key's own such keys are left out of its spelling, or cycles would never end.
    if not self.is_sample then
      local sample = writer.new(self.survey)
      sample.is_sample, sample.quoted_keys = true, self.quoted_keys
      sample:value_in_place(key, 0)
      objects[#objects + 1], spellings[key] = key, sample.text:tostring()
    end
  end
  table.sort(objects, function(a, b)
    return spellings[a] < spellings[b]
  end)
  return table.move(objects, 1, #objects, #keys + 1, keys)
end

---@private
---@param value table
---@param depth integer
function Writer:table(value, depth)
  local count, is_list, is_short = self:measure(value)
  local text, inner = self.text, not is_short and depth + 1 or nil
  if is_list then
    text:put("[")
    for index = 1, count do
      local shares_line = type(value[index]) == "number" and type(value[index - 1]) == "number"
        and index % SHORT_COUNT ~= 1
      self:separate(index == 1, not shares_line and inner or nil)
      self:value(value[index], depth + 1)
    end
    return self:close("]", inner and depth)
  end
  local keys, is_object = self:sorted_keys(value), true
  for index = 1, #keys do
    is_object = is_object and self:quote_key(keys[index]) ~= false
  end
  text:put(is_object and "{" or '{"$pairs": [')
  for index, key in ipairs(keys) do
    self:separate(index == 1, inner)
    if is_object then
      text:put(self:quote_key(key))
      self:value(value[key], depth + 1)
    else
      text:put("[")
      self:value(key, depth + 1)
      text:put(", ")
      self:value(value[key], depth + 1)
      text:put("]")
    end
  end
  self:close(is_object and "}" or "]}", inner and depth)
end

---Writes a table or an object itself, never a reference to it.
---@param value any
---@param depth integer
function Writer:value_in_place(value, depth)
  local stand_in = self.survey.stand_ins[value]
  if not stand_in then
    return self:table(value, depth)
  end
  self.text:put('{"$', stand_in.tag, '": ')
  self:payload(stand_in.payload)
  self.text:put("}")
end

---@private
---@param payload any a simple value, or a list of payloads
function Writer:payload(payload)
  if type(payload) ~= "table" then
    return self:value(payload, 0)
  end
  self.text:put("[")
  for index, item in ipairs(payload) do
    self:separate(index == 1)
    self:payload(item)
  end
  self.text:put("]")
end

---@param value any a simple value, or one that the survey has seen
---@param depth integer of the line that it starts on
function Writer:value(value, depth)
  local value_type, text = type(value), self.text
  if value_type == "number" then
    text:put(strings.number(value))
  elseif value_type == "string" then
    text:put(strings.value(value))
  elseif value_type == "boolean" then
    text:put(value and "true" or "false")
  elseif not self.survey.is_apart[value] then
    self:value_in_place(value, depth)
  else
    if not self.numbers[value] then
      self.apart[#self.apart + 1] = value
      self.numbers[value] = #self.apart
    end
    text:put('{"$table": ', self.numbers[value], "}")
  end
end

---Writes the top level's last entry, if any value was set apart.
function Writer:tables_apart()
  local index = 1
  while self.apart[index] ~= nil do
    self.text:put(index == 1 and ',\n  "tables": [' or "")
    self:separate(index == 1, 2)
    self:value_in_place(self.apart[index], 2)
    index = index + 1
  end
  self.text:put(index > 1 and "\n  ]" or "")
end

return writer
