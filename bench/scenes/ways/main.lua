-- Times each way into the engine over 2,000 blocks, once a step. Prints each title and its median nanoseconds.
-- An argument picks ways by their titles.
local ways = require("ways")

local COUNT, COLUMNS, ROUNDS = 2000, 50, 61

-- A loop of its own for each way, as a script's `update` has.
local LOOP = [[
  local blocks, scratch, round = ...
  local sum = 0
  for i = 1, #blocks do
    local block = blocks[i]
    %s
  end
  return sum]]

---@param level Block
---@return Block[]
local function spawn_units(level)
  local blocks = {}
  for i = 1, COUNT do
    blocks[i] = level:spawn("ship", {
      transform = { x = i % COLUMNS * 20, y = math.floor(i / COLUMNS) * 20 },
      collider = { shape = "circle", radius = 4 },
    })
  end
  return blocks
end

---@param root Block
---@param statement string
---@return number nanoseconds
local function time(root, statement)
  local loop, level = assert(loadstring(LOOP:format(statement))), root:spawn { name = "level" }
  local blocks, times = spawn_units(level), {}
  for round = 1, ROUNDS do
    local scratch = level:spawn {}
    local start = cs.timing.get_time()
    loop(blocks, scratch, round)
    times[round] = (cs.timing.get_time() - start) / COUNT * 1e9
    scratch:destroy()
    coroutine.yield()
  end
  level:destroy()
  table.sort(times)
  return times[math.ceil(ROUNDS / 2)]
end

local go_on = coroutine.wrap(function(root)
  for _, way in ipairs(ways) do
    if way[1]:find(cg.args[1] or "", 1, true) then
      print(("%s\t%.1f"):format(way[1], time(root, way[2])))
    end
  end
  cs.game.quit()
end)

---@param component table
---@param block Block
function component.update(component, block)
  go_on(block)
end
