-- What the scripts will have set up by the time that it is used: sheets, actions, and ways to find modules.
local contents = require("tools.check.contents")
local cs = require("core.cs")
local findings = require("tools.check.findings")
local infer = require("tools.check.infer")
local native = require("core.native")
local paths = require("tools.check.paths")
local project = require("tools.check.project")
local specs = require("tools.check.specs")
local values = require("tools.check.values")

local promises = {}

---@type table<string, boolean>
promises.actions = {}

promises.has_unnamed_actions = false
promises.changes_loaders = false

local SHEET_IMAGE = { subject = "cs.sheet.define: image", type = "image" }

---@param list Value[]?
---@param names table<string, boolean> gets the strings
---@return boolean has_others
local function note_names(list, names)
  local has_others = false
  for _, value in ipairs(list or {}) do
    names[value.constant or false], has_others = true, has_others or not value.constant
  end
  return has_others
end

---@type table<string, boolean>
local is_defined = {}

---A sheet whose definition is all there is really defined, so that its frames and clips can be looked for.
---@param arguments Value[][]
---@param call Syntax
local function define_sheet(arguments, call)
  local name, list = values.only_constant(arguments[1]), arguments[2] or values.ANYTHING
  local definition, is_known = contents.to_real(list[1])
  if name and is_known and not list[2] and not is_defined[name] then
    is_defined[name] = true
    native.sheet_allow_redefining()
    local complaint = findings.complaint_of(cs.systems.sheet.define, name, definition)
    if not complaint then
      return
    end
    findings.add(call, complaint)
  end
  paths.has_unnamed_sheets = note_names(arguments[1], paths.excused) or paths.has_unnamed_sheets
  for _, value in ipairs(list) do
    if value.type == "table" and (list[2] or not (name and is_known)) then
      specs.check(SHEET_IMAGE, contents.field(value, "image"), call)
    end
  end
end

---@param arguments Value[][]
local function probe_file(arguments)
  note_names(arguments[1], paths.excused)
end

---@type table<string, fun(arguments: Value[][], call: Syntax)>
local BY_FUNCTION = {
  ["cs.sheet.define"] = define_sheet,
  ["cs.file.exists"] = probe_file,
  ["cs.file.get_kind"] = probe_file,
  ["cs.input.bind"] = function(arguments)
    promises.has_unnamed_actions = note_names(arguments[1], promises.actions) or promises.has_unnamed_actions
  end,
  ["cs.input.set_bindings"] = function(arguments)
    for _, value in ipairs(arguments[1] or {}) do
      for _, field in ipairs(value.type == "table" and contents.fields(value) or {}) do
        promises.actions[field.key] = true
      end
      promises.has_unnamed_actions = promises.has_unnamed_actions or not contents.is_whole(value)
    end
  end,
}

function promises.gather()
  for _, file in ipairs(project.files) do
    for _, call in ipairs(file.nodes.call) do
      for _, callee in ipairs(infer.of(call.callee)) do
        if BY_FUNCTION[callee.subject] then
          BY_FUNCTION[callee.subject](infer.arguments(call), call)
        end
      end
    end
    promises.changes_loaders = promises.changes_loaders or file.globals.package and not file.is_library
      and (file.first_lines.path or file.first_lines.preload or file.first_lines.loaders) ~= nil
  end
end

return promises
