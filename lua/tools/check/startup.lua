-- Has the engine read conf.lua and load the kinds and systems, as it does before the root's `init`.
local conf = require("core.conf")
local cs = require("core.cs")
local errors = require("core.errors")
local findings = require("tools.check.findings")
local game = require("core.game")
local kinds = require("core.kinds")
local loader = require("core.loader")
local paths = require("tools.check.paths")
local project = require("tools.check.project")
local quarantine = require("tools.check.quarantine")
local tables = require("core.tables")

local startup = {}

---The kinds and systems that failed to load, of which nothing is known.
---@type table<string, boolean>
startup.failed = {}

---The built-in systems that the game has not replaced.
---@type table<string, boolean>
startup.built_in = {}

---Lua's own globals.
---@type table<string, boolean>
startup.standard = {}

---The line of a file on which the first of a message's names is written.
---@param file CheckedFile
---@param message string
---@return Place
function startup.guess_place(file, message)
  for _, pattern in ipairs { "'(.-)'", '"(.-)"', "[%w_]%.([%a_][%w_]*)", "^([%w_]+):" } do
    for word in message:gmatch(pattern) do
      if file.first_lines[word] then
        return { file = file, line = file.first_lines[word] }
      end
    end
  end
  return { file = file, line = file.body.returns[1] and file.body.returns[1].line or 1 }
end

---@param failure Failure
---@param file CheckedFile the one to blame if the error names none
function startup.report(failure, file)
  local message = errors.hide_engine_place(tostring(failure.error))
  local path, line, rest = message:match("^(.-):(%d+): (.*)$")
  for _, frame in ipairs(failure) do
    if not project.by_path[path] then
      path, line, rest = errors.script_file(frame.source, frame.line), frame.line, rest or message
    end
  end
  if project.by_path[path] then
    return findings.add_fallback({ file = project.by_path[path], line = tonumber(line) --[[@as integer]] }, rest)
  end
  file = project.by_path[message:match("^(.-%.lua)[: ]")] or file
  message = message:sub(1, #file.path + 2) == file.path .. ": " and message:sub(#file.path + 3) or message
  findings.add_fallback(startup.guess_place(file, message), message)
end

---Each setting is tried on its own, so that all the wrong ones are found.
---@param source Source
---@return Conf
local function read_conf(source)
  local file, kept = project.by_path["conf.lua"] or project.blank("conf.lua"), {}
  local ok, given = quarantine.attempt(conf.read_given, source)
  if not ok then
    startup.report(given, file)
  end
  for key, value in tables.sorted_pairs(ok and given or {}) do
    local complaint = findings.complaint_of(conf.settle, { [key] = value }, source)
    if not complaint and key == "icon" then
      complaint = paths.complain_of_file(value)
      complaint = complaint and "icon: " .. complaint
    end
    if complaint then
      findings.add({ file = file, line = file.first_lines[key] or 1 }, (complaint:gsub("^conf%.lua: ", "")))
    elseif key ~= "icon" then
      kept[key] = value
    end
  end
  return conf.settle(kept, source)
end

---@param file CheckedFile
---@param failure Failure
---@return boolean
local function follows_from_another(file, failure)
  local message = tostring(failure.error)
  for name in pairs(startup.failed) do
    if file.first_lines[name] or message:find("previous error loading") or message:find("^cs%.%S+ is used while") then
      return true
    end
  end
  return false
end

---@param source Source
local function load_scripts(source)
  local scripts, main = {}, project.by_path[source.main]
  for _, file in ipairs(project.files) do
    if file.role == "kind" or file.role == "system" then
      scripts[file.name], startup.built_in[file.name] = file, nil
    end
  end
  loader.make_root()
  local ok, result = errors.attempt(loader.defer_new, source)
  if not ok then
    startup.report(result, main)
    for name in pairs(scripts) do
      startup.failed[name] = true
    end
    return
  end
  for _, name in ipairs(result) do
    local is_loaded, failure = quarantine.attempt(cs.load_now, name)
    if not is_loaded and not follows_from_another(scripts[name] or main, failure) then
      startup.report(failure, scripts[name] or main)
    end
    startup.failed[name] = not is_loaded or nil
  end
end

---@param source Source
---@param arguments string[] the game's own
function startup.run(source, arguments)
  for name in pairs(_G) do
    startup.standard[name] = true
  end
  quarantine.begin()
  game.open(source, {
    visibility = "headless", is_interpreted = true, seed = 1, arguments = arguments, read_conf = read_conf,
  })
  for name in pairs(cs.systems) do
    startup.built_in[name] = true
  end
  load_scripts(source)
end

---@param name any
---@return Kind? kind nil also for one whose name a file that failed would have taken
function startup.kind(name)
  return not startup.failed[name] and kinds.by_name[name] or nil
end

return startup
