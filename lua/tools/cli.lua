-- The command line: picks the command, and turns its outcome into an exit status.
local errors = require("core.errors")
local native = require("core.native")
local options = require("tools.options")
local report = require("core.report")
local source = require("core.source")

local cli = {}

---@class Subcommand
---@field options table<string, OptionType>
---@field main fun(parsed: Options, program: string): integer

local COMMANDS = { build = true, fuse = true, bench = true, check = true, new = true, stubs = true, api = true }

local RUN_OPTIONS = [[
  --headless           no window; frames are still drawn, off screen
  --steps N            run N steps as fast as they go, with a frame after each, then exit
  --screenshot F.png   save the last frame
  --seed N             seed math.random
  --record F           write down the run, to repeat it
  --replay F           repeat a recorded run, and tell where it differs
  --no-jit             interpret the scripts
  --licenses           print the licences of cgame and of the libraries in it
  --version            print the version
  --help               print this help
]]

local USAGE = [[
usage: cgame GAME [options] [-- game arguments]
       cgame new FOLDER           a small game to start from, with completion for editors
       cgame check GAME           finds mistakes without playing
       cgame stubs GAME           writes that completion anew
       cgame api [--json | --stubs]   prints the reference
       cgame build GAME -o OUT    bytecode and assets: a folder, or an archive if OUT ends .cgame
       cgame fuse GAME -o OUT [--target windows]    one executable, which takes the options below
       cgame bench GAME... [--json] [--profile] [--trace F.json] [--steps N] [--headless] [--seed N]
                           [--no-jit] [-- game arguments]

GAME is a folder, an archive (.cgame, .zip) or one .lua file.

  --bot F.lua          have a script play the game
  --inspect            have the tools even in an archive or a build
]] .. RUN_OPTIONS

---@param arguments string[]
---@return integer
local function run(arguments)
  local program, is_fused = arguments[0] or "cgame", source.is_fused()
  local name = not is_fused and COMMANDS[arguments[1]] and table.remove(arguments, 1) or "run"
  ---@type Subcommand
  local command = require("tools." .. name)
  local parsed = options.parse(arguments, command.options)
  if parsed.help or parsed.h then
    io.stdout:write(is_fused and ("usage: %s [options] [-- game arguments]\n\n"):format(program) .. RUN_OPTIONS
      or USAGE)
    return 0
  elseif parsed.licenses then
    io.stdout:write(require("generated.licenses"))
    return 0
  elseif parsed.version then
    print(("cgame %s (%s)"):format(require("core.version"), jit.version))
    return 0
  end
  return command.main(parsed, program)
end

---@param arguments string[] with the program's name at 0
---@return integer status
function cli.main(arguments)
  local ok, result = errors.attempt(run, arguments)
  if ok then
    return result
  elseif getmetatable(result.error) == options.Mistake then
    io.stderr:write("cgame: ", result.error.message, "\n", source.is_fused() and RUN_OPTIONS or USAGE)
    return 2
  end
  native.process_alert(report.print(result))
  return 1
end

return cli
