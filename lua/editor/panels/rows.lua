-- The inspector's row for one value: a control that fits its type.
local assets = require("core.assets")
local desk = require("editor.desk")
local dialogs = require("editor.dialogs")
local entry = require("editor.entry")
local paint = require("systems.ui.paint")
local session = require("editor.session")
local storage = require("editor.level.storage")
local tables = require("core.tables")
local tuples = require("core.tuples")
local values = require("editor.values")
local widgets = require("editor.widgets")

local rows = {}

---@class Binding
---@field spec Spec
---@field get fun(): any
---@field set fun(value: any)
---@field show (fun(value: any))? changes the block alone, during a drag
---@field is_set (fun(): boolean)? whether the level gives the value

local EXTENSIONS = {
  image = "png jpg jpeg bmp gif tga webp", clip = "wav ogg mp3 flac", font = "ttf otf fnt", shader = "glsl frag",
  sheet = "aseprite ase json xml", map = "tmx tmj ldtk json",
}

---How much a unit of dragging changes a number: small ones move finely.
---@param spec Spec
---@return number?
local function step_of(spec)
  local is_fine = spec.name == "rotation" or spec.name == "bounce" or (spec.max or 2) <= 1
    or type(spec.default) == "number" and spec.default ~= 0 and math.abs(spec.default) <= 1 and spec.default ~= -1
  return spec.type == "integer" and 1 or spec.type == "number" and (is_fine and 0.01 or 1) or nil
end

---@param binding Binding
---@return any? widget what goes beside the field
local function make_helper(binding)
  local spec = binding.spec
  if spec.type == "color" then
    return widgets.canvas {
      width = desk.ROW,
      on_draw = function(node, style)
        local ok, value = pcall(binding.get)
        local shown = ok and { tuples.color(value) }
        paint.box(shown and shown[1] and shown or style.well, node.x, node.y + 3, node.w, node.h - 6, style.radius)
      end,
    }
  elseif spec.type ~= "block" and not (assets.classes[spec.type] and EXTENSIONS[spec.type]) then
    return nil
  end
  return widgets.button {
    name = spec.subject .. ".choose",
    text = "…",
    width = desk.ROW,
    hint = spec.type == "block" and "Picks a block" or "Chooses a file",
    on_press = function()
      if spec.type == "block" then
        session.picker = { hint = ("Click the block for %s."):format(spec.subject), take = binding.set }
      else
        dialogs.choose("Choose " .. spec.subject, storage.find("", EXTENSIONS[spec.type]), binding.set)
      end
    end,
  }
end

---@param binding Binding
---@return any control
---@return fun(value: any): any to_control
local function make_control(binding)
  local spec = binding.spec
  local definition = {
    name = spec.subject, text = spec.name, enabled = not spec.is_read_only,
    hint = ("%s, %s.  %s"):format(spec.subject, spec.type, spec.doc or ""),
  }
  if spec.type == "boolean" then
    definition.on_change = binding.set
    return widgets.toggle(definition), function(value) return value == true end
  elseif spec.choices then
    local places = tables.indices(spec.choices)
    definition.items = spec.choices
    function definition.on_change(index)
      binding.set(spec.choices[index])
    end
    return widgets.choice(definition), function(value) return places[value] or #spec.choices + 1 end
  end
  definition.placeholder, definition.step, definition.on_drag = "nil", binding.show and step_of(spec), binding.show
  function definition.on_commit(text)
    binding.set(values.from_text(spec, text))
  end
  return entry(definition), function(value) return values.to_text(spec, value) end
end

---@param binding Binding
---@return any widget
---@return fun() refresh
function rows.new(binding)
  local control, to_control = make_control(binding)
  local helper = not binding.spec.is_read_only and make_helper(binding)

  local function refresh()
    control.is_set = binding.is_set and binding.is_set() or false
    if not widgets.is_typing(control) then
      -- A script may have put anything at all in one of its fields.
      local ok, shown = pcall(to_control, binding.get())
      control.value = ok and shown or not ok and values.describe(binding.get())
    end
  end
  return helper and widgets.row { spacing = 0, control, helper } or control, refresh
end

return rows
