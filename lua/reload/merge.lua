-- Brings a file's edits into its running state. Three values meet in each local and each field: what
-- the file gave it before, what the file gives it now, and what it holds. An edit wins; else the game does.
local assets = require("core.assets")
local ffi = require("ffi")
local native = require("core.native")
local twins = require("reload.twins")

local merge = {}

---What has to be put right wherever else it is held.
---@class Outdated
---@field replacements table<any, any> new functions by the old ones, and lasting tables by their new twins
---@field cells table<lightuserdata, Cell> lasting locals by their new twins' ids
---@field anchors function[] keep those ids from being used again

---@class Merging
---@field base Snapshot
---@field replacements table<any, any>

---@param value any
---@return boolean
local function is_canvas(value)
  return assets.class_of(value) == assets.classes.image and native.picture_is_canvas(value)
end

---A canvas or a C array that the file only makes room for, and that the game fills.
---@param was any
---@param now any
---@return boolean
local function is_same_room(was, now)
  if is_canvas(was) and is_canvas(now) then
    return was.width == now.width and was.height == now.height
  end
  local name, size = tostring(ffi.typeof(now)), ffi.sizeof(now)
  if not name:find("%]>$") or name ~= tostring(ffi.typeof(was)) or size ~= ffi.sizeof(was) then
    return false
  end
  return not ffi.string(now, size):find("%Z")
end

---@param was any
---@param now any
---@return boolean
local function is_same_cdata(was, now)
  return was == now or is_same_room(was, now)
end

---@param merging Merging
---@param was any
---@param now any
---@return boolean
local function is_unedited(merging, was, now)
  if type(was) == "cdata" and type(now) == "cdata" then
    local ok, is_same = pcall(is_same_cdata, was, now)
    return ok and is_same
  elseif type(now) == "function" then
    return rawequal(merging.replacements[was] or was, now)
  end
  return rawequal(was, now) or (type(was) == "number" and type(now) == "number" and was ~= was and now ~= now)
end

---@param merging Merging
---@param was any
---@param now any
---@param live any
---@return any
local function settle(merging, was, now, live)
  local is_newly_declared = type(was) == "nil" and type(live) == type(now) and type(now) ~= "function"
  local is_removed_in_use = type(now) == "nil" and not rawequal(live, was) and type(live) ~= "function"
  if is_newly_declared or is_removed_in_use or is_unedited(merging, was, now) then
    return merging.replacements[live] or live
  end
  return now
end

---A value of the new run's, in terms of the lasting tables.
---@param merging Merging
---@param value any
---@param was any what stood in its place before
---@return any
local function translate(merging, value, was)
  local replacement = merging.replacements[value]
  -- A file that wraps a global finds its own earlier wrapper there, which must not come to call itself.
  if type(replacement) == "function" then
    return merging.replacements[was] or was or value
  end
  return replacement or value
end

---@param merging Merging
---@param fields table
---@param was table
---@return table
local function translate_fields(merging, fields, was)
  local translated = {}
  for key, value in pairs(fields) do
    translated[merging.replacements[key] or key] = translate(merging, value, was[key])
  end
  return translated
end

---Merging by place would leave holes in an edited list whose length the game has changed.
---@param merging Merging
---@param live table
---@param was table
---@param now table
local function replace_resized_list(merging, live, was, now)
  if #live == #was then
    return
  end
  local is_edited = false
  for place = 1, math.max(#was, #now) do
    is_edited = is_edited or not is_unedited(merging, was[place], now[place])
  end
  if is_edited then
    for place = 1, math.max(#live, #now) do
      rawset(live, place, now[place])
    end
  end
end

---@param merging Merging
---@param live table
---@param now table the fields that the file gives it now
---@param metatable table? and the metatable
local function merge_table(merging, live, now, metatable)
  local was = merging.base.fields[live]
  replace_resized_list(merging, live, was, now)
  for key, value in pairs(was) do
    rawset(live, key, settle(merging, value, now[key], rawget(live, key)))
  end
  for key, value in pairs(now) do
    if type(was[key]) == "nil" then
      rawset(live, key, settle(merging, nil, value, rawget(live, key)))
    end
  end
  if not rawequal(merging.base.metatables[live], metatable) then
    debug.setmetatable(live, metatable)
  end
end

---@param merging Merging
---@param fresh Snapshot
---@param twin_of table
local function merge_tables(merging, fresh, twin_of)
  for object, fields in pairs(fresh.fields) do
    local live = twin_of[object] or object
    local metatable = merging.replacements[fresh.metatables[object]] or fresh.metatables[object]
    if not twin_of[object] then
      merging.base.fields[live], merging.base.metatables[live] = fields, fresh.metatables[object]
    end
    local now = translate_fields(merging, fields, merging.base.fields[live])
    merge_table(merging, live, now, metatable)
    merging.base.fields[live], merging.base.metatables[live] = now, metatable
  end
end

---@param cell Cell
---@return function
local function new_anchor(cell)
  local function anchor()
    return cell
  end
  debug.upvaluejoin(anchor, 1, cell.holder, cell.index)
  return anchor
end

---@param merging Merging
---@param fresh Snapshot
---@param twin_of table
---@param outdated Outdated
local function merge_cells(merging, fresh, twin_of, outdated)
  for id, cell in pairs(fresh.cells) do
    local lasting = twin_of[cell] or cell
    local now = translate(merging, cell.value, lasting.value)
    local _, live = debug.getupvalue(lasting.holder, lasting.index)
    debug.setupvalue(lasting.holder, lasting.index, settle(merging, lasting.value, now, live))
    lasting.value, merging.base.cells[lasting.id] = now, lasting
    if lasting ~= cell then
      outdated.cells[id] = lasting
      table.insert(outdated.anchors, new_anchor(cell))
    end
  end
  for name, cell in pairs(fresh.locals) do
    merging.base.locals[name] = twin_of[cell] or cell
  end
end

---Has the new functions share the lasting locals with what still runs of the old ones.
---@param base Snapshot
---@param fresh Snapshot
---@param twin_of table
local function adopt_functions(base, fresh, twin_of)
  for action, upvalues in pairs(fresh.upvalues) do
    for index = 1, debug.getinfo(action, "u").nups do
      local name = debug.getupvalue(action, index)
      local lasting = twin_of[upvalues[name]]
      if lasting then
        debug.upvaluejoin(action, index, lasting.holder, lasting.index)
        upvalues[name] = lasting
      end
    end
    base.upvalues[action] = upvalues
  end
end

---Changes the old tables and locals in place. `base` keeps what the file has dropped, so that the state
---is still there if a half-written version is followed by a whole one.
---@param base Snapshot becomes that of the file as it is now
---@param fresh Snapshot
---@param old_root table
---@param new_root table
---@param outdated Outdated is added to
function merge.apply(base, fresh, old_root, new_root, outdated)
  local twin_of, replacements = twins.find(base, fresh, old_root, new_root), outdated.replacements
  for new, old in pairs(twin_of) do
    if type(new) == "function" then
      replacements[old] = new
    elseif fresh.fields[new] and not rawequal(new, old) then
      replacements[new] = old
    end
  end
  local merging = { base = base, replacements = replacements }
  merge_tables(merging, fresh, twin_of)
  merge_cells(merging, fresh, twin_of, outdated)
  adopt_functions(base, fresh, twin_of)
end

return merge
