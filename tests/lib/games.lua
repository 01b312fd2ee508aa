-- Plays the examples with the bots of tests/players.
local shell = require("shell")
local t = require("cases")

local games = {}

games.EXAMPLES = shell.lines("ls assets/examples")

-- The examples that are whole games. Each has a player and a recording.
games.NAMES = { "platformer", "puzzle", "swarm" }

-- Mesa then draws nothing, which leaves the engine's own work.
local UNDRAWN = "GALLIUM_NOOP=1 GALLIUM_THREAD=0"
-- For a small frame, waking the threads costs more than the drawing.
local UNTHREADED = "LP_NUM_THREADS=0"

function games.folder(name)
  return "assets/examples/" .. name
end

-- A play-through from the title to the win, which `make recordings` writes.
function games.recording(name)
  return "tests/recordings/" .. name .. ".replay"
end

-- The path of a bot that runs `script`, which has the local `hands` and, in a whole game, `player`.
function games.bot(name, script)
  local player = shell.exists("tests/players/" .. name .. ".lua") and ("require 'players.%s'"):format(name) or "nil"
  local source = ("local hands, player = require 'players.hands', %s %s"):format(player, script)
  local folder = t.folder { ["bot.lua"] = source }
  shell.must(shell.join { "cp", "-r", "tests/players", folder })
  return folder .. "/bot.lua"
end

-- Runs cgame headless as fast as it goes, with no saves unless `words.saves` is a folder that has some.
-- Frames are left undrawn, unless `words.draws`.
function games.run(words)
  return t.execute {
    env = (words.draws and UNTHREADED or UNDRAWN) .. " XDG_DATA_HOME=" .. (words.saves or t.folder()),
    seconds = words.seconds,
    words.program or t.binary, "--headless", "--steps", words.steps or 20000, unpack(words),
  }
end

games.MEASURES = { "blocks", "lua_bytes", "native_bytes", "resident_bytes" }

-- Plays round after round. Returns, for each measure of memory, its peak in the first half of the rounds and
-- in the second.
function games.measure_memory(name, steps, steps_a_round, ...)
  -- Mesa leaks in each frame that it leaves undrawn, so they are drawn, but small.
  local script = ("cs.window.set_size(32, 18) require('players.rounds')(player, %d, %d)"):format(steps, steps_a_round)
  local out = t.succeeds(games.run {
    draws = true, steps = steps + 2 * steps_a_round + 1000, seconds = 120 + steps / 10,
    games.folder(name), "--bot", games.bot(name, script), "--seed", 1, ...
  })
  local rounds, peaks = {}, {}
  for line in out:gmatch("memory ([^\n]+)") do
    rounds[#rounds + 1] = { line:match("(%d+) (%d+) (%d+) (%d+)") }
  end
  assert(#rounds >= 4, "too few rounds were played")
  for place, measure in ipairs(games.MEASURES) do
    local halves = { 0, 0 }
    for index, round in ipairs(rounds) do
      local half = index <= #rounds / 2 and 1 or 2
      halves[half] = math.max(halves[half], tonumber(round[place]))
    end
    peaks[measure] = halves
  end
  return peaks, #rounds
end

return games
