-- Saves as files in the player's folder. Each write is whole or not at all, and keeps the save before.
local document = require("core.saves.document")
local errors = require("core.errors")
local files = require("core.files")
local native = require("core.native")
local snapshots = require("core.saves.snapshots")
local state = require("core.state")

local slots = {}

local SUFFIX = ".save.json"
local PREVIOUS = ".previous"
local NAME_LIMIT = 200
slots.SUFFIX, slots.PREVIOUS = SUFFIX, PREVIOUS

---Names are held to what every platform takes, so that a game behaves the same on all.
---@param name string
---@return string? complaint
local function check_name(name)
  local is_valid = #name <= NAME_LIMIT and not name:find('[%c\\:*?"<>|]')
  for part in (name .. "/"):gmatch("(.-)/") do
    is_valid = is_valid and part ~= "" and not part:find("^%.") and not part:find("[. ]$")
  end
  if not is_valid then
    return ("%q can't be a name in the save folder"):format(name:sub(1, NAME_LIMIT))
  end
end

---@return string? path with a final separator
---@return string? message
function slots.folder()
  local path = native.string(native.user_folder_path(state.conf.id))
  return path, not path and native.last_error() or nil
end

---@param name string
---@param bytes string
---@return true?
---@return string? message
function slots.write_file(name, bytes)
  local complaint = check_name(name)
  if not complaint and native.user_folder_write(state.conf.id, name, bytes, #bytes) then
    return true
  end
  return nil, complaint or native.last_error()
end

---What `read_file` gives for a file that is not there.
---@param name string
---@return nil
---@return string reason
---@return string detail
function slots.missing(name)
  return nil, "missing", check_name(name) or ("there is no %s"):format(name)
end

---@param name string
---@return string? bytes
---@return string? reason "missing", "unreadable" or "corrupt"
---@return string? detail
function slots.read_file(name)
  local folder = slots.folder()
  local kind = folder and files.disk_kind(folder .. name)
  if check_name(name) or not folder or kind == "missing" then
    return slots.missing(name)
  elseif kind ~= "file" then
    return nil, "unreadable", ("%s is not a file"):format(name)
  end
  local file, message = io.open(folder .. name, "rb")
  if not file then
    return nil, "unreadable", message
  end
  local size = file:seek("end")
  local bytes = size <= document.SIZE_LIMIT and file:seek("set") and file:read("*a")
  file:close()
  if size > document.SIZE_LIMIT then
    return nil, "corrupt", ("%s is larger than the limit of %d MiB"):format(name, document.SIZE_LIMIT / 2 ^ 20)
  elseif not bytes or #bytes ~= size then
    return nil, "unreadable", ("can't read all of %s"):format(name)
  end
  return bytes
end

---Renames a file to a name that no other has, so that nothing a player might rescue is lost.
---@param name string
---@return string? kept_name
function slots.set_aside(name)
  local folder, count = slots.folder(), 0
  local kept
  repeat
    count = count + 1
    kept = ("%s.damaged%s"):format(name, count > 1 and "-" .. count or "")
  until files.disk_kind(folder .. kept) == "missing"
  return os.rename(folder .. name, folder .. kept) and kept or nil
end

---@param slot string
---@param text string
---@return true?
---@return string? message
function slots.write(slot, text)
  local name = slot .. SUFFIX
  if check_name(name .. PREVIOUS) then
    return nil, check_name(slot) or check_name(name .. PREVIOUS)
  end
  local old, reason, detail = slots.read_file(name)
  if reason == "unreadable" then
    return nil, detail
  elseif old and document.looks_whole(old) then
    local kept, message = slots.write_file(name .. PREVIOUS, old)
    if not kept then
      return nil, message
    end
  elseif reason ~= "missing" then
    slots.set_aside(name)
  end
  return slots.write_file(name, text)
end

---@param name string
---@return any value
---@return string? reason
---@return string? detail
local function read_one(name)
  local text, reason, detail = slots.read_file(name)
  if not text then
    return nil, reason, detail
  end
  local value, fault, problem = snapshots.decode(text, name)
  return value, fault, problem and ("%s: %s"):format(name, problem)
end

---@param slot string
---@return any value
---@return string? reason
---@return string? detail
function slots.read(slot)
  local name = slot .. SUFFIX
  local value, reason, detail = read_one(name)
  if reason ~= "corrupt" and reason ~= "missing" then
    return value, reason, detail
  end
  local previous = read_one(name .. PREVIOUS)
  if previous == nil then
    return nil, reason, detail
  end
  -- With nothing to put in its place, a damaged save stays, and goes on reading as "corrupt".
  local kept = reason == "corrupt" and slots.set_aside(name)
  detail = ("%s; the save before it is used%s"):format(detail, kept and (", and it is kept as " .. kept) or "")
  errors.warn("%s", detail)
  if reason == "missing" or kept then
    slots.write_file(name, slots.read_file(name .. PREVIOUS) --[[@as string]])
  end
  return previous, "recovered", detail
end

---@param slot string
---@return true?
---@return string? message
function slots.delete(slot)
  local folder, complaint = slots.folder(), check_name(slot .. SUFFIX)
  if complaint then
    return nil, complaint
  end
  -- The previous one first, or it would come back in place of the other.
  for _, name in ipairs(folder and { slot .. SUFFIX .. PREVIOUS, slot .. SUFFIX } or {}) do
    local removed, message = os.remove(folder .. name)
    if not removed and files.disk_kind(folder .. name) ~= "missing" then
      return nil, message
    end
  end
  return true
end

---@return string[] slots sorted
function slots.list()
  local found, folder = {}, slots.folder()

  ---@param prefix string
  local function visit(prefix)
    local names = #prefix < NAME_LIMIT and files.take_names(native.files_list_native(folder .. prefix))
    for _, name in ipairs(names or {}) do
      if files.disk_kind(folder .. prefix .. name) == "folder" then
        visit(prefix .. name .. "/")
      elseif name:sub(-#SUFFIX) == SUFFIX then
        found[#found + 1] = prefix .. name:sub(1, -#SUFFIX - 1)
      end
    end
  end

  if folder then
    visit("")
  end
  table.sort(found)
  return found
end

return slots
