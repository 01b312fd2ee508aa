-- Lua collects only as it allocates, so a game that has stopped allocating would keep an unloaded
-- level, and the assets that its scripts held, for ever. This runs the collector after such an unload.
local native = require("core.native")

local collector = {}

---The work is spread over about this many steps for each cycle.
local STEPS_PER_CYCLE = 15

---A cycle that had begun may have marked the level already, and a handle's finalizer needs one more.
local CYCLES = 3

---Smaller losses wait this many steps, so that a stream of them costs little.
local PATIENCE = 600

local freed_blocks, waited, cycles_left = 0, 0, 0

---@param freed_count integer blocks freed in this step
function collector.end_step(freed_count)
  freed_blocks = freed_blocks + freed_count
  waited = freed_blocks > 0 and waited + 1 or 0
  if freed_count * 3 > native.block_count() or waited > PATIENCE then
    freed_blocks, cycles_left = 0, CYCLES
  end
  if cycles_left > 0 and collectgarbage("step", math.ceil(collectgarbage("count") / STEPS_PER_CYCLE)) then
    cycles_left = cycles_left - 1
  end
end

return collector
