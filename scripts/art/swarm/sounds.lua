local synth = require("synth")

local track, waves = synth.track, synth.waves

local KICK = { wave = waves.sine, volume = 0.8, decay = 13, slide = -11, release = 0.1 }
local CLAP = { wave = waves.noise, volume = 0.3, decay = 20, cutoff = 4000, release = 0.1 }
local HAT = { wave = waves.noise, volume = 0.1, decay = 70 }
local BASS = { wave = waves.saws, volume = 0.6, decay = 9, cutoff = 600 }
local PLUCK = { wave = waves.pulse, volume = 0.15, decay = 16, cutoff = 2600, echo = 0.4 }
local LEAD = { wave = waves.saws, volume = 0.26, attack = 0.02, decay = 0.9, release = 0.1, cutoff = 2200, echo = 0.35 }
local CHIME = { wave = waves.bell, volume = 1, decay = 9, release = 0.3, echo = 0.3 }

local MELODY = (". "):rep(64) .. [[
  b4 - - e5 - - g5 -   f#5 - e5 - b4 - - -   c5 - - e5 - - g5 -     a5 - g5 - e5 - - -
  a5 - - e5 - - c5 -   e5 - a5 - c6 - b5 a5  b5 - - f#5 - - d#5 -   f#5 - - - b4 - - -]]

---@param bar string a pattern in which %1 is the bass and %2 to %4 are the chord
local function accompany(bar)
  local bars = {}
  for index, chord in ipairs { "e2 e4 g4 b4", "c2 e4 g4 c5", "a1 e4 a4 c5", "b1 d#4 f#4 b4" } do
    bars[index] = chord:gsub("(%S+) (%S+) (%S+) (%S+)", bar .. " "):rep(4)
  end
  return table.concat(bars)
end

local function blast(seconds, cutoff, hertz)
  return track(seconds):note({ wave = waves.noise, volume = 1, decay = 5 / seconds, cutoff = cutoff }, 1, 0, seconds)
    :note({ wave = waves.sine, volume = 0.5, decay = 4 / seconds, slide = -2 / seconds }, hertz, 0, seconds)
end

return function(folder)
  folder = folder .. "sounds/"
  local sixteenth = 15 / 136
  track(16 * 16 * sixteenth, sixteenth, true):play(KICK, "d3 . . ."):play(CLAP, ". . . . c4 . . .")
    :play(HAT, ". . c4 . . . c4 c4"):play(BASS, accompany(". %1 %1 %1 . %1 %1 %1"))
    :play(PLUCK, accompany("%2 %4 %3 %4 %2 %3 %4 %3")):play(LEAD, MELODY, 2):save(folder .. "theme.ogg", 0.65)

  track(0.09):note({ wave = waves.pulse, volume = 1, slide = -16, decay = 30, cutoff = 3000 }, 1100, 0, 0.08)
    :save(folder .. "shot.ogg", 0.12)
  blast(0.16, 2200, 320):save(folder .. "pop.ogg", 0.25)
  blast(1.6, 700, 130):save(folder .. "nova.ogg", 0.8)
  blast(0.45, 1200, 200):note({ wave = waves.saws, volume = 0.6, slide = -4, decay = 6 }, 300, 0, 0.4)
    :save(folder .. "hurt.ogg", 0.6)
  track(0.12):note(CHIME, 1319, 0, 0.05):save(folder .. "gem.ogg", 0.12)
  track(0.9, 0.06):play(CHIME, "e5 g5 b5 e6"):save(folder .. "upgrade.ogg", 0.45)
  track(2.2, 0.25):play(LEAD, "e3+a#3 - . e3+a#3 - . e3+a#3 -"):save(folder .. "alarm.ogg", 0.55)
  track(2.4, 0.12):play(LEAD, "e4 g#4 b4 e5 - b4 e5+g#5+b5 - - - - -"):save(folder .. "win.ogg", 0.55)
end
