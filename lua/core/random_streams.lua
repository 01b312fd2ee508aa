-- Gives math.random more than one sequence, so that drawing, which happens at any rate, can't change what
-- the steps get. It swaps the generator's state, so it also holds for a `random` that is kept in a local.
local ffi = require("ffi")
local native = require("core.native")

local random_streams = {}

local STATE_SIZE = 32

local live_state = select(2, debug.getupvalue(math.random, 1))

---@return any stream
local function blank()
  return ffi.new("uint8_t[?]", STATE_SIZE)
end

random_streams.steps, random_streams.frames, random_streams.bot = blank(), blank(), blank()

local current = random_streams.steps

---@param stream any
function random_streams.use(stream)
  if not rawequal(stream, current) then
    ffi.copy(current, live_state, STATE_SIZE)
    ffi.copy(live_state, stream, STATE_SIZE)
    current = stream
  end
end
-- The compiler does not know that math.random writes there.
jit.off(random_streams.use)

---@return number seed one that differs from run to run
function random_streams.new_seed()
  return math.floor((os.time() + native.clock_now() % 1) * 1e6) % 2 ^ 32
end

---@param seed number
function random_streams.seed(seed)
  for offset, stream in ipairs { random_streams.bot, random_streams.frames } do
    random_streams.use(stream)
    math.randomseed(seed % 2 ^ 32 + offset / math.pi)
  end
  random_streams.use(random_streams.steps)
  math.randomseed(seed)
end

---@return string bytes of the stream in use
function random_streams.state()
  return ffi.string(live_state, STATE_SIZE)
end
jit.off(random_streams.state)

return random_streams
