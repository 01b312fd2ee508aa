-- Without a device, voices keep game time. The examples last 12 steps.
local t = require("lib.spec")

local WAV, OGG, NOTES = "fixtures/example.wav", "fixtures/example.ogg", "fixtures/two-notes.ogg"

local function test(name, body)
  t.test(name, function(stage)
    cs.audio.stop()
    t.step()
    body(stage)
  end)
end

test("a voice advances and ends, and keeps its settings", function()
  local voice = cs.audio.play(WAV, { volume = 0.3, pan = -0.1 })
  t.equal({ voice.playing, voice.position, voice.duration, voice.group }, { true, 0, 0.2, "effects" })
  t.step(11)
  t.near(voice.position, 11 / 60)
  t.step()
  t.equal({ voice.playing, voice.ended, voice.volume, voice.pan, cs.audio.count() }, { false, true, 0.3, -0.1, 0 })
  voice.position = 0
  voice:resume()
  t.step()
  t.equal(voice.playing, false)
end)

test("pitch, looping and seeking move the position", function()
  local voice = cs.audio.play(WAV, { pitch = 2, loop = true, position = 0.1 })
  t.step(4)
  t.near(voice.position, 0.1 + 8 / 60 - 0.2)
  voice.position = 0.45
  t.near(voice.position, 0.05)
  voice.loop = false
  voice.position = 1000
  t.step()
  t.equal(voice.ended, true)
end)

test("a voice, its group and the master each pause it, fades included", function()
  local voice, other = cs.audio.play(WAV, { group = "speech" }), cs.audio.play(WAV)
  voice:fade(0, 0.1)
  cs.audio.pause("speech")
  t.step(3)
  t.equal({ voice.position, voice.volume, voice.playing, voice.paused, other.playing }, { 0, 1, false, false, true })
  cs.audio.resume("speech")
  cs.audio.pause()
  t.equal({ voice.playing, other.playing, cs.audio.is_paused(), cs.audio.is_paused("speech") },
    { false, false, true, false })
  cs.audio.resume()
  other:pause()
  t.step(3)
  t.near(voice.volume, 0.5)
  t.near(other.position, 0.05)
end)

test("a group fades and stops alone", function()
  local voice, other = cs.audio.play(WAV, { group = "wind", loop = true }), cs.audio.play(WAV, { loop = true })
  cs.audio.fade(0.5, 0.1, "wind")
  cs.audio.stop("wind", 0.1)
  t.step(3)
  t.near(cs.audio.get_volume("wind"), 0.75)
  t.equal({ voice.playing, cs.audio.count("wind"), cs.audio.get_volume() }, { true, 1, 1 })
  cs.audio.stop("wind", 0.1)
  t.step(3)
  t.equal({ voice.ended, other.ended, cs.audio.get_volume("wind") }, { true, false, 0.5 })
end)

test("music changes track in two halves of the fade", function()
  local first = cs.audio.music(OGG)
  t.step(15)
  t.near(first.position, 0.05)
  t.equal({ first.loop, first.group, cs.audio.music("./" .. OGG, { volume = 0.5 }), first.volume },
    { true, "music", first, 0.5 })
  local skipped = cs.audio.music(WAV, { fade = 0.2 })
  local second = cs.audio.music(NOTES, { fade = 0.2 })
  t.step(5)
  t.equal({ first.ended, skipped.ended, second.position, cs.audio.get_music() }, { false, true, 0, second })
  t.step(4)
  t.equal({ first.ended, second.volume }, { true, 1 })
  t.near(second.position, 0.05)
  cs.audio.stop_music(0.1)
  t.equal({ second.ended, cs.audio.get_music() }, { false })
  t.step(6)
  t.equal(second.ended, true)
end)

test("paused music gives way at once, and a bad track leaves the music alone", function()
  local first = cs.audio.music(OGG)
  t.step()
  t.raises(function() cs.audio.music("fixtures/white.png") end, "white.png", "not a WAV, OGG, MP3 or FLAC")
  t.raises(function() first.pitch = 2 end, "music has no pitch")
  t.equal(cs.audio.get_music(), first)
  first:pause()
  local second = cs.audio.music(NOTES, { fade = 10 })
  t.step(3)
  assert(first.ended and second.position > 0)
end)

test("clips are made from samples, and read back", function()
  local clip = cs.clip.new(8000, 2, { 0.5, -0.25, 7, -7 })
  t.equal({ clip.rate, clip.channels, clip.frame_count, clip.duration }, { 8000, 2, 2, 2 / 8000 })
  t.equal({ clip:get_sample(1), clip:get_sample(1, 2), clip:get_sample(2), clip:get_sample(2, 2) },
    { 0.5, -0.25, 32767 / 32768, -1 })
  t.equal(cs.clip.load(WAV), cs.clip.load("./" .. WAV))
  t.raises(function() clip:get_sample(3) end, "frame must be from 1 to 2")
  t.raises(function() cs.clip.new(8000, 2, { 1 }) end, "even number")
  t.raises(function() cs.clip.new(8000, 1, {}) end, "no samples")
  t.raises(function() cs.clip.new(0, 1, { 1 }) end, "rate must be")
  t.raises(function() cs.clip.new(8000, 1, { 0 / 0 }) end, "samples")
end)

test("mistakes are errors, and play nothing", function()
  t.raises(function() cs.audio.play(WAV, { volum = 1 }) end, "audio.lua:", "did you mean 'volume'")
  t.raises(function() cs.audio.play(WAV, { pitch = 0 }) end, "pitch must be", "0.01 to 100")
  t.raises(function() cs.audio.play(WAV, { pan = 0 / 0 }) end, "pan must be")
  t.raises(function() cs.audio.play(WAV, { fade = -1 }) end, "fade must be")
  t.raises(function() cs.audio.play(WAV, 0.5) end, "options must be a table")
  t.raises(function() cs.audio.play() end, "must be a clip")
  t.raises(function() cs.audio.play("gone.wav") end, "'gone.wav' is not in the game")
  t.raises(function() cs.audio.music(OGG, { pitch = 2 }) end, "no option \"pitch\"")
  t.raises(function() cs.audio.set_volume(-1) end, "volume must be")
  t.equal(cs.audio.count(), 0)
  local voice = cs.audio.play(WAV)
  t.raises(function() voice.pan = 2 end, "pan must be from -1 to 1")
  t.raises(function() voice.playing = false end, "read-only")
end)

test("a flood of sounds ends the oldest, but no loop", function()
  local loop, oldest, newest = cs.audio.play(WAV, { loop = true }), cs.audio.play(WAV), nil
  for _ = 1, 9000 do
    newest = cs.audio.play(WAV)
  end
  t.equal({ loop.ended, oldest.ended, newest.ended }, { false, true, false })
  t.raises(function()
    for _ = 1, 9000 do
      cs.audio.play(WAV, { loop = true })
    end
  end, "limit of 8192 looping voices")
end)

test("a sound component plays, seeks and ends", function(stage)
  local sound = stage:spawn { sound = { clip = WAV, position = 0.1 } }.sound
  t.step(3)
  t.equal({ sound.playing, cs.audio.count("effects") }, { true, 1 })
  t.near(sound.position, 0.15)
  sound.position, sound.group = 0, "speech"
  t.step(11)
  t.equal({ sound.playing, cs.audio.count("speech") }, { true, 1 })
  t.step()
  t.equal({ sound.playing, sound.position }, { false, 0 })
  sound:play()
  sound:play()
  t.equal(cs.audio.count(), 2)
  sound.playing = false
  t.equal(cs.audio.count(), 1)
  sound:play()
  cs.audio.stop()
  sound.playing = true
  t.step()
  t.equal({ sound.playing, cs.audio.count() }, { true, 1 })
end)

test("a loop ends with its block or its clip, and other sounds ring out", function(stage)
  local engine = stage:spawn { sound = { clip = WAV, loop = true, group = "engine" } }
  local coin = stage:spawn { sound = { clip = WAV, playing = false, group = "coin" } }
  t.step()
  engine.sound.clip = NOTES
  t.step(20)
  t.equal({ cs.audio.count("engine"), engine.sound.position > 0.3 }, { 1, true })
  coin.sound:play()
  coin:destroy()
  engine:destroy()
  t.step(2)
  t.equal({ cs.audio.count("engine"), cs.audio.count("coin") }, { 0, 1 })
  t.step(10)
  t.equal(cs.audio.count(), 0)
end)

test("a sound component waits while its block is disabled", function(stage)
  local source = stage:spawn { sound = { clip = WAV, loop = true } }
  t.step(3)
  source.enabled = false
  t.step(5)
  t.near(source.sound.position, 0.05)
  source.enabled = true
  t.step(3)
  t.near(source.sound.position, 0.1)
end)
