-- Scripts that meet the limits of LuaJIT's compiler.
local t = require("cases")

-- Runs `warm_up`, and then `body` in a hot loop. Returns the bytes allocated in a turn: none, if it is compiled.
local function count_bytes_once(warm_up, body)
  return tonumber(t.succeeds(t.play({ ["main.lua"] = ([[
    function component.update(component, block)
      %s
      local function run() for i = 1, 1000 do %s end end
      for _ = 1, 50 do run() end
      collectgarbage("stop")
      local before = collectgarbage("count")
      run()
      print((collectgarbage("count") - before) * 1024 / 1000)
    end]]):format(warm_up, body) }, 1)))
end

-- Which traces are made depends on each run's hash seeds, and about one run in a hundred gets poor ones.
local function count_bytes(...)
  return math.min(count_bytes_once(...), count_bytes_once(...), count_bytes_once(...))
end

t.test("vectors are compiled away, even after long use by interpreted code", function()
  local steer = [[
    local want = (cg.vec2(400, 300) - cg.vec2(i, 1)):normalized() * 100
    component.n = (cg.vec2(1, i):lerp(want, 0.1) + want:rotated(1)):length()
      + want:angle() + cg.vec3(1, 2, i):length()]]
  local warm_up = ("local function slow() for i = 1, 100000 do %s end end jit.off(slow) slow()"):format(steer)
  t.near(count_bytes(warm_up, steer), 0, 8)
end)

t.test("a loop that calls many of a component's methods is compiled", function()
  t.near(count_bytes("", "component.n = cg.vec2(i, 1).x " .. ("block.transform:translate(1, 0) "):rep(20)), 0, 8)
end)

t.test("a trace may reach any number of branches at a call into C", function()
  t.equal(t.succeeds(t.play({ ["main.lua"] = [[
    function component.update(component, block)
      -- Each takes two snapshots.
      for branches = 485, 510 do
        local body = ("x = x + i if x < 0 then break end "):rep(branches) .. ("cs.transform.rotate(block, 1) "):rep(4)
        assert(loadstring("local block = ... for i = 1, 100 do local x = i " .. body .. "end"))(block)
      end
      print(block.transform.rotation)
    end]] }, 1)), 26 * 100 * 4 .. "\n")
end)

-- The betas of LuaJIT 2.1 take the field's type from one constructor and its value from the other.
t.test("a loop may carry tables that have a field only in some turns", function()
  t.equal(t.succeeds(t.play({ ["main.lua"] = [[
    local LOOP = [=[
      local seen, node = {}, { kind = "first" }
      for i = 1, 300 do
        seen[i] = node.name
        node = i %% %d == %d and { kind = "bare" } or { kind = "named", name = %s }
      end
      collectgarbage()
      return seen]=]
    local wrong = 0
    for source, name in pairs { ["7"] = 7, ["'seven'"] = "seven" } do
      for period = 2, 9 do
        for phase = 0, period - 1 do
          local seen = assert(loadstring(LOOP:format(period, phase, source)))()
          for i = 1, 299 do
            wrong = wrong + (seen[i + 1] == (i % period ~= phase and name or nil) and 0 or 1)
          end
        end
      end
    end
    print(wrong)]] }, 1)), "0\n")
end)
