-- Records games, and replays them.
local ffi = require("ffi")
local t = require("cases")

local recordings = { HEADER_SIZE = 20 }

ffi.cdef("unsigned long crc32(unsigned long crc, const char *bytes, unsigned size);")
local zlib = ffi.load("z")

function recordings.records(bytes)
  return bytes:sub(recordings.HEADER_SIZE + 1)
end

-- Gives records a header with their checksum.
function recordings.seal(records, version)
  local numbers = ffi.new("uint32_t[3]", version or 1, #records, zlib.crc32(0, records, #records))
  return "cgamerec" .. ffi.string(numbers, 12) .. records
end

-- A small screen, since every frame is drawn.
function recordings.game(files)
  files["conf.lua"] = files["conf.lua"] or "return { width = 32, height = 24 }"
  return t.folder(files)
end

function recordings.new_path()
  return t.folder() .. "/run.replay"
end

-- Returns the recording's path, and the run's result.
function recordings.make(game, steps, ...)
  local path = recordings.new_path()
  return path, t.play(game, steps, "--record", path, ...)
end

function recordings.play(game, path, ...)
  return t.cgame { game, "--headless", "--replay", path, ... }
end

-- The replay must match, and print what the recorded run did.
function recordings.repeats(replayed, recorded)
  t.equal(t.succeeds(replayed), t.succeeds(recorded))
  t.contains(replayed.err, "the replay matches")
end

return recordings
