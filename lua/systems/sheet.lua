-- The parts of cs.sheet that take or give tables, or take a frame by number or name.
local assets = require("core.assets")
local errors = require("core.errors")
local ffi = require("ffi")
local host = require("host")
local native = require("core.native")
local types = require("core.types")

local class = assets.classes.sheet

local NAME = { subject = "cs.sheet.define: name", type = "string" }
local DEFINITION = { subject = "cs.sheet.define: definition", type = "table" }
local SLICE = { subject = "cs.sheet.get_slice: name", type = "string" }

local bounds = ffi.new("int[4]")

---@param sheet any
---@param frame any a number from 1, or a name
---@param subject string
---@return integer index from 0
local function find_frame(sheet, frame, subject)
  local count = class.methods.get_frame_count(sheet)
  local index = type(frame) == "string" and native.sheet_frame_named(sheet, frame)
    or type(frame) == "number" and frame % 1 == 0 and frame - 1
  if not index or index < 0 or index >= count then
    errors.raise("%s: %s has no frame %s; it has 1 to %d", subject, tostring(sheet), errors.show(frame), count)
  end
  return index --[[@as integer]]
end

---@param system table
return function(system)
  ---Adds a function that is also a sheet's method.
  ---@param name string
  ---@param action fun(sheet: any, subject: string, first: any, second: any): ...
  local function add_method(name, action)
    local subject = "cs.sheet." .. name
    local spec = { subject = subject .. ": sheet", type = "sheet" }
    system[name] = function(sheet, first, second)
      return action(types.check(spec, sheet), subject, first, second)
    end
    class.methods[name] = system[name]
  end

  ---Makes a sheet that is known by the name from now on, wherever a sheet's path may stand.
  ---@param name string
  ---@param definition table
  ---@return Sheet
  function system.define(name, definition)
    types.check(NAME, name)
    local text, message = host.json_encode(types.check(DEFINITION, definition))
    if not text then
      errors.raise("cs.sheet.define: the sheet '%s' must be plain data: %s", name, message)
    end
    return assets.handle(class, errors.check(native.sheet_define(name, text), "cs.sheet.define"))
  end

  ---A frame's image, by its number from 1 or its name.
  ---@api cs.sheet.get_frame fun(sheet: Sheet|string, frame: integer|string): Image
  add_method("get_frame", function(sheet, subject, frame)
    return assets.handle(assets.classes.image, native.sheet_frame_image(sheet, find_frame(sheet, frame, subject)))
  end)

  ---A frame's pivot, as a sprite takes it.
  ---@api cs.sheet.get_pivot fun(sheet: Sheet|string, frame: integer|string): number, number
  add_method("get_pivot", function(sheet, subject, frame)
    local pivot = native.sheet_frame_pivot(sheet, find_frame(sheet, frame, subject))
    return pivot[0], pivot[1]
  end)

  ---The x, y, width and height of an Aseprite slice in a frame, or nothing.
  ---@api cs.sheet.get_slice fun(sheet: Sheet|string, name: string, frame: integer|string|nil): ...
  add_method("get_slice", function(sheet, subject, name, frame)
    if native.sheet_slice_bounds(sheet, types.check(SLICE, name), find_frame(sheet, frame or 1, subject), bounds) then
      return bounds[0], bounds[1], bounds[2], bounds[3]
    end
  end)

  ---A frame's name.
  ---@api cs.sheet.get_frame_name fun(sheet: Sheet|string, frame: integer|string): string?
  add_method("get_frame_name", function(sheet, subject, frame)
    return native.string(native.sheet_frame_name(sheet, find_frame(sheet, frame, subject)))
  end)

  ---The names of its clips.
  ---@api cs.sheet.get_clips fun(sheet: Sheet|string): string[]
  add_method("get_clips", function(sheet)
    local names = {}
    repeat
      local name = native.string(native.sheet_clip_name(sheet, #names))
      names[#names + 1] = name
    until not name
    return names
  end)
end
