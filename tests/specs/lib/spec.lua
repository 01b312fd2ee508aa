-- What the files of tests/specs/spec use. Has the assertions of `expect` too.
local expect = require("lib.expect")

local t = setmetatable({}, { __index = expect })

local tests = {}

-- The body gets a new block, which is destroyed after it.
function t.test(name, body)
  tests[#tests + 1] = { name = name, body = body }
end

-- Lets this step and its frame finish, and goes on at the start of the next step's updates.
function t.step(count)
  for _ = 1, count or 1 do
    coroutine.yield()
  end
end

-- Calls a function from `draw_screen` in this step's frame, and raises what it raises.
function t.in_draw(action)
  local ok, message = false, "draw_screen was never called"
  local block = components:spawn { probe = { hooks = { draw_screen = function()
    ok, message = pcall(action)
  end } } }
  t.step()
  block:destroy()
  assert(ok, message)
end

function t.run_all()
  for _, test in ipairs(tests) do
    local stage = components:spawn { name = "stage" }
    local ok, message = pcall(test.body, stage)
    expect.report(ok and "ok" or "FAIL", test.name, not ok and message or nil)
    cs.timing.set_paused(false)
    stage:destroy()
    t.step()
  end
  print("done")
  cs.game.quit()
end

return t
