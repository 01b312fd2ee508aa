-- A small synthesiser that writes Ogg Vorbis files.
local ffi = require("ffi")

---@class Instrument
---@field wave fun(phase: number, time: number): number the phase counts cycles
---@field volume number
---@field attack number? seconds
---@field decay number? its loudness falls by this factor of e each second
---@field release number? seconds after the note's end
---@field slide number? octaves a second
---@field cutoff number? of a low-pass filter, in hertz
---@field echo number? the share that comes back

---@class Track
---@field samples ffi.cdata*
---@field count integer
---@field beat number seconds in one step of a pattern
---@field loops boolean
local Track = {}
Track.__index = Track

local RATE, TAU = 32000, 2 * math.pi
local SEMITONES = { c = -9, d = -7, e = -5, f = -4, g = -2, a = 0, b = 2 }

---@type table<string, fun(phase: number, time: number): number>
local waves = {
  sine = function(phase) return math.sin(phase * TAU) end,
  triangle = function(phase) return math.abs((phase + 0.75) % 1 * 4 - 2) - 1 end,
  pulse = function(phase) return phase % 1 < 0.3 and 0.7 or -0.3 end,
  saws = function(phase) return phase % 1 + (phase * 1.007 + 0.5) % 1 - 1 end,
  noise = function() return math.random() * 2 - 1 end,
  bell = function(phase, time) return math.sin(phase * TAU + math.sin(phase * 3 * TAU) * 1.6 * math.exp(-time * 7)) end,
  flute = function(phase, time)
    local angle = phase * TAU + math.sin(time * 5.2 * TAU) * math.min(time * 2, 0.8)
    return math.sin(angle) + 0.25 * math.sin(2 * angle) + 0.12 * math.sin(3 * angle)
  end,
}

---@param name string such as "f#4"
---@return number hertz
local function pitch_of(name)
  local letter, sharp, octave = name:match("^(%a)(#?)(%d)$")
  return 440 * 2 ^ ((SEMITONES[letter] + #sharp) / 12 + octave - 4)
end

---@param instrument Instrument
---@return Track
function Track:note(instrument, hertz, start, seconds)
  local release, phase, filtered = instrument.release or 0.02, 0, 0
  local smoothing, echo = 1 - math.exp(-TAU * (instrument.cutoff or 9000) / RATE), instrument.echo or 0
  for index = 0, (seconds + release) * RATE - 1 do
    local time = index / RATE
    phase = phase + hertz * 2 ^ ((instrument.slide or 0) * time) / RATE
    filtered = filtered + (instrument.wave(phase, time) - filtered) * smoothing
    local envelope = math.min(time / (instrument.attack or 0.003), 1, (seconds + release - time) / release)
    local sample = filtered * envelope * math.exp(-time * (instrument.decay or 0)) * instrument.volume
    for bounce = 0, echo > 0 and 3 or 0 do
      local place = math.floor((start + bounce * 3 * self.beat) * RATE) + index
      -- What rings on past the end of a loop is heard at its start.
      if self.loops or place < self.count then
        self.samples[place % self.count] = self.samples[place % self.count] + sample * echo ^ bounce
      end
    end
  end
  return self
end

---Plays a word in each step: notes joined by "+", "-" to hold them, or "." for a rest. In a loop the pattern repeats.
---@param instrument Instrument
---@param pattern string
---@param steps_a_word number?
---@return Track
function Track:play(instrument, pattern, steps_a_word)
  local length, time = self.beat * (steps_a_word or 1), 0
  repeat
    for word, holds in pattern:gmatch("([^%s-]+)([%s-]*)") do
      local seconds = length * (1 + select(2, holds:gsub("-", "")))
      for name in word:gmatch("%a#?%d") do
        self:note(instrument, pitch_of(name), time, seconds)
      end
      time = time + seconds
    end
  until not self.loops or time > self.count / RATE - length / 2
  return self
end

---@param path string
---@param peak number the loudest sample, up to 1
function Track:save(path, peak)
  local loudest, words = 0, ffi.new("int16_t[?]", self.count)
  for index = 0, self.count - 1 do
    loudest = math.max(loudest, math.abs(self.samples[index]))
  end
  for index = 0, self.count - 1 do
    local fade = self.loops and 1 or math.min((self.count - index) / (RATE * 0.03), 1)
    words[index] = self.samples[index] / loudest * peak * fade * 32767
  end
  local encoder = assert(io.popen(("oggenc -Q -r -C 1 -R %d -q 0 --serial 1 -o '%s' -"):format(RATE, path), "w"))
  encoder:write(ffi.string(words, self.count * 2))
  encoder:close()
end

---@param seconds number
---@param beat number?
---@param loops boolean?
---@return Track
local function track(seconds, beat, loops)
  local count = math.floor(seconds * RATE)
  local samples = ffi.new("double[?]", count)
  return setmetatable({ samples = samples, count = count, beat = beat or 0.05, loops = loops }, Track)
end

return { track = track, waves = waves }
