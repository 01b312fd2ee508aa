-- Works the editor on a copy of tests/fixtures/workshop.
local games = require("games")
local shell = require("shell")
local t = require("cases")

local workshop = {}

workshop.YARD = t.fixture("workshop/blocks/yard.json")

local SCRIPT = [[
  local hands, maker, t = require("players.hands"), require("players.maker"), require("expect")
  hands.take_over(function() hands.wait() %s
    print("finished")
    cs.game.quit()
    hands.wait(math.huge)
  end)
  return {}]]

-- `files` are added to the game, or replace its own.
function workshop.copy(files, game)
  local folder = t.folder()
  shell.must(shell.join { "cp", "-r", (game or "tests/fixtures/workshop") .. "/.", "tests/players",
    "tests/specs/lib/expect.lua", folder })
  for path, bytes in pairs(files or {}) do
    shell.write(folder .. "/" .. path, bytes)
  end
  return folder
end

-- Has `script` play the game in the folder. It has the locals `hands`, `maker` and `t`.
function workshop.prepare(folder, script)
  shell.write(folder .. "/systems/scripted.lua", SCRIPT:format(script))
  return folder
end

-- The script must come to its end. Returns the game's folder and the run.
function workshop.run(script, files, game)
  local folder = workshop.prepare(workshop.copy(files, game), script)
  local result = games.run { folder, "--seed", 1 }
  t.contains(t.succeeds(result), "finished\n")
  return folder, result
end

-- Opens the running level first, and saves it last. Returns its file's text.
function workshop.edit(script, files)
  local folder = workshop.run('maker.press("f2") ' .. script .. ' maker.press("ctrl+s")', files)
  return shell.read(folder .. "/blocks/yard.json")
end

return workshop
