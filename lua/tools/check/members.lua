-- Finds the fields and methods that are not there: of `cs`, `cg`, blocks, components, assets and modules.
local cg = require("core.cg")
local contents = require("tools.check.contents")
local cs = require("core.cs")
local definitions = require("tools.check.definitions")
local facts = require("tools.check.facts")
local findings = require("tools.check.findings")
local infer = require("tools.check.infer")
local kinds = require("core.kinds")
local mentions = require("tools.check.mentions")
local project = require("tools.check.project")
local shapes = require("core.shapes")
local spawn = require("core.spawn")
local startup = require("tools.check.startup")
local suggest = require("core.suggest")
local values = require("tools.check.values")
local world = require("core.world")

local members = {}

---Has the engine say what it would, for a table that refuses unknown names.
---@param real table
---@param object Value
---@param key string
---@return string? complaint
local function ask_strict(real, object, key)
  if facts.writes_to(object, key)[1] or (contents.is_open(object) and facts.may_be_given(object, key)) then
    return nil
  end
  return findings.complaint_of(function()
    return real[key]
  end)
end

---Elsewhere a missing field is only nil. It is a mistake if nothing gives it, and it is used or is nearly a real name.
---@param node Syntax
---@param object Value
---@param subject string
---@param ... table the names that it has
---@return string? complaint
local function ask_open(node, object, subject, ...)
  local key = node.key.value
  for _, names in ipairs { ... } do
    if rawget(names, key) ~= nil then
      return nil
    end
  end
  if facts.may_be_given(object, key) or mentions.may_hide(key) then
    return nil
  end
  local nearest, distance = suggest.nearest(key, facts.all_writes_to(object), ...)
  if facts.is_slip(key, distance) or (node.use and node.use ~= "test" and not contents.is_open(object)) then
    return ("%s has no '%s'%s"):format(subject, key, nearest and ("; did you mean '%s'?"):format(nearest) or "")
  end
end

---@param node Syntax
---@param object Value
---@return string? complaint
local function ask_system(node, object)
  local real = rawget(cs.systems, object.name)
  if not cs.game_systems[object.name] then
    return ask_strict(real, object, node.key.value)
  end
  local file = project.by_path["systems/" .. object.name .. ".lua"]
  for _, other in ipairs(file and file.nodes.index or {}) do
    if other.assigned and other.key.value == node.key.value then
      return nil
    end
  end
  return not getmetatable(real) and ask_open(node, object, "cs." .. object.name, real) or nil
end

---@param node Syntax
---@return string? complaint
local function ask_block(node)
  local key = node.key.value
  if node.use == "call" and not shapes.methods[key] then
    return ("a block has no method '%s'%s"):format(key, suggest.hint(key, shapes.methods))
  elseif shapes.is_member(key) or kinds.by_name[key] or startup.failed[key] or mentions.may_hide(key) then
    return nil
  elseif node.use == "index" and mentions.is_spelt_out(key) then
    return nil
  elseif kinds.by_name.transform.specs[key] and node.use ~= "test" then
    return ("a block has no '%s'; did you mean 'transform.%s'?"):format(key, key)
  end
  local nearest, distance = suggest.nearest(key, kinds.by_name, shapes.fields, shapes.methods)
  if facts.is_slip(key, distance) and not mentions.is_spelt_out(key) then
    return ("a block has no '%s'; did you mean '%s'?"):format(key, nearest)
  end
end

---@param node Syntax
---@param object Value
---@return string? complaint
local function ask_component(node, object)
  local key, kind = node.key.value, startup.kind(object.name)
  local is_of_child = object.may_be_child
    and (shapes.is_member(key) or kinds.by_name[key] or mentions.is_spelt_out(key))
  if not kind or key == "block" or is_of_child or kind.methods[key] then
    return nil
  elseif kind.c_kind then
    return findings.complaint_of(kinds.reject_property, kind, key, nil, kind.methods)
  elseif (project.by_path["components/" .. kind.name .. ".lua"] or node.file).globals.setmetatable then
    return nil
  end
  return ask_open(node, object, kind.name, kind.specs, kind.methods, kind.entries, { draw_layer = true })
end

---@param node Syntax
---@param object Value
---@return string? complaint
local function ask(node, object)
  local key, name = node.key.value, object.name --[[@as string]]
  if object.type == "section" and name ~= "_G" and not (name == "cs" and startup.failed[key]) then
    return ask_strict(name == "cs" and cs.systems or cg, object, key)
  elseif object.type == "system" then
    return ask_system(node, object)
  elseif object.type == "component" then
    return ask_component(node, object)
  elseif object.type == "object" then
    return name == "Block" and ask_block(node)
      or name ~= "Block" and ask_open(node, object, name:lower(), values.members_of(name)) or nil
  elseif object.type == "library" and type(rawget(_G, name)) == "table" and not node.file.is_library then
    return node.use == "call" and not node.is_guarded and ask_open(node, object, name, rawget(_G, name)) or nil
  elseif object.type == "table" and object.node and node.use == "call" and not node.file.is_library then
    local complaint = ask_open(node, object, node.object.name or "the table")
    return complaint and select(2, suggest.nearest(key, facts.all_writes_to(object))) <= 2 and complaint or nil
  end
end

---@param node Syntax
---@param object Value
local function check_write(node, object)
  local kind, key = object.type == "component" and startup.kind(object.name), node.key.value
  if kind and kind.c_kind and not (object.may_be_child and shapes.is_member(key)) then
    definitions.check_property(kind,
      { key = key, values = infer.of(node.assigned), file = node.file, line = node.line, is_sure = true }, node)
  elseif object.type == "object" and object.name == "Block" and not (shapes.fields[key] or {}).set then
    local block = spawn.block(world.ROOT, {})
    local complaint = findings.complaint_of(getmetatable(block).__newindex, block, key, true) --[[@as string]]
    findings.add(node, findings.without_blocks(complaint))
    block:destroy()
  end
end

---@param file CheckedFile
function members.check(file)
  for _, node in ipairs(file.nodes.index) do
    for _, object in ipairs(type(node.key.value) == "string" and infer.of(node.object) or {}) do
      local complaint = not node.assigned and ask(node, object)
      if complaint then
        findings.add(node, complaint)
      elseif node.assigned then
        check_write(node, object)
      end
    end
  end
end

return members
