-- Checks the arguments that name something: a file, a definition, a kind, a method, an action or a key.
local actions = require("core.actions")
local contents = require("tools.check.contents")
local definitions = require("tools.check.definitions")
local errors = require("core.errors")
local facts = require("tools.check.facts")
local files = require("core.files")
local findings = require("tools.check.findings")
local host = require("host")
local kinds = require("core.kinds")
local mentions = require("tools.check.mentions")
local paths = require("tools.check.paths")
local project = require("tools.check.project")
local promises = require("tools.check.promises")
local rehearsal = require("tools.check.rehearsal")
local shapes = require("core.shapes")
local specs = require("tools.check.specs")
local startup = require("tools.check.startup")
local suggest = require("core.suggest")
local values = require("tools.check.values")

local meanings = {}

---@alias Meaning fun(subject: string, arguments: Value[][], call: Syntax)

---@param complain fun(text: string, call: Syntax): string?
---@param first integer? the first argument that it is for
---@param last integer? by default, only that one
---@return Meaning
local function for_strings(complain, first, last)
  return function(subject, arguments, call)
    for place = first or 1, math.min(last or first or 1, #arguments) do
      for _, value in ipairs(values.strings(arguments[place])) do
        specs.report(value, subject, complain(value.constant, call), call)
      end
    end
  end
end

---@param complain fun(path: string, call: Syntax): string?
---@return Meaning
local function for_path(complain)
  return function(subject, arguments, call)
    for _, value in ipairs(arguments[1] or {}) do
      if type(value.constant) == "string" and (not value.is_loose or paths.has_extension(value.constant)) then
        specs.report(value, subject, complain(value.constant, call), call)
      end
    end
  end
end

---A function that returns nil for a missing file may be asked about one that need not be there.
---@param path string
---@param call Syntax
---@return string?
local function complain_of_read(path, call)
  if call.is_in_condition or call.use == "test" then
    return paths.complain_of_case(path)
  end
  return paths.complain_of_file(path)
end

---@param path string
---@param call Syntax
---@return string?
local function complain_of_json(path, call)
  local text = files.kind(path) == "file" and files.read(path)
  local message = text and select(2, host.json_decode(text))
  return message and ("%s: %s"):format(path, message) or complain_of_read(path, call)
end

---@param name string
---@param call Syntax
---@return string?
local function complain_of_module(name, call)
  if package.loaded[name] or package.preload[name] or project.open_module(name) or promises.changes_loaders
    or call.is_in_condition then
    return nil
  end
  local tried = ""
  for _, loader in ipairs(package.loaders) do
    local ok, found = pcall(loader, name)
    if not ok or type(found) == "function" then
      return not ok and tostring(found) or nil
    end
    tried = type(found) == "string" and found:match("no file .*") or tried
  end
  return not call.file.is_library and ("there is no module '%s': %s"):format(name, tried) or nil
end

---@param name string
---@return string?
local function complain_of_kind(name)
  if not kinds.by_name[name] and not startup.failed[name] then
    return ("there is no kind of component %s%s"):format(errors.show(name), suggest.hint(name, kinds.by_name))
  end
end

---@param name string
---@param call Syntax
---@return string?
local function complain_of_method(name, call)
  local names = { shapes.methods }
  for kind_name, kind in pairs(kinds.by_name) do
    table.insert(names, kind.methods)
    table.insert(names, kind.entries)
    table.insert(names, facts.all_writes_to(values.named("component", kind_name)[1]))
  end
  for _, known in ipairs(names) do
    if known[name] then
      return nil
    end
  end
  -- `send` may offer what no component takes yet.
  local is_offer = call.is_method and not facts.is_slip(name, select(2, suggest.nearest(name, unpack(names))))
  if not (is_offer or facts.written_elsewhere[name] or mentions.keys[name] or next(startup.failed)) then
    return ("no component has a method '%s'%s"):format(name, suggest.hint(name, unpack(names)))
  end
end

---@param name string
---@return string?
local function complain_of_action(name)
  if promises.actions[name] or actions.by_name[name] then
    return nil
  end
  local _, distance = suggest.nearest(name, promises.actions, actions.by_name)
  local is_in_doubt = promises.has_unnamed_actions or mentions.may_hide(name)
  local is_slip = facts.is_slip(name, distance) and not mentions.keys[name]
  if not is_in_doubt or is_slip and not mentions.is_spelt_out(name, 2) then
    return ("no action %s is bound%s"):format(errors.show(name), suggest.hint(name, promises.actions, actions.by_name))
  end
end

---@type Meaning
local function check_bindings(subject, arguments, call)
  for place = 2, #arguments do
    local list = values.gather(arguments[place], function(value)
      return value.type == "table" and contents.items(value, tonumber) or { value }
    end)
    for _, value in ipairs(values.strings(list)) do
      specs.report(value, subject, actions.complain { value.constant }, call)
    end
  end
end

---@type Meaning
local function check_spawn(_, arguments, call)
  local count = findings.count
  definitions.check(arguments[1] or {}, call)
  definitions.check(arguments[2] or {}, call)
  if arguments[1] and findings.count == count then
    rehearsal.add(arguments[1], arguments[2], call)
  end
end

---@type Meaning
local function check_add(subject, arguments, call)
  for_strings(complain_of_kind)(subject, arguments, call)
  local kind = startup.kind(values.only_constant(arguments[1]))
  if kind and arguments[2] then
    definitions.check_component(kind, arguments[2])
  end
end

---A C component has no fields but its properties.
---@type Meaning
local function check_tween(_, arguments)
  local target, goals = arguments[1] and arguments[1][1], arguments[3] and arguments[3][1]
  local kind = goals and not arguments[1][2] and target.type == "component" and startup.kind(target.name)
  for _, field in ipairs(kind and kind.c_kind and goals.type == "table" and contents.fields(goals) or {}) do
    local complaint = field.is_sure and findings.complaint_of(kinds.reject_property, kind, field.key)
    specs.report(field --[[@as Value]], "cs.tween.to", complaint or nil)
  end
end

local FILE, ACTIONS = for_path(paths.complain_of_file), for_strings(complain_of_action, 1, 4)

---@type table<string, Meaning>
local BY_FUNCTION = {
  ["block:spawn"] = check_spawn,
  ["block:add"] = check_add,
  ["block:remove"] = for_strings(complain_of_kind),
  ["block:send"] = for_strings(complain_of_method),
  ["cs.timer.after"] = for_strings(complain_of_method, 3),
  ["cs.timer.every"] = for_strings(complain_of_method, 3),
  ["cs.sequence.start"] = for_strings(complain_of_method, 2),
  ["cs.tween.to"] = check_tween,
  ["cs.input.bind"] = check_bindings,
  ["cs.file.read"] = for_path(complain_of_read),
  ["cs.json.read"] = for_path(complain_of_json),
  ["cs.file.exists"] = for_path(paths.complain_of_case),
  ["cs.file.get_kind"] = for_path(paths.complain_of_case),
  ["cs.file.list"] = for_path(paths.complain_of_case),
  ["cs.window.set_cursor"] = for_path(function(name)
    return name:find("[./]") and paths.complain_of_file(name) or nil
  end),
  loadfile = for_path(complain_of_read),
  require = for_strings(complain_of_module),
  dofile = FILE,
}
for _, name in ipairs { "audio.music", "font.load", "pixels.load", "file.lines", "map.get_levels", "window.set_icon",
  "gamepad.load_mappings" } do
  BY_FUNCTION["cs." .. name] = FILE
end
for _, name in ipairs { "down", "pressed", "released", "press_count", "axis", "vector", "describe" } do
  BY_FUNCTION["cs.input." .. name] = ACTIONS
end

---@type Meaning
function meanings.check(subject, arguments, call)
  if BY_FUNCTION[subject] then
    BY_FUNCTION[subject](subject, arguments, call)
  end
end

return meanings
