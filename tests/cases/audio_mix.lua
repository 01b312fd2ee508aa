-- What reaches the speakers.
local sounds = require("sounds")
local t = require("cases")

local function assert_sides(mix, seconds, left, right)
  local actual_left, actual_right = mix:at(seconds)
  t.near(actual_left, left, 0.003)
  t.near(actual_right, right, 0.003)
end

for _, path in ipairs {
  "example.wav", "example.ogg", "example.mp3", "example.flac", "tone-48000.flac", "tone-48000.ogg",
} do
  t.test(path .. " sounds as recorded", function()
    local mix = sounds.capture(("finish(cs.audio.play(%q))"):format(path))
    t.near(mix.seconds, 0.2, 0.002)
    t.near(mix:frequency(0.02, 0.18), 440, 1)
    t.near(mix:peak(0.05, 0.15), 0.5, 0.03)
  end)
end

for _, pitch in ipairs { 0.5, 1.37, 2 } do
  t.test(("a pitch of %g changes frequency and length"):format(pitch), function()
    local mix = sounds.capture(("finish(cs.audio.play('example.wav', { pitch = %g }))"):format(pitch))
    t.near(mix.seconds, 0.2 / pitch, 0.001)
    t.near(mix:frequency(0.01, 0.09), 440 * pitch, 1)
    t.near(mix:roughness(440 * pitch, 0.01, 0.09), 0, 0.001)
  end)
end

t.test("a stereo clip keeps its sides and its own rate", function()
  local mix = sounds.capture [[
    local samples = {}
    for i = 1, 800 do samples[2 * i - 1], samples[2 * i] = 0.25, -0.5 end
    finish(cs.audio.play(cs.clip.new(8000, 2, samples)))]]
  assert_sides(mix, 0.05, 0.25, -0.5)
  t.near(mix.seconds, 0.1, 0.001)
end)

t.test("pan turns the far side down", function()
  assert_sides(sounds.capture("finish(cs.audio.play(level(0.5, 0.1), { pan = -1 }))"), 0.05, 0.5, 0)
  assert_sides(sounds.capture("finish(cs.audio.play(level(0.5, 0.1), { pan = 0.5 }))"), 0.05, 0.25, 0.5)
end)

t.test("the volumes of a voice, its group and the master multiply", function()
  assert_sides(sounds.capture [[
    cs.audio.set_volume(0.5)
    cs.audio.set_volume(0.25, "speech")
    cs.audio.set_volume(0, "effects")
    cs.audio.play(level(0.5, 0.1))
    finish(cs.audio.play(level(0.5, 0.1), { volume = 2, group = "speech" }))]], 0.05, 0.125, 0.125)
end)

t.test("a sound overlaps itself, and voices of one step start on one sample", function()
  local mix = sounds.capture [[
    local clip = level(0.02, 0.1)
    for _ = 1, 20 do
      cs.audio.play(clip)
      tone(440, 1)
    end
    wait(function() return cs.audio.count() == 0 end)]]
  assert_sides(mix, 0, 0.4, 0.4)
  t.near(mix.seconds, 0.1, 1e-4)
end)

t.test("a mix that is too loud is turned down, not clipped", function()
  local mix = sounds.capture("finish(cs.audio.play('example.wav', { volume = 8 }))")
  t.near(mix:peak(0.05, 0.15), 1, 0.001)
  t.near(mix:roughness(440, 0.05, 0.15), 0, 0.01)
end)

t.test("fades are straight lines", function()
  local rising = sounds.capture("finish(cs.audio.play(level(0.8, 0.3), { fade = 0.2 }))")
  local falling = sounds.capture("local voice = cs.audio.play(level(0.8, 0.3)) voice:fade(0.25, 0.2) finish(voice)")
  for _, seconds in ipairs { 0.05, 0.1, 0.15, 0.25 } do
    local part = math.min(seconds / 0.2, 1)
    t.near(rising:at(seconds), 0.8 * part, 0.003)
    t.near(falling:at(seconds), 0.8 - 0.6 * part, 0.003)
  end
end)

t.test("a faded voice leaves nothing to the next", function()
  local mix = sounds.capture [[
    local clip = level(0.5, 0.2)
    local first = cs.audio.play(clip, { loop = true, pan = -1 })
    first:stop(0.2)
    finish(first)
    local second = cs.audio.play(clip)
    first.volume = 0
    finish(second)]]
  assert_sides(mix, 0.1, 0.25, 0)
  assert_sides(mix, mix.seconds - 0.199, 0.5, 0.5)
  assert_sides(mix, mix.seconds - 0.001, 0.5, 0.5)
end)

t.test("pausing, resuming, a new volume and stopping don't click", function()
  local mix = sounds.capture [[
    local voice = cs.audio.play(level(0.5, 0.1), { loop = true })
    rest(0.05) cs.audio.pause("effects")
    rest(0.05) cs.audio.resume("effects")
    rest(0.05) voice.volume = 1.5
    rest(0.05) voice:stop()]]
  t.near(mix:peak(0, mix.seconds - 0.001), 0.75, 0.001)
  t.near(mix:steepest(0, mix.seconds - 0.001), 0, 0.01)
  t.near(mix:at(mix.seconds - 1 / sounds.RATE), 0, 0.01)
end)

for _, case in ipairs {
  { "play", "example.wav", 1 }, { "play", "example.wav", 1.37 }, { "play", "example.flac", 1 },
  { "play", "example.ogg", 1 }, { "play", "tone-48000.flac", 1 }, { "play", "tone-48000.ogg", 1 },
  { "music", "example.wav" }, { "music", "example.flac" }, { "music", "example.ogg" }, { "music", "example.mp3" },
  { "music", "tone-48000.flac" }, { "music", "tone-48000.ogg" },
} do
  local call, path, pitch = unpack(case)
  t.test(("%s loops %s without a gap, at a pitch of %g"):format(call, path, pitch or 1), function()
    local mix = sounds.capture(("begin(cs.audio.%s(%q, { loop = true, pitch = %s })) rest(0.6)")
      :format(call, path, pitch))
    local is_lossy = path:find("ogg") or path:find("mp3")
    t.near(mix:roughness(440 * (pitch or 1), 0.01, 0.5), 0, is_lossy and 0.03 or 0.002)
    t.near(mix:frequency(0.01, 0.5), 440 * (pitch or 1), 0.2)
  end)
end

t.test("music plays once from its first sample to its last, at its volume and pan", function()
  local mix = sounds.capture("finish(cs.audio.music('example.flac', { loop = false, volume = 0.5, pan = 0.5 }))")
  t.near(mix.seconds, 0.2, 0.001)
  local left, right = mix:peak(0, 0.005)
  t.near(left, 0.125, 0.002)
  t.near(right, 0.25, 0.002)
end)

t.test("music seeks, and stops looping when told", function()
  local mix = sounds.capture [[
    local music = cs.audio.music("two-notes.ogg", { position = 1.7 })
    music.loop = false
    finish(music)]]
  t.near(mix.seconds, 0.3, 0.002)
  t.near(mix:frequency(0.05, 0.25), 880, 1)
end)

t.test("music loops where its tags say", function()
  local mix = sounds.capture [[
    cs.clip.load("intro.ogg")
    begin(cs.audio.music("intro.ogg", { position = 0.9 }))
    rest(1.5)]]
  t.near(mix:frequency(0.01, 0.09), 440, 1)
  t.near(mix:frequency(0.15, 1.3), 880, 1)
end)

t.test("paused music keeps its place", function()
  local mix = sounds.capture [[
    local music = cs.audio.music("two-notes.ogg", { position = 1.7, loop = false })
    cs.audio.pause("music")
    rest(0.5)
    assert(music.position == 1.7 and not music.ended)
    cs.audio.resume("music")
    finish(music)]]
  t.near(mix.seconds, 0.3, 0.002)
end)

t.test("pausing and stopping music don't click", function()
  for _, call in ipairs { "pause", "stop" } do
    local mix = sounds.capture("local music = begin(cs.audio.music('example.flac')) rest(0.05) music:" .. call .. "()")
    t.near(mix:peak(mix.seconds - 0.0005, mix.seconds - 0.0001), 0, 0.12)
  end
end)

t.test("a track fades out, and the next fades in to its full volume", function()
  local mix = sounds.capture [[
    local first = begin(cs.audio.music("example.flac"))
    rest(0.1)
    local second = cs.audio.music("two-notes.ogg", { fade = 0.6, position = 1, loop = false })
    assert(second.position == 1)
    finish(second)
    assert(first.ended)]]
  local start = mix.seconds - 1
  t.near(mix:frequency(0.01, 0.2), 440, 1)
  t.near(mix:frequency(start + 0.1, start + 0.9), 880, 1)
  t.near(mix:peak(start, start + 0.01), 0, 0.15)
  t.near(mix:peak(start + 0.5, start + 0.9), 0.5, 0.03)
end)

t.test("a sound component is heard from where its block is", function()
  local script = [[
    block:spawn { transform = { x = 1000, y = 500, rotation = %g }, camera = {} }
    local source = block:spawn { transform = { x = 1050, y = 500 }, sound = { clip = level(0.8, 0.1), range = %g } }
    wait(function() return not source.sound.playing end)]]
  assert_sides(sounds.capture(script:format(0, 200)), 0.05, 0.3, 0.6)
  assert_sides(sounds.capture(script:format(math.pi, 100)), 0.05, 0.4, 0.2)
  assert_sides(sounds.capture(script:format(0, 0)), 0.05, 0.8, 0.8)
  t.equal(sounds.capture(script:format(0, 40)).seconds <= 0, true)
end)

t.test("a clip outlasts the script's last use while a voice plays it", function()
  local mix = sounds.capture [[
    cs.audio.play(tone(440, 0.4))
    wait(function()
      collectgarbage()
      level(1, 0.4)
      return cs.audio.count() == 0
    end)]]
  t.near(mix.seconds, 0.4, 0.001)
  t.near(mix:roughness(440, 0, 0.39), 0, 0.001)
end)

local PLAYS_TO_THE_END = [[
  finish(cs.audio.play("example.ogg"))
  finish(cs.audio.music("example.ogg", { loop = false }))
  print("finished")]]

t.test("with no device, the game goes on", function()
  local result = sounds.run(PLAYS_TO_THE_END, t.folder() .. "/missing/mix.raw")
  t.contains(t.succeeds(result), "finished")
  t.contains(result.err, "going on without sound")
end)

t.test("with a device that is lost, the game goes on", function()
  t.contains(t.succeeds(sounds.run(PLAYS_TO_THE_END, "/dev/full")), "finished")
end)
