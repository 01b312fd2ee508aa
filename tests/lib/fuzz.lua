-- The readers that are fuzzed. Each has a `name`, and `start`, which returns a function that takes a
-- seed and a count of inputs. That returns how many were accepted; or nil, a report and the input's path.
local guard = require("guard")
local mutate = require("mutate")
local recordings = require("recordings")
local shell = require("shell")
local t = require("cases")

local fuzz = {}

local function describe(result)
  return ("status %d: %s"):format(result.status, result.err:gsub("libpng [^\n]*\n", ""):sub(-4000))
end

-- A reader of tests/fuzz/game/readers. `samples` matches other people's files, which long runs add.
local function in_game(name, batch, samples)
  local function start(uses_samples)
    local game, further = t.folder(), {}
    shell.must(("cp -r tests/fixtures/*.* tests/lib/*.lua tests/fuzz/game/* %s && cp %s/quarters.png %s/tiles.png")
      :format(game, game, game))
    if uses_samples and samples and t.samples then
      shell.must(shell.join { "cp", "-r", "--no-preserve=mode", t.samples, game .. "/samples" })
      further = shell.lines(("cd %s && find samples -size -20k | grep -E '%s' | sort"):format(game, samples))
    end
    return function(seed, count)
      local result = t.confined { t.binary, ".", "--headless", "--steps", 1e9, "--seed", seed, "--",
        name, seed, count, cwd = game, seconds = 900, unpack(seed % 3 == 0 and further or {}) }
      if result.status == 0 then
        return tonumber(result.out:match("loaded (%d+)"))
      end
      return nil, describe(result), game .. "/" .. shell.lines(("head -n 1 %s/%s"):format(game, guard.NOTE))[1]
    end
  end
  return { name = name, start = start, batch = batch }
end

-- A reader that runs once in a process. `prepare` returns the file's path, the command's words, and a function that
-- damages the file anew.
local function at_start(name, prepare)
  local function start()
    local path, words, damage = prepare()
    return function(seed, count)
      math.randomseed(seed)
      local accepted = 0
      for _ = 1, count do
        damage()
        local result = t.confined(words)
        if result.status ~= 0 and (result.status > 2 or result.err == "" or guard.is_accident(result.err)) then
          return nil, describe(result), path
        end
        accepted = accepted + (result.status == 0 and 1 or 0)
      end
      return accepted
    end
  end
  return { name = name, start = start, batch = 20 }
end

local function near_end(bytes)
  return mutate.some(bytes, math.max(#bytes - 300, 1), #bytes)
end

-- Its conf.lua ends it before there is a window, and with status 3 if a file reads back wrong.
local function ship(command, name)
  local output = t.folder() .. "/" .. name
  t.succeeds(t.cgame { command, "-o", output, t.folder {
    ["main.lua"] = "",
    ["conf.lua"] = "os.exit(require('deep.words') == ('word'):rep(20) and 0 or 3)",
    ["deep/words.lua"] = ("return %q"):format(("word"):rep(20)),
  } })
  return output
end

local function prepare_manifest()
  local game = ship("build", "game")
  local path = game .. "/cgame.manifest"
  local good = shell.read(path)
  return path, { t.binary, game, "--headless", "--steps", 1 }, function()
    shell.write(path, near_end(good))
  end
end

-- The runtime is left alone, but for its record of where the archive is.
local function prepare_fused()
  local path, runtime = ship("fuse", "game"), shell.read(t.binary)
  local good, place = shell.read(path), assert(runtime:find("\1 cgame: the fused game is at \1", 1, true)) + 32
  local record, archive = good:sub(place, place + 15), good:sub(#runtime + 1)
  return path, { path, "--headless", "--steps", 1 }, function()
    local file, is_in_record = assert(io.open(path, "r+b")), math.random(2) == 1
    file:seek("set", place - 1)
    file:write(is_in_record and mutate.some(record, 1, 16):sub(1, 16) or record)
    file:seek("set", #runtime)
    file:write(is_in_record and archive or near_end(archive))
    file:close()
  end
end

-- Damage mostly gets a good checksum, or lies past its reach as in a killed game's recording.
local function prepare_recording()
  local game, path = shell.lines("realpath tests/fuzz/recorded")[1], recordings.new_path()
  t.succeeds(t.cgame { game, "--headless", "--steps", 5, "--seed", 1, "--record", path, cwd = game })
  local good = shell.read(path)
  -- The first record ends with the seed, of one byte.
  local start_size = select(2, recordings.records(good):find("seed."))
  return path, { t.binary, game, "--headless", "--replay", path }, function()
    local records, way = recordings.records(good), math.random(5)
    records = mutate.some(records, 1, #records)
    shell.write(path, way == 1 and mutate.some(good, 1, 20) or way == 2 and recordings.seal(records)
      or recordings.seal(records:sub(1, start_size)) .. records:sub(start_size + 1))
  end
end

fuzz.readers = {
  in_game("tiled", 400, "[.]tm[xj]$"),
  in_game("ldtk", 300),
  in_game("sheets", 400, "(aseprite-json|texturepacker)/.*[.](json|xml)$"),
  in_game("aseprite", 400, "[.](ase|aseprite)$"),
  in_game("fonts", 300, "[.]fnt$"),
  in_game("sounds", 100, "[.](wav|ogg|mp3|flac)$"),
  in_game("images", 200, "(png|jpeg)/.*[.](png|jpg)$"),
  in_game("saves", 300),
  in_game("levels", 200),
  at_start("manifest", prepare_manifest),
  at_start("fused", prepare_fused),
  at_start("recordings", prepare_recording),
}

return fuzz
