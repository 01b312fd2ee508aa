-- Saves that were edited by hand, or whose game has changed, fail as they load and never later.
local t = require("lib.spec")

local function edited(block, from, to)
  local text, count = cs.save.encode(block):gsub('  "checksum"[^\n]*\n', ""):gsub(from, to)
  assert(count > 0, text)
  block:destroy()
  return cs.save.decode(text)
end

t.test("values that are wrongly made are named", function()
  for text, cause in pairs {
    ['"value": {"$task": {"$number": "nan"}}'] = "number is damaged",
    ['"value": {"$block": [{}]}'] = "a list of names",
    ['"value": {"$table": 1}, "tables": [{"$vec2": {"$table": 1}}]'] = "made of itself",
    ['"value": {"$table": 1}, "tables": [{"$table": 1}]'] = "a known tag",
  } do
    t.contains(select(3, cs.save.decode('{"format": 1, ' .. text .. "}")), cause)
  end
end)

t.test("damaged tasks are refused", function(stage)
  for from, to in pairs {
    ['"interval": 1'] = '"interval": 1e-300',
    ['"count", 1'] = '"count", 1e9',
    ['"owner": %b{}'] = '"owner": 1',
    ['"steps_left": %d+'] = '"steps_left": {"$number": "nan"}',
    ['"keys": %b[]'] = '"keys": "a"',
    ['"kinds": .*'] = '"kinds": {"$number": "inf"}}',
  } do
    local top = stage:spawn { keeper = {}, sprite = {} }
    cs.timer.every(top.keeper, 1, "add", 1)
    cs.tween.to(top.sprite, 1, { color = "#ff0000" })
    local saved = edited(top, from, to)
    t.raises(function() stage:spawn(saved) end, from:find("kinds") and '"kinds"' or "damaged")
  end
end)

t.test("a tween lets go of a field that is gone", function(stage)
  local top = stage:spawn { keeper = {} }
  top.keeper.glow = 0
  cs.tween.to(top.keeper, 0.02, { glow = 1, score = 9 }, "linear", { delay = 0.02 })
  local copy = stage:spawn(edited(top, '"glow": 0,?', '"shine": 0,'))
  t.step(8)
  t.equal({ copy.keeper.glow, copy.keeper.score }, { nil, 9 })
end)

t.test("a failed load that made C's records move leaves other transforms working", function(stage)
  local first = stage:spawn { name = "taken" }
  local saved = cs.save.decode(cs.save.encode(first))
  for count = 1, 300 do
    stage:spawn {}
    t.raises(function() stage:spawn(saved) end, "taken")
    first.transform.x = count
    t.equal((first.transform:get_position()), count)
  end
end)
