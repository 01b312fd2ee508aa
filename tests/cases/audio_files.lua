-- Loading sounds, and freeing them.
local shell = require("shell")
local t = require("cases")

-- Prints each file's length as a clip and as music, and its peak; or else the error.
local DESCRIBE = t.init [[
  for _, path in ipairs(cg.args) do
    print(select(2, pcall(function()
      local duration, clip, peak = cs.audio.music(path).duration, cs.clip.load(path), 0
      for frame = 1, clip.frame_count do
        peak = math.max(peak, math.abs(clip:get_sample(frame)))
      end
      return ("%.4f %.4f %.3f"):format(clip.duration, duration, peak)
    end)))
  end]]

local function describe(game, paths)
  local lines = {}
  for line in t.succeeds(t.play(game, 2, "--", unpack(paths))):gmatch("[^\n]+") do
    lines[#lines + 1] = line
  end
  t.equal(#lines, #paths)
  return lines
end

local function describe_bytes(list)
  local files, paths = { ["main.lua"] = DESCRIBE }, {}
  for index, bytes in ipairs(list) do
    paths[index] = "sound" .. index
    files[paths[index]] = bytes
  end
  return describe(files, paths)
end

t.sample_test("every sample loads, as a clip and as music", function()
  local game = t.folder { ["main.lua"] = DESCRIBE }
  shell.must(shell.join { "ln", "-s", t.samples, game .. "/samples" })
  local paths = shell.lines(("cd %s && find samples/ | grep -E '[.](wav|ogg|mp3|flac)$'"):format(shell.quote(game)))
  assert(#paths > 15)
  for index, line in ipairs(describe(game, paths)) do
    local clip, music, peak = line:match("^(%S+) (%S+) (%S+)$")
    assert(clip and tonumber(peak) > 0.01 and math.abs(clip - music) < 0.05, paths[index] .. ": " .. line)
  end
end)

local function little_endian(value, size)
  return size == 0 and "" or string.char(value % 256) .. little_endian(math.floor(value / 256), size - 1)
end

local function wav(encoding, channels, rate, bits, data, data_size)
  local frame_size = channels * bits / 8
  local format = little_endian(encoding, 2) .. little_endian(channels, 2) .. little_endian(rate, 4)
    .. little_endian(rate * frame_size, 4) .. little_endian(frame_size, 2) .. little_endian(bits, 2)
  local body = "WAVEJUNK\3\0\0\0abc\0fmt \16\0\0\0" .. format .. "data" .. little_endian(data_size or #data, 4) .. data
  return "RIFF" .. little_endian(#body, 4) .. body
end

t.test("every kind of WAV gives the same sound", function()
  for _, line in ipairs(describe_bytes {
    wav(1, 1, 8000, 8, ("\192"):rep(800)),
    wav(1, 2, 8000, 16, ("\0\64"):rep(1600)),
    wav(1, 1, 96000, 24, ("\0\0\64"):rep(9600)),
    wav(1, 1, 8000, 32, ("\0\0\0\64"):rep(800)),
    wav(3, 1, 8000, 32, ("\0\0\0\63"):rep(800)),
    wav(3, 2, 8000, 64, ("\0\0\0\0\0\0\224\63"):rep(1600)),
    wav(1, 6, 8000, 16, ("\0\64"):rep(4800)),
    wav(1, 1, 8000, 16, ("\0\64"):rep(800), 0xffffffff),
  }) do
    t.contains(line, "0.1000 0.1000 0.500")
  end
end)

t.test("a file that is no sound is an error that names it", function()
  for index, line in ipairs(describe_bytes {
    "", "RIFF", "OggS", "fLaC", "ID3", "\255\251", ("text"):rep(500),
    wav(1, 1, 8000, 16, ""), wav(1, 0, 8000, 16, "abcd"), wav(1, 1, 0, 16, "abcd"),
    wav(1, 200, 8000, 8, ("a"):rep(400)), wav(1, 1, 2 ^ 31 - 1, 16, "abcd"), wav(99, 1, 8000, 16, "abcd"),
  }) do
    t.contains(line, ("can't load the sound 'sound%d'"):format(index))
  end
end)

t.test("unused clips and voices are freed without the script calling the collector", function()
  t.succeeds(t.play({ ["conf.lua"] = "return { width = 8, height = 8 }", ["main.lua"] = [[
    local samples = {}
    for i = 1, 100000 do samples[i] = 0 end
    function component.update(component)
      cs.audio.play(cs.clip.new(768000, 1, samples))
      component.start = component.start or cs.debug.stats().native_bytes
      assert(cs.debug.stats().native_bytes - component.start < 20e6)
    end]] }, 500))
end)

t.test("a file's clip is kept while it plays, and freed some time after", function()
  t.succeeds(t.play({ ["long.wav"] = wav(1, 1, 8000, 16, ("\0\64"):rep(500000)),
    ["conf.lua"] = "return { width = 8, height = 8 }", ["main.lua"] = [[
    function component.update(component)
      local step, bytes = cs.timing.step_count, cs.debug.stats().native_bytes
      if step == 5 then
        component.start = bytes
        cs.audio.play("long.wav")
      elseif step == 10 then
        collectgarbage()
      elseif step == 700 then
        assert(bytes - component.start >= 1e6)
        cs.audio.stop()
      elseif step == 1400 then
        assert(bytes - component.start < 1e4)
      end
    end]] }, 1400))
end)

t.test("a paused game holds its sound components, but not other voices", function()
  t.equal(t.succeeds(t.play({ ["a.wav"] = t.fixture("example.wav"), ["main.lua"] = t.init [[
    component._voice = cs.audio.play("a.wav")
    block:spawn { name = "torch", sound = { clip = "a.wav" } }.sound:play()
    cs.timing.set_paused(true)]] .. [[
    function component.on_quit(component, block)
      print(component._voice.ended, block.torch.sound.playing, block.torch.sound.position)
    end]] }, 20)), "true\ttrue\t0\n")
end)
