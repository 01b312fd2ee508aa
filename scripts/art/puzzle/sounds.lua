local synth = require("synth")

local track, waves = synth.track, synth.waves

local MARIMBA = { wave = waves.bell, volume = 0.3, decay = 7, release = 0.3, cutoff = 2400 }
local BASS = { wave = waves.triangle, volume = 0.5, decay = 3, release = 0.1, cutoff = 700 }
local FLUTE = { wave = waves.flute, volume = 0.2, attack = 0.05, decay = 0.7, release = 0.15, echo = 0.25 }

local MELODY = (". "):rep(24) .. [[
  a4 - c5 f5 - e5   d5 - - a4 - -   a#4 - d5 g5 - f5   e5 - - c5 - -
  a5 - g5 f5 - c5   d5 - f5 a5 - -  g5 - d5 e5 - g5    f5 - - - - . ]] .. (". "):rep(24)

local function noise(seconds, cutoff, attack)
  local breath = { wave = waves.noise, volume = 1, attack = attack, decay = 5 / seconds, cutoff = cutoff }
  return track(seconds):note(breath, 1, 0, seconds)
end

local function thump(sound, hertz, start, slide)
  return sound:note({ wave = waves.sine, volume = 0.8, decay = 32, slide = slide }, hertz, start, 0.12)
end

return function(folder)
  folder = folder .. "sounds/"
  local eighth = 0.27
  track(96 * eighth, eighth, true):play(BASS, "f2 - d2 - g2 - c2 - f2 - d2 - g2 c2 f2 -", 3)
    :play(MARIMBA, [[. c4 f4 a4 f4 c4  . d4 f4 a4 f4 d4  . d4 g4 a#4 g4 d4  . c4 e4 g4 e4 c4
                     . c4 f4 a4 f4 c4  . d4 f4 a4 f4 d4  . d4 g4 . e4 g4    . c4 f4 a4 - .]])
    :play(FLUTE, MELODY):save(folder .. "theme.ogg", 0.5)
  thump(noise(0.12, 7000, 0.02), 1500, 0.02, 6):save(folder .. "snip.ogg", 0.5)
  thump(noise(0.12, 500), 260, 0, -4):save(folder .. "knock.ogg", 0.7)
  thump(thump(noise(0.35, 1800), 180, 0, -3), 310, 0.05, -5):save(folder .. "smash.ogg", 0.7)
  thump(noise(0.14, 4000), 700, 0, -18):save(folder .. "pop.ogg", 0.7)
  track(0.7, 0.07):play(MARIMBA, "f5 c6"):save(folder .. "catch.ogg", 0.55)
  track(1.6, 0.11):play(MARIMBA, "f4 a4 c5 f5 . c5 f5+a5+c6 - -"):save(folder .. "win.ogg", 0.6)
  track(1, 0.16):play(MARIMBA, "c4 a#3 f#3 -"):save(folder .. "miss.ogg", 0.5)
end
