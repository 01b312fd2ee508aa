-- Finds the globals that nothing declares.
local core_globals = require("core.globals")
local facts = require("tools.check.facts")
local findings = require("tools.check.findings")
local mentions = require("tools.check.mentions")
local suggest = require("core.suggest")
local values = require("tools.check.values")

local globals = {}

local GLOBALS = values.GLOBALS[1]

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

---In a module, an undeclared global is only nil. Libraries count on that, and have code for other hosts.
---@param node Syntax
---@return boolean
local function is_mistake_in_module(node)
  local file = node.file
  if node.assigned or file.optional_globals[node.name] or file.globals.module or file.globals.setfenv then
    return false
  end
  return not file.is_library or node.use ~= nil and node.name ~= "love"
    and facts.is_slip(node.name, select(2, suggest.nearest(node.name, _G, file.locals)))
end

---@param node Syntax
local function check_name(node)
  local file, name = node.file, node.name --[[@as string]]
  if name == "component" and file.role == "kind" then
    return node.assigned and findings.add(node, "set the fields of `component`, and do not replace it")
  elseif name == "component" and file.path:find("^components/") and not file.is_required then
    return findings.add({ file = file, line = 1 }, "only a file directly in components/ is a kind of component")
  elseif file.role == "conf" and (name == "cs" or name == "components") then
    return findings.add(node, ("conf.lua runs before there is a `%s`"):format(name))
  elseif is_declared(name) or mentions.may_hide(name) then
    return
  elseif is_strict(file) or is_mistake_in_module(node) then
    findings.add(node, core_globals.explain(name, node.assigned and "writing" or "reading", file.locals))
  end
end

---@param file CheckedFile
function globals.check(file)
  for _, node in ipairs(file.nodes.name) do
    if not node.variable then
      check_name(node)
    end
  end
end

return globals
