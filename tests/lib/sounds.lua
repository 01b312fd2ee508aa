-- Runs games on SDL's disk driver, and measures the mix that it wrote.
-- The device keeps its own time, so scripts wait for conditions and measures start at the first sound.
local ffi = require("ffi")
local shell = require("shell")
local t = require("cases")

local sounds = { RATE = 44100 }

local RATE = sounds.RATE
local FIXTURES = { "example.wav", "example.ogg", "example.flac", "example.mp3", "two-notes.ogg", "intro.ogg",
  "tone-48000.flac", "tone-48000.ogg" }

local MAIN = [[
local function wait(condition) repeat coroutine.yield() until condition() end
local function finish(voice) wait(function() return voice.ended end) end
local function make(seconds, sample)
  local samples = {}
  for i = 1, seconds * 44100 do samples[i] = sample((i - 1) / 44100) end
  return cs.clip.new(44100, 1, samples)
end
local function level(value, seconds) return make(seconds, function() return value end) end
local function tone(hertz, seconds)
  return make(seconds, function(time) return math.sin(2 * math.pi * hertz * time) / 2 end)
end
local function begin(voice)
  local start = voice.position
  wait(function() return voice.position ~= start end)
  return voice
end
local function rest(seconds) finish(cs.audio.play(level(0, seconds), { group = "rest" })) end
local script = coroutine.wrap(function(block)
%s
  rest(0.05)
  cs.game.quit()
end)
function component.update(component, block) script(block) end
]]

local Mix = {}
Mix.__index = Mix

-- Runs a script that may wait, until it ends. `device` is the file that the driver writes.
function sounds.run(script, device, driver)
  local files = { ["main.lua"] = MAIN:format(script), ["conf.lua"] = "return { width = 100, height = 50 }" }
  for _, name in ipairs(FIXTURES) do
    files[name] = t.fixture(name)
  end
  local env = ("SDL_AUDIODRIVER=%s SDL_DISKAUDIODELAY=8 SDL_DISKAUDIOFILE=%s"):format(driver or "disk", device)
  return t.cgame { t.folder(files), "--headless", env = env }
end

function sounds.capture(script)
  local path = t.folder() .. "/mix.raw"
  t.succeeds(sounds.run(script, path))
  return sounds.load(path)
end

-- Returns the mix, less the silence at each end.
function sounds.load(path)
  local bytes = shell.read(path)
  local samples = ffi.cast("const int16_t *", bytes)
  local first, last = 0, #bytes / 2 - 1
  while first <= last and samples[first] == 0 do
    first = first + 1
  end
  while last >= first and samples[last] == 0 do
    last = last - 1
  end
  first, last = math.floor(first / 2), math.floor(last / 2)
  return setmetatable({ bytes = bytes, samples = samples + 2 * first, seconds = (last - first + 1) / RATE }, Mix)
end

-- The left side's sample at a time, and the right's.
function Mix:at(seconds)
  assert(seconds >= 0 and seconds < self.seconds, ("the mix lasts only %g seconds"):format(self.seconds))
  local frame = math.floor(seconds * RATE + 1e-6)
  return self.samples[2 * frame] / 32768, self.samples[2 * frame + 1] / 32768
end

-- Of the left side, and of the right.
function Mix:peak(from, to)
  local left_peak, right_peak = 0, 0
  for seconds = from, to, 1 / RATE do
    local left, right = self:at(seconds)
    left_peak, right_peak = math.max(left_peak, math.abs(left)), math.max(right_peak, math.abs(right))
  end
  return left_peak, right_peak
end

function Mix:frequency(from, to)
  local rises, first, last = -1, nil, nil
  for seconds = from, to, 1 / RATE do
    if self:at(seconds) < 0 and self:at(seconds + 1 / RATE) >= 0 then
      rises, first, last = rises + 1, first or seconds, seconds
    end
  end
  return rises / (last - first)
end

-- How far any sample strays from the sine through the two before it. A gap or a click is far.
function Mix:roughness(hertz, from, to)
  local worst, factor = 0, 2 * math.cos(2 * math.pi * hertz / RATE)
  for seconds = from, to, 1 / RATE do
    local expected = factor * self:at(seconds + 1 / RATE) - self:at(seconds)
    worst = math.max(worst, math.abs(self:at(seconds + 2 / RATE) - expected))
  end
  return worst
end

-- The largest change from one sample to the next.
function Mix:steepest(from, to)
  local worst = 0
  for seconds = from, to, 1 / RATE do
    worst = math.max(worst, math.abs(self:at(seconds + 1 / RATE) - self:at(seconds)))
  end
  return worst
end

return sounds
