-- cgame check GAME
local calls = require("tools.check.calls")
local entry_names = require("tools.check.entry_names")
local errors = require("core.errors")
local findings = require("tools.check.findings")
local globals = require("tools.check.globals")
local infer = require("tools.check.infer")
local keys = require("tools.check.keys")
local manifest = require("core.manifest")
local members = require("tools.check.members")
local options = require("tools.options")
local paths = require("tools.check.paths")
local prefabs = require("tools.check.prefabs")
local project = require("tools.check.project")
local promises = require("tools.check.promises")
local rehearsal = require("tools.check.rehearsal")
local source = require("core.source")
local startup = require("tools.check.startup")
local survey = require("tools.check.survey")

local check = {}

check.options = {}

---@param file CheckedFile
local function check_script(file)
  globals.check(file)
  members.check(file)
  calls.check(file)
  keys.check(file)
  paths.check_strings(file)
  if file.role == "kind" then
    entry_names.check(file)
  end
end

---@param parsed Options
---@return integer status
function check.main(parsed)
  local game = source.open(options.one_game(parsed))
  if manifest.current then
    errors.raise("%s is a build, which has no source; check the folder that it was built from", parsed[1])
  end
  jit.on()
  project.start(game)
  startup.run(game, parsed.arguments)
  survey.run()
  promises.gather()
  prefabs.check_all()
  -- The levels have added to what properties are given.
  infer.forget(true)
  for _, file in ipairs(project.files) do
    check_script(file)
  end
  prefabs.check_all()
  rehearsal.run()

  local lines = findings.lines()
  for _, line in ipairs(lines) do
    print(line)
  end
  return lines[1] and 1 or 0
end

return check
