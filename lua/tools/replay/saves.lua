-- Doors for the save folder. A recording holds a file only if the game read it and had not written it itself.
local doors = require("tools.replay.doors")
local slots = require("core.saves.slots")
local tables = require("core.tables")

local saves = {}

---What this run has written, by the file's name; false for what it has removed.
---@type table<string, string|false>
local written = {}

---@param name string
---@param note fun(result: any, ...) tells `written` of a success
---@param default any
local function guard_change(name, note, default)
  local guarded = doors.action("saves: " .. name, slots[name], default)
  slots[name] = function(...)
    local result, message = guarded(...)
    if not result then
      return nil, message
    elseif not doors.is_busy() then
      note(...)
    end
    return result
  end
end

local function guard_reading()
  local read_file = slots.read_file
  function slots.read_file(name)
    if doors.is_busy() then
      return read_file(name)
    end
    ---@type string|false|nil, any, any, any
    local own, bytes, reason, detail = written[name], slots.missing(name)
    if not doors.is_replay() then
      bytes, reason, detail = select(2, assert(doors.try_alone(read_file, name)))
    elseif own then
      bytes, reason, detail = own, nil, nil
    end
    -- Another program may have changed even a file that the game wrote.
    if own == nil or not doors.answer("saves: is it as written?", (bytes or false) == own) then
      bytes, reason, detail = doors.answer("saves: read " .. name, bytes, reason, detail)
    end
    if type(bytes) == "string" then
      return bytes
    end
    return nil, reason, detail
  end
end

local function guard_listing()
  local list = doors.action("saves: list", slots.list, {})
  function slots.list()
    local listed, found = list(), {}
    if not doors.is_replay() then
      return listed
    end
    for _, slot in ipairs(type(listed) == "table" and listed or {}) do
      found[tostring(slot)] = true
    end
    for name, bytes in pairs(written) do
      if name:sub(-#slots.SUFFIX) == slots.SUFFIX then
        found[name:sub(1, -#slots.SUFFIX - 1)] = bytes and true or nil
      end
    end
    return tables.sorted_keys(found)
  end
end

function saves.guard()
  guard_change("write_file", function(name, bytes)
    written[name] = bytes
  end, true)
  guard_change("write", function(slot, text)
    written[slot .. slots.SUFFIX] = text
  end, true)
  guard_change("delete", function(slot)
    written[slot .. slots.SUFFIX], written[slot .. slots.SUFFIX .. slots.PREVIOUS] = false, false
  end, true)
  guard_change("set_aside", function(name)
    written[name] = false
  end)
  slots.folder = doors.action("saves: folder", slots.folder, "replay/")
  guard_reading()
  guard_listing()
end

return saves
