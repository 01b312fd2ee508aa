-- What a fused game leaves in its save folder when it fails, for the player to send to its maker.
local native = require("core.native")
local state = require("core.state")

local crash_log = {}

local NAME = "crash.log"

---Of earlier reports, and of one message.
local KEPT_BYTES, MESSAGE_BYTES = 2 ^ 17, 2 ^ 15

local RULE = ("="):rep(60) .. "\n"

---@param path string
---@return string reports the latest ones, each whole
local function read_earlier(path)
  local file = io.open(path, "rb")
  local text = file and file:read(KEPT_BYTES) or ""
  if file then
    file:close()
  end
  return #text < KEPT_BYTES and text or text:match("^(.*)" .. RULE) or ""
end

---@param id string
---@param message string
---@param renderer string?
---@return string
local function describe(id, message, renderer)
  return table.concat({
    RULE .. ("%s failed on %s"):format(id, os.date("!%Y-%m-%d at %H:%M:%S UTC")),
    "",
    message:sub(1, MESSAGE_BYTES),
    "",
    ("step: %d"):format(state.step_count),
    ("seed: %.17g"):format(state.seed),
    ("runtime: cgame %s, %s, %s %s"):format(require("core.version"), jit.version, jit.os, jit.arch),
    ("renderer: %s"):format(renderer or "none"),
    "\n",
  }, "\n")
end

---Puts a report before the earlier ones.
---@param source Source
---@param message string with its traceback
---@param is_open boolean whether the game got its window
---@return string notice for the player
function crash_log.write(source, message, is_open)
  local id = state.conf and state.conf.id or source.id
  local folder = native.string(native.user_folder_path(id))
  local text = folder
    and describe(id, message, is_open and native.string(native.gl_renderer()) or nil) .. read_earlier(folder .. NAME)
  if text and native.user_folder_write(id, NAME, text, #text) then
    return ("A report of this error is in %s%s"):format(folder, NAME)
  end
  return "A report of this error could not be saved: " .. native.last_error()
end

return crash_log
