-- Loads again, in place, the assets that are made from changed files. One that fails stays as it was.
local errors = require("core.errors")
local files = require("core.files")
local native = require("core.native")
local notice = require("reload.notice")
local report = require("core.report")
local tables = require("core.tables")

local assets = {}

---An asset that is, or once was, loaded.
---@class Made
---@field type any a C AssetType
---@field type_name string
---@field key string

---Each comes after those that it may be made from. A "frame" is an image that is a part of a sheet.
local RANKS = tables.indices { "project", "typeface", "keyed image", "image", "sheet", "frame" }
local LAST_RANK = 100

---@type table<string, Made>
local by_name = {}

---What is made from each file's path or asset's key.
---@type table<string, table<Made, boolean>>
local made_from = {}

local origins_read = 0

---@param source string
---@param made Made
local function add_source(source, made)
  made_from[source] = made_from[source] or {}
  made_from[source][made] = true
end

local function read_origins()
  while native.origins_at(origins_read) ~= nil do
    local origin = native.origins_at(origins_read)
    local type_name, key = native.string(origin.type_name), native.string(origin.key)
    local name, source = type_name .. ":" .. key, native.string(origin.source) --[[@as string]]
    by_name[name] = by_name[name] or { type = origin.type, type_name = type_name, key = key }
    add_source(source, by_name[name])
    add_source(source:match("^(.+)#") or source, by_name[name])
    origins_read = origins_read + 1
  end
end

---@param made Made
---@return integer
local function rank_of(made)
  local is_frame = made.type_name == "image" and (made.key:find("#") or by_name["sheet:" .. made.key])
  return RANKS[is_frame and "frame" or made.type_name] or LAST_RANK
end

---@param due table<Made, boolean>
---@return Made[] those of the lowest rank
local function take_first(due)
  local first, lowest = {}, math.huge
  for made in pairs(due) do
    lowest = math.min(lowest, rank_of(made))
  end
  for made in pairs(due) do
    if rank_of(made) == lowest then
      first[#first + 1], due[made] = made, nil
    end
  end
  return first
end

---@param made Made
---@return string? message
local function renew(made)
  if made.type_name == "map" then
    local ok, failure = errors.attempt(require("reload.maps").renew, made.key)
    return not ok and report.describe(failure) or nil
  end
  return not native.renewal_run(made.type, made.key) and native.last_error() or nil
end

---@param is_changed table<string, boolean> by path or key; gets the keys of what is loaded again
---@return table<string, boolean> messages
local function renew_all(is_changed)
  local due, messages = {}, {}

  ---@param source string
  ---@param origin Made? the asset whose key that is
  local function outdate(source, origin)
    for made in pairs(made_from[source] or {}) do
      due[made] = made ~= origin or due[made]
    end
  end

  for source in pairs(is_changed) do
    outdate(source)
  end
  while next(due) do
    for _, made in ipairs(take_first(due)) do
      local message = renew(made)
      if message then
        messages[message] = true
      elseif not is_changed[made.key] then
        is_changed[made.key] = true
        outdate(made.key, made)
      end
    end
  end
  return messages
end

---@param paths table<string, boolean>
---@param applied string[] gets the paths of those that assets are made from, unless one fails
function assets.apply(paths, applied)
  read_origins()
  local is_changed = {}
  for path in pairs(paths) do
    is_changed[path] = made_from[path] and files.kind(path) == "file" or nil
  end
  local sources = tables.sorted_keys(is_changed)
  local messages = tables.sorted_keys(renew_all(is_changed))
  for _, message in ipairs(messages) do
    errors.warn("%s", message)
  end
  for _, path in ipairs(messages[1] and {} or sources) do
    applied[#applied + 1] = not path:find("^blocks/") and path or nil
  end
  if sources[1] then
    notice.show(messages[1])
  end
end

---For a new default filter.
function assets.renew_images()
  read_origins()
  local is_changed = {}
  for _, made in pairs(by_name) do
    is_changed[made.key] = made.type_name == "image" and files.kind(made.key) == "file" or is_changed[made.key]
  end
  assets.apply(is_changed, {})
end

return assets
