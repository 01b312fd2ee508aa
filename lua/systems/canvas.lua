local assets = require("core.assets")
local errors = require("core.errors")
local native = require("core.native")
local types = require("core.types")

local CANVAS = { subject = "cs.canvas.render_to: canvas", type = "image" }
local ACTION = { subject = "cs.canvas.render_to: action", type = "function" }

---@api cs.canvas # Images that can be drawn on.
---@param system table
return function(system)
  ---Calls a function that draws on the canvas, then puts all drawing state back.
  ---@api Image:render_to
  ---@param canvas Image
  ---@param action function
  ---@param ... any for the function
  function system.render_to(canvas, action, ...)
    canvas = types.check(CANVAS, canvas)
    types.check(ACTION, action)
    local depth = native.pen_enter_canvas(canvas)
    errors.check(depth >= 0, "cs.canvas.render_to")
    errors.finally(action, function()
      native.pen_pop_to(depth)
    end, ...)
  end

  assets.classes.image.methods.render_to = system.render_to
end
