-- Holds a value against the engine's own spec of a property or a parameter.
local assets = require("core.assets")
local contents = require("tools.check.contents")
local findings = require("tools.check.findings")
local native = require("core.native")
local paths = require("tools.check.paths")
local types = require("core.types")

local specs = {}

local IS_SCALAR = { number = true, integer = true, string = true, boolean = true, choice = true }

---@param value Value
---@param subject string
---@param complaint string?
---@param user Place?
function specs.report(value, subject, complaint, user)
  if complaint then
    findings.add(value, ("%s: %s"):format(subject, complaint), user)
  end
end

---@param spec Spec
---@param value Value
---@param user Place?
local function check_path(spec, value, user)
  local path = value.constant
  if not value.is_loose then
    specs.report(value, spec.subject, paths.complain_of_asset(spec.type, path), user)
  elseif paths.has_extension(path) then
    specs.report(value, spec.subject, paths.complain_of_file(path), user)
  end
end

---@param spec Spec
---@param list Value[]
---@param user Place?
function specs.check(spec, list, user)
  local class = assets.classes[spec.type]
  for _, value in ipairs(list) do
    local real, is_known = contents.to_real(value)
    if not is_known and IS_SCALAR[spec.type] and (value.type == "table" or value.type == "function") then
      real, is_known = value.type == "table" and {} or print, true
    end
    if class and type(value.constant) == "string" and native.asset_type_loads_paths(class.native_type) then
      check_path(spec, value, user)
    elseif is_known and type(real) ~= "nil" then
      local complaint = findings.complaint_of(types.check, spec, real)
      if complaint then
        findings.add(value, complaint, user)
      end
    end
  end
end

return specs
