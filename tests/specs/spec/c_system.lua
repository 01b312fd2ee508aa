-- tests/systems/drift.c is built into the sanitized binary only.
local t = require("lib.spec")

local function items(list)
  local copy = {}
  for index, item in ipairs(list) do
    copy[index] = item
  end
  return copy
end

if not rawget(cs, "drift") then
  return
end

t.test("a C system needs only its own two files", function(stage)
  local drift = stage:add("drift", { axis = "y" })
  t.equal({ drift:boost(), cs.drift.boost(stage, 0.5), cs.drift.get_axis(stage) }, { 120, 60, "y" })
  t.step(3)
  t.equal({ stage.transform.x, stage.transform.y, drift.steps }, { 0, 3, 3 })
  t.raises(function() drift.steps = 0 end, "drift.steps: it is read-only")
end)

t.test("C may refuse a value, in a definition or later", function(stage)
  t.raises(function() stage:spawn { name = "a", drift = { label = "" } } end, "can't be empty", "/stage/a")
  t.raises(function() stage:add("drift", { label = "" }) end, "can't be empty")
  local drift = stage:add("drift")
  t.equal(drift.label, "adrift")
  drift.label = "raft"
  t.raises(function() drift.label = "" end, "spec/c_system.lua:", "drift.label: a label can't be empty")
  t.raises(function() drift.label = nil end, "must be a string")
  t.equal({ drift.label, stage:spawn { drift = {} }.drift.label }, { "raft", "adrift" })
end)

t.test("lists read back, and a write to the copy raises", function(stage)
  local drift = stage:add("drift", { tags = { "a", "", "bc" }, stops = 0.1, trail = { "#ff0000", { 0, 1, 0, 0.5 } } })
  t.equal({ items(drift.tags), items(drift.stops), #drift.trail, drift.trail[2].a },
    { { "a", "", "bc" }, { 0.1 }, 2, 0.5 })
  drift.tags, drift.stops, drift.trail = drift.tags, {}, nil
  t.equal({ drift.tags[3], #drift.stops, drift.trail }, { "bc", 0 })
  t.raises(function() drift.tags[1] = "x" end, "assign a whole new list")
  t.raises(function() drift.stops = { 1, 0 / 0 } end, "a list of finite numbers")
end)

t.test("a reference to a block ends with the block", function(stage)
  local leader = stage:spawn {}
  local drift = stage:add("drift", { leader = leader })
  t.equal(drift.leader, leader)
  leader:destroy()
  t.step()
  stage:spawn {}
  t.equal(drift.leader, nil)
end)

t.test("numbers come as a table or as arguments", function()
  t.equal({ cs.drift.sum(1), cs.drift.sum(1, 2, 3), cs.drift.sum { 1, 2 }, cs.drift.sum {} }, { 1, 6, 3, 0 })
  t.equal(cs.drift.sum(1, 2, 3, 4, 5, 6, 7, 8, 9, 10), 55)
  t.raises(function() cs.drift.sum(1, "2") end, "must be a list of finite numbers")
  t.raises(function() cs.drift.sum(1, nil, 3) end, "must be a list of finite numbers")
end)

t.test("every type of property is saved with no code of the system's", function(stage)
  local top = stage:spawn { { name = "lead" },
    drift = { axis = "y", label = "raft", tags = { "a" }, stops = { 0.1 }, trail = { "#ff0000" } } }
  top.drift.leader = top.lead
  local copy = stage:spawn(cs.save.decode(cs.save.encode(top)))
  local drift = copy.drift
  t.equal({ drift.axis, drift.label, drift.tags[1], drift.stops[1], drift.trail[1].r, drift.leader, drift.speed },
    { "y", "raft", "a", 0.1, 1, copy.lead, 60 })
end)

t.test("a C system migrates an older save", function(stage)
  local drift = stage:spawn(cs.save.decode [[{"format": 1,
    "state": {"drift": {"name": "raft", "tags": ["kept"], "colour": 3}},
    "kinds": {"drift": {"version": 1, "defaults": {"pace": 2, "axis": "y"},
      "types": {"name": "string", "pace": "number", "axis": "choice", "tags": "strings", "colour": "number"}}}}]]).drift
  t.equal({ drift.label, drift.speed, drift.axis, drift.tags[1] }, { "raft", 120, "y", "kept" })
end)
