local sounds = {}

sounds.seeds = { "example.wav", "example.ogg", "example.mp3", "example.flac", "two-notes.ogg" }

function sounds.load(path)
  return { cs.clip.load(path), cs.audio.music(path) }
end

function sounds.play(loaded)
  local clip, music = unpack(loaded)
  cs.audio.play(clip, { pitch = 3, loop = true })
  music.position = music.duration / 2
  coroutine.yield()
  cs.audio.stop()
end

return sounds
