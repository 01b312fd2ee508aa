-- cgame fuse GAME -o OUT [--target linux|windows]
local bundle = require("tools.bundle")
local conf = require("core.conf")
local disk = require("tools.disk")
local errors = require("core.errors")
local exe_icon = require("tools.exe_icon")
local files = require("core.files")
local game = require("core.game")
local options = require("tools.options")
local runtimes = require("tools.runtimes")
local source = require("core.source")
local suggest = require("core.suggest")

local fuse = {}

fuse.options = { ["-o"] = "text", ["--target"] = "text" }

local OWN_TARGET = jit.os:lower()
local REMEDY = "Run `make portable` in cgame's source folder, and `make install` if this cgame is an installed one."

---@param parsed Options
---@return string
local function choose_target(parsed)
  local target = parsed.target or parsed.o:lower():find("%.exe$") and "windows" or OWN_TARGET
  if not runtimes.NAMES[target] then
    options.reject("the target is linux or windows, not '%s'%s", target, suggest.hint(target, runtimes.NAMES))
  end
  return target
end

---@param parsed Options
---@return integer status
function fuse.main(parsed)
  local path = options.one_game(parsed)
  local output = parsed.o or options.reject("name the output with -o")
  local target = choose_target(parsed)
  if files.disk_kind(output) == "folder" or output:find("/$") then
    errors.raise("%s is a folder; name the executable to write", output)
  elseif disk.real_path(output) == runtimes.own_path() then
    errors.raise("%s is cgame itself", output)
  end
  local portable, problem = runtimes.find_portable(target)
  if not portable and target ~= OWN_TARGET then
    errors.raise("%s.\n%s", problem, REMEDY)
  end
  local game_source = source.open(path)
  local entries = bundle.gather(game_source, output)
  local runtime = portable or disk.read(runtimes.own_path())
  if target == "windows" then
    game.prepare_for_conf {}
    local icon = conf.read(game_source).icon
    runtime = icon and exe_icon.add(runtime, icon) or runtime
  end
  disk.replace(output, function(temporary_path)
    bundle.write_archive(entries, temporary_path)
    runtimes.write_fused(temporary_path, runtime, disk.read(temporary_path))
  end)
  print(("Fused %s for %s from %d files."):format(output, target, #entries - 1))
  if not portable then
    print(("Players would need SDL2, LuaJIT and the other shared libraries of this cgame, because %s.\n%s")
      :format(problem, REMEDY))
  end
  return 0
end

return fuse
