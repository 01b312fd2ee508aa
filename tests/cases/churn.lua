local recordings = require("recordings")
local shell = require("shell")
local t = require("cases")

local STEPS = 150

local game = t.folder {
  ["tiles.png"] = t.fixture("quarters.png"),
  ["example.tmx"] = t.fixture("example.tmx"),
  ["example.wav"] = t.fixture("example.wav"),
}
shell.must("cp -r tests/fixtures/churn/* " .. shell.quote(game))

local function run(...)
  return t.succeeds(t.cgame { game, "--headless", env = "LP_NUM_THREADS=0", ... })
end

local function churn(seed, ...)
  return run("--steps", STEPS, "--seed", seed, ...)
end

local function expect_same_lines(actual, expected)
  assert(expected:find("on_collide") and expected:find("on_animation_end"), "too little happened")
  local next_line = actual:gmatch("[^\n]+")
  for line in expected:gmatch("[^\n]+") do
    t.equal(next_line(), line)
  end
  t.equal(next_line(), nil)
end

for seed = 1, 2 do
  t.test(("random play %d goes the same way if the level is often saved and loaded"):format(seed), function()
    expect_same_lines(churn(seed, "--", "saves"), churn(seed))
  end)

  t.test(("random play %d with bodies, joints and saves repeats without the JIT"):format(seed), function()
    local path = recordings.new_path()
    local recorded = churn(seed, "--record", path, "--", "saves", "bodies")
    expect_same_lines(run("--replay", path, "--no-jit"), recorded)
  end)
end
