-- Checks the files in blocks/: their source, and what they really return.
local contents = require("tools.check.contents")
local cs = require("core.cs")
local definitions = require("tools.check.definitions")
local errors = require("core.errors")
local facts = require("tools.check.facts")
local files = require("core.files")
local findings = require("tools.check.findings")
local globals = require("core.globals")
local json_places = require("tools.check.json_places")
local level = require("core.saves.level")
local links = require("core.links")
local project = require("tools.check.project")
local quarantine = require("tools.check.quarantine")
local rehearsal = require("tools.check.rehearsal")
local scripts = require("core.scripts")
local startup = require("tools.check.startup")
local tables = require("core.tables")
local values = require("tools.check.values")

local prefabs = {}

---The nesting that is looked into, which also ends a table that holds itself.
local DEPTH_LIMIT = 100

---@param real any
---@param file CheckedFile
---@param place JsonPlace|{ line: integer } without `inner` in a Lua file, where a line is told by a name that is on it
---@param open table<table, boolean> the tables that hold it
---@param depth integer
---@return Value
local function to_value(real, file, place, open, depth)
  local line = not place.inner and type(real) == "string" and file.first_lines[real] or place.line
  if type(real) ~= "table" or getmetatable(real) then
    return values.constant(real, { file = file, line = line })
  elseif open[real] or depth > DEPTH_LIMIT then
    return values.ANYTHING[1]
  end
  local fields, inner = {}, place.inner
  open[real] = true
  for key, item in tables.sorted_pairs(real) do
    local at = inner and ((type(key) == "number" and inner.children or place).inner[key] or place)
      or { line = math.max(file.first_lines[key] or line, line) }
    fields[#fields + 1] = not links.is_file(key) and {
      key = key, values = { to_value(item, file, at, open, depth + 1) }, file = file, line = at.line, is_sure = true,
    } or nil
  end
  open[real] = nil
  return { type = "table", fields = fields, file = file, line = line }
end

---So that the scripts which read these properties are checked with them.
---@param value Value
local function note_given(value)
  for _, outer in ipairs(value.fields or {}) do
    if type(outer.key) == "number" then
      note_given(outer.values[1])
    end
    for _, inner in ipairs(type(outer.key) == "string" and outer.values[1].fields or {}) do
      facts.give(outer.key, inner.key, inner.values[1])
    end
  end
end

---@param file CheckedFile
---@return boolean was_read
local function check_json(file)
  local ok, result = errors.attempt(level.read, file.path)
  local message = not ok and tostring(result.error):gsub(" %[in .*%]$", ""):gsub("^.-%.json: ", "")
  local line, rest = (message or ""):match("^line (%d+), column %d+: (.*)$")
  if line then
    findings.add({ file = file, line = tonumber(line) --[[@as integer]] }, rest)
    return false
  end
  local top, first_lines = json_places.read(not (message or ""):find("limit") and files.read(file.path) or "")
  file.first_lines = first_lines
  if message then
    findings.add(startup.guess_place(file, message), message)
  elseif not getmetatable(result) then
    local value = to_value(result, file, top.inner.block or top, {}, 1)
    definitions.check { value }
    note_given(value)
  end
  return ok
end

---A file in blocks/ runs when it is first spawned, by when the game may have set up what it reads.
---@param file CheckedFile
---@return boolean
local function depends_on_play(file)
  for name, is_global in pairs(file.globals) do
    if is_global and (name == "require" or name == "_G" or not (startup.standard[name] or name:find("^c[sg]$"))) then
      return true
    end
  end
  for name in pairs(file.first_lines) do
    if file.globals.cs and (cs.game_systems[name] or startup.failed[name] or name == "save") then
      return true
    end
  end
  return false
end

---@param file CheckedFile
---@return boolean was_run
local function check_lua(file)
  local count, results = findings.count, contents.results(file.body)
  definitions.check(results)
  if file.is_broken or findings.count > count then
    return false
  elseif depends_on_play(file) then
    rehearsal.add(results, nil, file.body.returns[1] or file.body)
    return false
  end
  local ok, result = quarantine.attempt(scripts.run, file.path, globals.new_environment())
  if not ok then
    startup.report(result, file)
  elseif type(result) == "table" and not getmetatable(result) then
    definitions.check { to_value(result, file, { line = 1 }, {}, 1) }
  end
  return ok
end

---@type table<string, boolean>
local is_checked = {}

---@param path string
local function check_file(path)
  local is_json, count = path:find("%.json$"), findings.count
  local file = not is_checked[path] and files.kind(path) == "file" and (is_json and project.blank or project.open)(path)
  if file and (not file.is_required or definitions.used[file.name]) then
    is_checked[path] = true
    local was_read = (is_json and check_json or check_lua)(file)
    rehearsal.add_file(file, was_read and findings.count == count)
  end
end

---Call again once the scripts are checked: a one-file game's are known only by their use.
function prefabs.check_all()
  for _, path in ipairs(project.paths) do
    if path:find("^blocks/.*%.lua$") or path:find("^blocks/.*%.json$") then
      check_file(path)
    end
  end
  local count
  repeat
    count = #tables.sorted_keys(definitions.used)
    for name in tables.sorted_pairs(definitions.used) do
      check_file("blocks/" .. name .. ".lua")
      check_file("blocks/" .. name .. ".json")
    end
  until count == #tables.sorted_keys(definitions.used)
end

return prefabs
