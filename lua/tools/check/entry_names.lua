-- Finds the functions that are meant for the engine to call, and that it will not, or not as they expect.
local entries = require("core.entries")
local facts = require("tools.check.facts")
local findings = require("tools.check.findings")
local infer = require("tools.check.infer")
local model = require("tools.api.model")
local project = require("tools.check.project")
local suggest = require("core.suggest")
local tables = require("core.tables")
local values = require("tools.check.values")

local entry_names = {}

---What other engines call them.
local BY_OTHER_NAME = {
  load = "init", start = "init", ready = "init", create = "init", awake = "init", render = "draw", tick = "update",
  keydown = "on_keypressed", keyup = "on_keyreleased", mousedown = "on_mousepressed", mouseup = "on_mousereleased",
  collision = "on_collide", collisionenter = "on_collide", collisionexit = "on_separate",
}

---@param name string
---@return string
local function stem_of(name)
  return (name:gsub("^[Oo]n_", ""):gsub("^[Oo]n(%u)", "%1"):lower():gsub("_", ""))
end

---Whether the game builds names such as "on_" .. event.
---@return boolean
local function builds_names()
  for text in pairs(project.strings) do
    if text:find("^on_?$") or text:find("^on_[%w_]*_$") or text:find("^on_[%w_]*%%") then
      return true
    end
  end
  return false
end

---@param name string
---@param body Node?
---@return string? entry the one that was meant
local function find_meant(name, body)
  local by_stem, stem = {}, stem_of(name)
  for entry in pairs(entries.is_entry) do
    by_stem[stem_of(entry)] = entry
  end
  local nearest, distance = suggest.nearest(stem, by_stem)
  local meant = by_stem[stem] or BY_OTHER_NAME[stem]
    or nearest and #stem > 3 and distance <= (#stem >= 7 and 2 or 1) and by_stem[nearest]
  local third = body and body.parameters[3]
  local takes_block = body and body.parameters[2] and body.parameters[2].name == "block"
  if name:find("^[Oo]n[_%u]") and builds_names() then
    return takes_block and not BY_OTHER_NAME[stem] and meant or nil
  elseif name:find("^[Oo]n[_%u]") then
    local is_own_word = BY_OTHER_NAME[stem] and not meant:find("^on_") and not takes_block
    return not is_own_word and meant or nearest and #stem > 5 and nearest:sub(1, 5) == stem:sub(1, 5) and takes_block
      and by_stem[nearest] or nil
  end
  local is_spelt_alike = meant and (name:lower():gsub("_", "") == meant:gsub("_", "") or #stem >= 9 and by_stem[stem])
  local takes_dt = body and body.parameters[1] and body.parameters[#body.parameters].name == "dt" and meant == "update"
  return (is_spelt_alike or takes_dt or takes_block and (not third or third.name == "parent")) and meant or nil
end

---@param name string
---@param write Write
---@param own table<any, Write[]> all that its kind is given
local function check_function(name, write, own)
  local body = infer.of(write.value)[1]
  if body.type ~= "function" then
    return
  elseif entries.is_entry[name] and body.node.is_misdeclared then
    local parameters = { "component", "block", "parent" }
    for _, parameter in ipairs(model.sections.entry.members[name].parameters) do
      parameters[#parameters + 1] = parameter.name
    end
    local is_method = body.node.parameters[1].name == "self"
    findings.add(write.target, ("%s is called with (%s)%s"):format(name, table.concat(parameters, ", "),
      is_method and ", of which `self` is the first" or ""))
  elseif not entries.is_entry[name] and not project.reads[name] and not project.is_spelt_out(name) then
    local meant = find_meant(name, body.node)
    if meant and not project.may_hide(name) and not (own[meant] and BY_OTHER_NAME[stem_of(name)]) then
      findings.add(write.target,
        ("'%s' is not an entry function, and nothing calls it; did you mean '%s'?"):format(name, meant))
    end
  end
end

---@param name string
---@param write Write
local function check_setting(name, write)
  local nearest, distance = suggest.nearest(name, model.sections.Script.members)
  nearest, distance = name == "properties" and "props" or nearest, name == "properties" and 0 or distance
  local is_known = model.sections.Script.members[name] or project.reads[name] or project.is_spelt_out(name)
  if distance <= 1 and nearest ~= "block" and not is_known and not project.keys[name] then
    findings.add(write.target, ("nothing reads component.%s; did you mean '%s'?"):format(name, nearest))
  end
end

---A file that is written as a module, with a table of its own, makes a kind that does nothing.
---@param file CheckedFile
local function check_own_table(file)
  for _, node in ipairs(file.nodes.index) do
    local name = node.key.value
    if node.assigned and node.assigned.tag == "function" and entries.is_entry[name] and node.object.variable then
      return findings.add(node, ("%s is never called: put it in the global `component`"):format(name))
    end
  end
end

---@param file CheckedFile a kind's
function entry_names.check(file)
  if not (file.globals.component or file.globals._G or file.is_required) then
    check_own_table(file)
  end
  local own = facts.writes[facts.owner_of(values.named("component", file.name)[1])] or {}
  for name, writes in tables.sorted_pairs(own) do
    if type(name) == "string" then
      check_function(name, writes[1], own)
      check_setting(name, writes[1])
    end
  end
end

return entry_names
