-- Undo and redo. Every change to a level's tables goes through here, as a part of an edit.
local history = {}

local EDIT_LIMIT = 10000

---@class Change
---@field table table
---@field key any
---@field value any what the table does not have now
---@field is_splice boolean? the value goes into or out of a list, moving those after it

---@class Edit
---@field [integer] Change
---@field before any the selection
---@field after any

---@class History
---@field done Edit[]
---@field undone Edit[]
---@field current Edit the one that is being made
---@field saved Edit|false|nil the last that was done when the level was saved
local History = {}
History.__index = History

---@return History
function history.new()
  return setmetatable({ done = {}, undone = {}, current = {} }, History)
end

---Doing it twice changes nothing, so it serves both ways.
---@param change Change
local function flip(change)
  local target, key, value = change.table, change.key, change.value
  if not change.is_splice then
    change.value, target[key] = target[key], value
  elseif value == nil then
    change.value = table.remove(target, key)
  else
    change.value = nil
    table.insert(target, key, value)
  end
end

---@param edit Edit
local function take_back(edit)
  for index = #edit, 1, -1 do
    flip(edit[index])
  end
end

---@param target table
---@param key any
---@param value any
function History:set(target, key, value)
  if target[key] ~= value then
    table.insert(self.current, { table = target, key = key, value = value })
    flip(self.current[#self.current])
  end
end

---@param list table
---@param place integer
---@param value any what to insert; nil removes
function History:splice(list, place, value)
  table.insert(self.current, { table = list, key = place, value = value, is_splice = true })
  flip(self.current[#self.current])
end

---Takes back the changes since the last edit.
function History:abandon()
  take_back(self.current)
  self.current = {}
end

---Makes the changes since the last edit into one.
---@param before any
---@param after any
function History:commit(before, after)
  local edit = self.current
  if edit[1] then
    edit.before, edit.after = before, after
    self.done[#self.done + 1], self.undone, self.current = edit, {}, {}
  end
  if #self.done > EDIT_LIMIT then
    table.remove(self.done, 1)
    self.saved = self.saved or false
  end
end

---@return Edit?
function History:undo()
  local edit = table.remove(self.done)
  if edit then
    take_back(edit)
    table.insert(self.undone, edit)
  end
  return edit
end

---@return Edit?
function History:redo()
  local edit = table.remove(self.undone)
  for _, change in ipairs(edit or {}) do
    flip(change)
  end
  self.done[#self.done + 1] = edit
  return edit
end

function History:mark_saved()
  self.saved = self.done[#self.done]
end

---@return boolean
function History:is_saved()
  return self.saved == self.done[#self.done]
end

return history
