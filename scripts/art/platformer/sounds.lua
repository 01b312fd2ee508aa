local synth = require("synth")

local track, waves = synth.track, synth.waves

local FLUTE = { wave = waves.flute, volume = 0.3, attack = 0.03, decay = 0.8, release = 0.12, echo = 0.28 }
local BELL = { wave = waves.bell, volume = 0.13, decay = 6, release = 0.5, echo = 0.3 }
local BASS = { wave = waves.triangle, volume = 0.4, decay = 2.2, release = 0.06 }
local PAD = { wave = waves.saws, volume = 0.07, attack = 0.5, release = 0.5, cutoff = 800 }
local DRUM = { wave = waves.sine, volume = 0.4, decay = 22, slide = -12 }
local BRUSH = { wave = waves.noise, volume = 0.06, decay = 45 }

local MELODY = [[
  f#5 - - a5 e5 - d5 -    b4 - d5 f#5 - - . .      g5 - f#5 e5 d5 - b4 d5   e5 - - - . . a4 c#5
  d5 - f#5 a5 b5 - a5 -   c#6 - a5 f#5 - - e5 f#5  g5 - b5 - a5 g5 f#5 d5   e5 - - - - - . .
  b5 - - a5 f#5 - d5 f#5  g5 - - b5 d6 - b5 -      a5 - f#5 d5 a5 - f#5 -   e5 - c#5 e5 a5 - - .
  b5 - a5 g5 d5 - g5 -    a5 - f#5 e5 c#5 - f#5 -  g5 - e5 b4 e5 f#5 g5 -   e5 - - - c#5 - e5 -]]
local BARS = "D Bm G A D Fm G A Bm G D A G Fm Em A "
local CHORDS = {
  D = "d2 d4 f#4 a4", Bm = "b2 b3 d4 f#4", G = "g2 b3 d4 g4", A = "a2 c#4 e4 a4", Fm = "f#2 c#4 f#4 a4",
  Em = "e2 b3 e4 g4",
}

---A pattern for the whole tune, from one for a bar in which %1 is the bass and %2 to %4 are the chord.
local function accompany(bar)
  return (BARS:gsub("%a+", function(name)
    return (CHORDS[name]:gsub("(%S+) (%S+) (%S+) (%S+)", bar))
  end))
end

return function(folder)
  folder = folder .. "sounds/"
  local eighth = 30 / 112
  track(16 * 8 * eighth, eighth, true):play(FLUTE, MELODY):play(BELL, accompany("%2 %3 %4 %3 %2 %4 %3 %4"))
    :play(BASS, accompany("%1 - - %1 . %1 - .")):play(PAD, accompany("%2+%3+%4"), 8)
    :play(DRUM, "c3 . . c3 . . c3 ."):play(BRUSH, ". c4 c4 . . c4 c4 c4"):save(folder .. "theme.ogg", 0.6)

  track(0.16):note({ wave = waves.pulse, volume = 1, slide = 8, decay = 16, cutoff = 2500 }, 280, 0, 0.14)
    :save(folder .. "jump.ogg", 0.3)
  track(0.1):note({ wave = waves.noise, volume = 1, decay = 45, cutoff = 500 }, 1, 0, 0.1)
    :save(folder .. "land.ogg", 0.25)
  track(0.45):play(BELL, "a5 d6"):save(folder .. "ember.ogg", 0.35)
  track(0.2):note(DRUM, 520, 0, 0.18):note(BRUSH, 1, 0, 0.1):save(folder .. "stomp.ogg", 0.55)
  track(0.4):note({ wave = waves.flute, volume = 1, slide = 5, decay = 8 }, 170, 0, 0.38)
    :save(folder .. "spring.ogg", 0.45)
  track(0.35):note({ wave = waves.saws, volume = 1, slide = -5, decay = 7, cutoff = 3000 }, 480, 0, 0.33)
    :save(folder .. "hurt.ogg", 0.5)
  track(0.6):note({ wave = waves.noise, volume = 1, attack = 0.03, decay = 7, cutoff = 1800 }, 1, 0, 0.58)
    :save(folder .. "splash.ogg", 0.45)
  track(1.1, 0.07):play(BELL, "d5 f#5 a5 d6"):save(folder .. "lamp.ogg", 0.45)
  track(2.2, 0.11):play(FLUTE, "a4 d5 f#5 a5 - f#5 d6 - - - - -"):play(BELL, "d4 f#4 a4 d5 . . d4+a4+f#5")
    :save(folder .. "beacon.ogg", 0.55)
  track(2, 0.2):play(FLUTE, "f#5 e5 d5 b4 - -"):play(BASS, "d3 . . b2 - -"):save(folder .. "lose.ogg", 0.5)
  track(0.06):note(BELL, 880, 0, 0.04):save(folder .. "tick.ogg", 0.2)
end
