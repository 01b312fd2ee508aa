-- Good writes of each field that the reference lists for a widget, a theme or an object, as source.
local fields = {}

local BY_TYPE = { boolean = "true", string = '"a"', table = "{}", ["function"] = "FUNCTION", Font = "FONT",
  ColorValue = '"#ffffff"' }

local OBJECTS = { Clip = "CLIP", Color = "COLOR", Font = "FONT", Image = "IMAGE", Map = "MAP", Menu = "MENU",
  Mesh = "MESH", Pixels = "PIXELS", Sheet = "SHEET", Vector = "VEC3", Voice = "VOICE", Widget = "MENU" }

local function template_for(section, class)
  if OBJECTS[class] then
    return OBJECTS[class] .. ".$field = $value"
  elseif class == "Theme" then
    return "MENU.theme = { $field = $value }"
  elseif section == "Widgets" then
    return ("local it = MENU:add(cs.ui.%s { %s }) it:focus() it.$field = $value PRESS.left()")
      :format(class:lower(), class == "Binding" and "action = 'jump'" or "")
  end
end

local section, template
for line in cs.file.read("reference.md"):gmatch("[^\n]+") do
  section = line:match("^## (.*)") or section
  if line:find("^#") then
    template = template_for(section, line:match("^#+ (.*)"))
  end
  local field, type = line:match("^| `([%w_]+): (.-)`")
  if template and field then
    local value = type:match('^"[^"]*"') or field == "action" and '"jump"' or BY_TYPE[type:match("^%a*")] or "1"
    fields[#fields + 1] = template:gsub("%$(%a+)", { field = field, value = value })
  end
end

return fields
