-- The parts of cs.draw that take a function, or an argument that LÖVE lets scripts leave out.
local api = require("generated.api")
local errors = require("core.errors")
local native = require("core.native")
local types = require("core.types")

local MASK = { subject = "cs.draw.stencil: mask", type = "function" }
local ACTION = { subject = "cs.draw.stencil: action", type = "choice", choices = api.enums.StencilAction }
local VALUE = { subject = "cs.draw.stencil: value", type = "integer", min = 0, max = 255 }

---@param draw table
return function(draw)
  local draw_arc = draw.arc

  ---@param mode string
  ---@param type_or_x string|number
  ---@param ... number
  ---@overload fun(mode: string, x: number, y: number, radius: number, from: number, to: number, segments: number?)
  function draw.arc(mode, type_or_x, ...)
    if type(type_or_x) == "string" then
      draw_arc(mode, type_or_x, ...)
    else
      draw_arc(mode, "pie", type_or_x, ...)
    end
  end

  ---Changes the stencil values of the pixels that `mask` draws on.
  ---@param mask fun()
  ---@param action string? default "replace"
  ---@param value integer? default 1
  ---@param keeps_values boolean? whether the other pixels keep theirs, instead of going back to 0
  function draw.stencil(mask, action, value, keeps_values)
    types.check(MASK, mask)
    local constant = "STENCIL_ACTION_" .. types.check(ACTION, action or "replace"):upper()
    errors.check(native.draw_begin_stencil(constant, types.check(VALUE, value or 1), keeps_values == true),
      "cs.draw.stencil")
    errors.finally(mask, native.draw_end_stencil)
  end
end
