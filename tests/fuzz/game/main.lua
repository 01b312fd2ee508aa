-- Feeds one reader damaged files, and plays what it accepts. tests/lib/fuzz.lua sets up its folder.
-- Arguments: the reader, a seed, a count of inputs, then further seed files, which need not load.
--
-- A file of readers/ returns:
--   seeds    the good files; { path, opener } for one that is read through another
--   prepare  writes any of them that are generated
--   load     takes a path and a block, and may raise only errors that name the file
--   play     takes what `load` returned and the block, and may wait for steps
--   aim      gives the range of a file's bytes that is most worth changing
local guard = require("guard")
local mutate = require("mutate")
local shell = require("shell")

local reader = require("readers." .. cg.args[1])
local count = tonumber(cg.args[3])

-- Assets are cached by path, so each input needs a new name.
local serial = 0

local function write_renamed(path, bytes)
  local renamed = path:gsub("[^/]*$", serial .. "-%0", 1)
  shell.write(renamed, bytes)
  return renamed
end

local function play(path, stage)
  local is_loaded, result = pcall(reader.load, path, stage)
  if not is_loaded then
    guard.check_message(result)
    assert(reader.is_nameless or result:find(serial .. "-", 1, true), "the error does not name the file: " .. result)
    return false, result
  end
  local is_played, message = pcall(reader.play or coroutine.yield, result, stage)
  if not is_played then
    guard.check_message(message)
  end
  coroutine.yield()
  return true
end

local function try(seed, bytes)
  serial = serial + 1
  local input = write_renamed(seed.path, bytes)
  local name = seed.path:match("[^/]*$")
  local opener = seed.opener
    and write_renamed(seed.opener, (shell.read(seed.opener):gsub(name:gsub("%p", "%%%0"), serial .. "-%0")))
  guard.begin(input)
  local stage = components:spawn { camera = {} }
  local is_loaded, message = play(opener or input, stage)
  stage:destroy()
  coroutine.yield()
  os.remove(input)
  os.remove(opener or input)
  return is_loaded, message
end

local function read_seeds()
  local seeds = {}
  for index, entry in ipairs(reader.seeds) do
    seeds[index] = type(entry) == "table" and { path = entry[1], opener = entry[2] } or { path = entry }
    seeds[index].bytes = shell.read(seeds[index].path)
    assert(try(seeds[index], seeds[index].bytes))
  end
  for index = 4, #cg.args do
    local seed = { path = cg.args[index], bytes = shell.read(cg.args[index]) }
    seeds[#seeds + 1] = try(seed, seed.bytes) and seed or nil
  end
  return seeds
end

local run = coroutine.wrap(function()
  guard.begin("seeds")
  if reader.prepare then
    reader.prepare()
  end
  local seeds, loaded = read_seeds(), 0
  math.randomseed(tonumber(cg.args[2]))
  for _ = 1, count do
    local seed = seeds[math.random(#seeds)]
    -- Changes pile up on the last mutant that loaded.
    local parent = math.random(3) == 1 and seed.survivor or seed.bytes
    local bytes = mutate.some(parent, (reader.aim or function() end)(parent))
    if try(seed, bytes) then
      loaded, seed.survivor = loaded + 1, #bytes < 2 * #seed.bytes and bytes or nil
    end
  end
  print("loaded " .. loaded)
  cs.game.quit()
end)

function component.update()
  run()
end

-- Runs an action in this step's frame.
function component.draw_next(component, action)
  component._action = action
  coroutine.yield()
  component._action = nil
end

function component.draw_screen(component)
  if component._action then
    local ok, message = pcall(component._action)
    if not ok then
      guard.check_message(message)
    end
  end
end
