local assets = require("core.assets")
local errors = require("core.errors")
local ffi = require("ffi")
local native = require("core.native")
local types = require("core.types")

local PIXELS = { subject = "cs.pixels.encode: pixels", type = "pixels" }
local MAPPING = { subject = "cs.pixels.map: mapping", type = "function" }
local NAME = { subject = "cs.pixels.save: name", type = "string" }

local size = ffi.new("size_t[1]")

---@param system table
return function(system)
  local get_pixel, set_pixel = system.get_pixel, system.set_pixel

  ---Sets each pixel to the colour that a function returns for it.
  ---@param pixels Pixels
  ---@param mapping fun(x: integer, y: integer, r: number, g: number, b: number, a: number): ...
  function system.map(pixels, mapping)
    types.check(MAPPING, mapping)
    for y = 0, system.get_height(pixels) - 1 do
      for x = 0, system.get_width(pixels) - 1 do
        set_pixel(pixels, x, y, mapping(x, y, get_pixel(pixels, x, y)))
      end
    end
  end

  ---Encodes them as a PNG file.
  ---@param pixels Pixels
  ---@return string bytes
  function system.encode(pixels)
    local pointer = errors.check(native.pixels_to_png(types.check(PIXELS, pixels), size), "cs.pixels.encode")
    return native.take_bytes(pointer, size[0])
  end

  ---Writes a PNG file in the game's save folder.
  ---@param pixels Pixels
  ---@param name string
  ---@return string? path on the machine
  ---@return string? message
  function system.save(pixels, name)
    local slots = require("core.saves.slots")
    local written, message = slots.write_file(types.check(NAME, name), system.encode(pixels))
    return written and slots.folder() .. name, message
  end

  for _, name in ipairs { "map", "encode", "save" } do
    assets.classes.pixels.methods[name] = system[name]
  end
end
