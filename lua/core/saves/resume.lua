-- Gives one component its saved fields.
local builds = require("core.builds")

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

---@param component SavedComponent
local function resume_native(component)
  local kind, id, fields, values = component.kind, component.block.id, component.fields, {}
  if kind.before_restore then
    kind.before_restore(fields)
  end
  for name, value in pairs(fields) do
    local spec = kind.saved_specs[name]
    if not (spec and spec.is_state) and not tostring(name):find("^%$") then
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
  local kind = component.kind
  if kind.complete then
    kind.complete(component.block.id)
  end
  for _, spec in ipairs(kind.saved) do
    if spec.is_state then
      local value = component.fields[spec.name]
      if value == nil then
        value = spec.default
      end
      kind.overwrite(component.block.id, spec.name, value)
    end
  end
  if kind.restore then
    kind.restore(component.block.id, component.fields)
  end
end

return resume
