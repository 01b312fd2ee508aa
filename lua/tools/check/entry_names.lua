-- Finds the functions that are meant for the engine to call, and that it will not, or not as they expect.
local entries = require("core.entries")
local facts = require("tools.check.facts")
local findings = require("tools.check.findings")
local infer = require("tools.check.infer")
local mentions = require("tools.check.mentions")
local model = require("tools.api.model")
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
  for text in pairs(mentions.strings) do
    if text:find("^on_?$") or text:find("^on_[%w_]*_$") or text:find("^on_[%w_]*%%") then
      return true
    end
  end
  return false
end

---@param stem string
---@return string? entry the one with the nearest stem
---@return number distance
local function find_nearest(stem)
  local by_stem = {}
  for entry in pairs(entries.is_entry) do
    by_stem[stem_of(entry)] = entry
  end
  if by_stem[stem] then
    return by_stem[stem], 0
  end
  local nearest, distance = suggest.nearest(stem, by_stem)
  return by_stem[nearest], distance
end

---@param name string one that starts with "on"
---@param takes_block boolean
---@return string? entry
local function find_meant_handler(name, takes_block)
  local stem = stem_of(name)
  local nearest, distance = find_nearest(stem)
  local other = BY_OTHER_NAME[stem]
  if #stem > 3 and distance <= (#stem >= 7 and 2 or 1) then
    return (takes_block or not builds_names()) and nearest or nil
  elseif builds_names() then
    return nil
  elseif other then
    return (takes_block or other:find("^on_")) and other or nil
  end
  return takes_block and nearest and stem_of(nearest):sub(1, 5) == stem:sub(1, 5) and nearest or nil
end

---A method that nothing calls yet may well be named `drag` or `reload`, so its parameters have to agree.
---@param name string
---@param takes_block boolean
---@param last_parameter string?
---@return string? entry
local function find_meant_method(name, takes_block, last_parameter)
  local stem = stem_of(name)
  local nearest, distance = find_nearest(stem)
  if takes_block or last_parameter == "dt" then
    return BY_OTHER_NAME[stem] or #stem > 3 and distance <= 1 and nearest or nil
  elseif nearest and nearest:find("^on_") then
    return #stem >= 9 and distance <= 1 and nearest or nil
  elseif nearest and distance <= 1 then
    local meant = stem_of(nearest)
    local may_be_a_word = distance > 0 and stem:find(meant, 1, true) or #stem == 4 and stem:find("[^" .. meant .. "]")
    return not may_be_a_word and nearest or nil
  end
end

---@param name string
---@param body Syntax
---@return string? entry the one that was meant
local function find_meant(name, body)
  local second, last = body.parameters[2], body.parameters[#body.parameters]
  local takes_block = second ~= nil and second.name == "block"
  if name:find("^[Oo]n[_%u]") then
    return find_meant_handler(name, takes_block)
  end
  local third = body.parameters[3]
  return find_meant_method(name, takes_block and (not third or third.name == "parent"), last and last.name)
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
  elseif not entries.is_entry[name] and not mentions.reads[name] and not mentions.is_spelt_out(name) then
    local meant = find_meant(name, body.node)
    if meant and not mentions.may_hide(name) and not (own[meant] and BY_OTHER_NAME[stem_of(name)]) then
      findings.add(write.target,
        ("'%s' is not an entry function, and nothing calls it; did you mean '%s'?"):format(name, meant))
    end
  end
end

---@param name string
---@param write Write
local function check_setting(name, write)
  local nearest, distance = suggest.nearest(name, model.sections.Script.members)
  if name == "properties" then
    nearest, distance = "props", 0
  end
  local is_known = model.sections.Script.members[name] or mentions.reads[name] or mentions.is_spelt_out(name)
  if distance <= 1 and nearest ~= "block" and not is_known and not mentions.keys[name] then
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
  local own = facts.all_writes_to(values.named("component", file.name)[1])
  for name, writes in tables.sorted_pairs(own) do
    if type(name) == "string" then
      check_function(name, writes[1], own)
      check_setting(name, writes[1])
    end
  end
end

return entry_names
