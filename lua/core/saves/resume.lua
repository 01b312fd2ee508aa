-- Gives one component its saved fields.
local builds = require("core.builds")
local native = require("core.native")
local world = require("core.world")

local resume = {}

---@param component SavedComponent
local function resume_script(component)
  local instance = component.kind.instances[component.block.id]
  for _, name in ipairs(component.unset) do
    instance[name] = nil
  end
  for key, value in pairs(component.fields) do
    if key ~= "block" then
      instance[key] = value
    end
  end
end

---Whether a C property was saved as a block that is gone, which no setter takes.
---@param spec Spec?
---@param value any
---@return boolean
local function is_lost(spec, value)
  return spec ~= nil and spec.type == "block" and world.is_block(value) and not value.alive
end

---@param component SavedComponent
local function resume_native(component)
  local kind, id, fields, values = component.kind, component.block.id, component.fields, {}
  if kind.before_restore then
    kind.before_restore(fields)
  end
  for name, value in pairs(fields) do
    local spec = kind.saved_specs[name]
    if not (spec and spec.is_state) and not is_lost(spec, value) and not tostring(name):find("^%$") then
      values[name] = value
    end
  end
  builds.add_component(kind, id, values)
end

---A script's component exists already; a C component is made here.
---@param component SavedComponent
function resume.begin(component)
  if component.kind.roster then
    resume_script(component)
  else
    resume_native(component)
  end
end

---For when every component has begun.
---@param component SavedComponent
function resume.finish(component)
  local kind, id = component.kind, component.block.id
  if kind.complete then
    kind.complete(id)
  end
  for _, spec in ipairs(kind.saved) do
    local value = component.fields[spec.name]
    if is_lost(spec, value) then
      native.block_ref_lose(native.component_block_ref(kind.c_kind, id, spec.c_property))
    elseif spec.is_state and value == nil then
      kind.overwrite(id, spec.name, spec.default)
    elseif spec.is_state then
      kind.overwrite(id, spec.name, value)
    end
  end
  if kind.restore then
    kind.restore(id, component.fields)
  end
end

return resume
