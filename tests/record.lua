-- record.lua BUILD_FOLDER [TEXT]: has a bot win each example game, or those whose name holds TEXT, and keeps the
-- recordings. One that does not win replaces nothing.
package.path = "tests/lib/?.lua;tests/specs/lib/?.lua"
local games = require("games")
local shell = require("shell")
local t = require("cases")

t.start(arg[1])
for _, name in ipairs(games.NAMES) do
  if name:find(arg[2] or "", 1, true) then
    local path, bot = t.folder() .. "/run.replay", games.bot(name, "player.start() hands.play(player)")
    local out = t.succeeds(games.run { games.folder(name), "--bot", bot, "--seed", 1, "--record", path, seconds = 600 })
    assert(out:find("Won "), ("the bot did not win %s: %s"):format(name, out))
    local bytes = shell.read(path)
    shell.write(games.recording(name), bytes)
    io.write(("%s, %d bytes: %s"):format(games.recording(name), #bytes, out))
  end
end
t.finish()
