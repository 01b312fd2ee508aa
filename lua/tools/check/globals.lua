-- Finds the globals that nothing declares.
local core_globals = require("core.globals")
local facts = require("tools.check.facts")
local findings = require("tools.check.findings")
local project = require("tools.check.project")
local suggest = require("core.suggest")
local values = require("tools.check.values")

local globals = {}

local GLOBALS = values.named("section", "_G")[1]

---@param file CheckedFile
---@return boolean
local function is_strict(file)
  return file.role ~= "module" and not (file.role == "block" and file.is_required)
end

---@param name string
---@return boolean
local function is_declared(name)
  for _, write in ipairs(facts.writes_to(GLOBALS, name)) do
    if write.target.tag ~= "name" or not is_strict(write.target.file) then
      return true
    end
  end
  if facts.writes_to(GLOBALS, true)[1] and facts.may_be_given(GLOBALS, name) then
    return true
  end
  return name ~= "component" and rawget(_G, name) ~= nil
end

---@param file CheckedFile
---@return table<string, boolean> locals
---@return table<string, boolean> tested the globals that it asks about, as in `if love then`
local function list_names(file)
  local locals, tested = {}, {}
  for _, node in ipairs(file.nodes.name) do
    locals[node.name] = node.variable and true or locals[node.name]
    tested[node.name] = node.use == "test" or tested[node.name]
  end
  for _, body in ipairs(file.nodes["function"]) do
    for _, parameter in ipairs(body.parameters) do
      locals[parameter.name] = true
    end
  end
  return locals, tested
end

---In a module, an undeclared global is only nil. Libraries count on that, and have code for other hosts.
---@param node Node
---@param locals table<string, boolean>
---@return boolean
local function is_mistake_in_module(node, locals)
  local file = node.file
  if node.assigned or file.globals.module or file.globals.setfenv or file.globals._ENV then
    return false
  end
  return not file.is_library or node.use ~= nil and node.name ~= "love" and #node.name > 3
    and select(2, suggest.nearest(node.name, _G, locals)) <= 1
end

---@param node Node
---@param locals table<string, boolean>
---@param tested table<string, boolean>
local function check_name(node, locals, tested)
  local file, name = node.file, node.name --[[@as string]]
  if name == "component" and file.role == "kind" then
    return node.assigned and findings.add(node, "set the fields of `component`, and do not replace it")
  elseif name == "component" and file.path:find("^components/") and not file.is_required then
    return findings.add({ file = file, line = 1 }, "only a file directly in components/ is a kind of component")
  elseif file.role == "conf" and (name == "cs" or name == "components") then
    return findings.add(node, ("conf.lua runs before there is a `%s`"):format(name))
  elseif is_declared(name) or project.may_hide(name) then
    return
  elseif is_strict(file) or not tested[name] and is_mistake_in_module(node, locals) then
    findings.add(node, core_globals.explain(name, node.assigned and "writing" or "reading", locals))
  end
end

---@param file CheckedFile
function globals.check(file)
  local locals, tested = list_names(file)
  for _, node in ipairs(file.nodes.name) do
    if not node.variable then
      check_name(node, locals, tested)
    end
  end
end

return globals
