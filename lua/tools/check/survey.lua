-- Goes through the files for who calls each function, and who writes to each table.
local entries = require("core.entries")
local facts = require("tools.check.facts")
local infer = require("tools.check.infer")
local model = require("tools.api.model")
local project = require("tools.check.project")
local values = require("tools.check.values")

local survey = {}

---Each round follows values through one more function or field.
local ROUNDS = 4

---@class SurveyRound
---@field writes table<any, table<any, Write[]>>
---@field written_elsewhere table<any, boolean>
---@field handed_on table<Syntax, boolean>
---@field callers table<Syntax, Syntax[]>
---@field roles table<Syntax, { kind: string, name: string }>

---@param lists table<any, any[]>
---@param key any
---@param item any
local function append(lists, key, item)
  lists[key] = lists[key] or {}
  table.insert(lists[key], item)
end

---@param found SurveyRound
---@param objects Value[]
---@param key any nil if it can't be told
---@param target Syntax
---@param value Syntax
local function note_write(found, objects, key, target, value)
  key = key or true
  for _, object in ipairs(objects) do
    local owner = facts.owner_of(object)
    if owner then
      found.writes[owner] = found.writes[owner] or {}
      append(found.writes[owner], key, { target = target, value = value, is_sure = not objects[2] })
    end
    local is_own = object.type == "component" or object.type == "system" or object.type == "object"
      or object.type == "table" and object.file.role == "system"
    found.written_elsewhere[key] = found.written_elsewhere[key] or not is_own
    for _, held in ipairs(object.type == "component" and type(key) == "string" and infer.of(value) or {}) do
      if held.type == "function" then
        found.roles[held.node] = { kind = object.name, name = key }
      end
    end
  end
end

---@param found SurveyRound
---@param call Syntax
local function note_handed_on(found, call)
  for _, list in ipairs(infer.arguments(call)) do
    for _, value in ipairs(list) do
      found.handed_on[value.node or call] = true
    end
  end
end

---@param found SurveyRound
---@param call Syntax
local function note_call(found, call)
  local object, key = call.arguments[1], call.arguments[2]
  for _, callee in ipairs(infer.of(call.callee)) do
    local name = callee.type == "library" and callee.name
    if callee.type == "function" then
      append(found.callers, callee.node, call)
    elseif callee.type == "unknown" or name == "pcall" then
      note_handed_on(found, call)
    elseif (name == "rawset" or name == "rawget") and key then
      -- `rawget` asks whether a name is there, so it may well be.
      local constant = values.only_constant(infer.of(key))
      if constant or name == "rawset" then
        note_write(found, infer.of(object), constant, call, call)
      end
    elseif (name == "require" or name == "dofile" or name == "loadfile") and object then
      for _, path in ipairs(values.strings(infer.of(object))) do
        local file = (name == "require" and project.open_module or project.open)(path.constant)
        if file then
          file.is_required = true
        end
      end
    end
  end
end

---@param found SurveyRound
---@param file CheckedFile
local function survey_file(found, file)
  for _, node in ipairs(file.nodes.index) do
    if node.assigned then
      note_write(found, infer.of(node.object), values.only_constant(infer.of(node.key)), node, node.assigned)
    end
  end
  for _, node in ipairs(file.nodes.name) do
    if node.assigned and not node.variable then
      note_write(found, values.GLOBALS, node.name, node, node.assigned)
    end
  end
  for _, call in ipairs(file.nodes.call) do
    note_call(found, call)
  end
end

---What scripts' definitions give to properties, told by their shape: `kind = { property = value }`.
---@param file CheckedFile
local function note_given(file)
  for _, node in ipairs(file.nodes.table) do
    for _, outer in ipairs(node.fields) do
      for _, inner in ipairs(type(outer.key.value) == "string" and outer.value.fields or {}) do
        if type(inner.key.value) == "string" and type(inner.value.value) == "string" then
          facts.give(outer.key.value, inner.key.value, infer.of(inner.value)[1])
        end
      end
    end
  end
end

---LÖVE's callbacks take their own arguments first, and a colon adds `self` to those.
---@param body Syntax
---@param name string
---@return boolean
local function is_misdeclared(body, name)
  local declared = model.sections.entry.members[name]
  for place = 1, declared and math.min(#body.parameters, 3) or 0 do
    local given = body.parameters[place].name
    for _, parameter in ipairs(declared.parameters) do
      if given == parameter.name then
        return true
      end
    end
    if (given == "block" and place ~= 2) or (given == "component" and place ~= 1) then
      return true
    end
  end
  return false
end

function survey.run()
  for _ = 1, ROUNDS do
    local found = { writes = {}, written_elsewhere = {}, handed_on = {}, callers = {}, roles = {} }
    infer.forget(false)
    for _, file in ipairs(project.files) do
      survey_file(found, file)
    end
    for name, fact in pairs(found) do
      facts[name] = fact
    end
    for body, role in pairs(facts.roles) do
      body.is_misdeclared = entries.is_entry[role.name] and is_misdeclared(body, role.name)
    end
  end
  for _, file in ipairs(project.files) do
    note_given(file)
  end
  infer.forget(true)
end

return survey
