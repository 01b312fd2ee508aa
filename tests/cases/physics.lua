local t = require("cases")

local RAIN = {
  ["main.lua"] = t.init [[
    cs.physics.set_gravity(0, 600)
    block:spawn { transform = { y = 200 }, collider = { width = 900 } }
    for i = 1, 60 do
      block:spawn { name = "b" .. i, transform = { x = math.random(-60, 60), y = -i * 10 }, body = { bounce = 0.3 },
        collider = { shape = i % 2 == 0 and "box" or "circle" }, teller = {} }
    end]],
  ["components/teller.lua"] = [[
    function component.on_collide(component, block, parent, other, contact)
      print(block.name, other.name, ("%a"):format(contact.x))
    end]],
  ["conf.lua"] = "return { width = 32, height = 32 }",
}

t.test("two runs give the same events, to the last bit, with or without the JIT", function()
  local first = t.succeeds(t.play(RAIN, 120, "--seed", 3))
  assert(select(2, first:gsub("\n", "")) > 200)
  t.equal(t.succeeds(t.play(RAIN, 120, "--seed", 3, "--no-jit")), first)
end)

t.test("nothing is printed, even for a pin of no length", function()
  local result = t.play({ ["main.lua"] = t.init [[block:spawn { body = {}, joint = { type = "pin" } }]] }, 3)
  t.equal({ result.status, result.out, result.err }, { 0, "", "" })
end)

t.test("an error in on_collide names its line and block", function()
  t.fails(t.play({
    ["main.lua"] = t.init [[block:spawn { name = "mine", collider = {}, fuse = {}, { collider = {} } }]],
    ["components/fuse.lua"] = 'function component.on_collide()\n  error("bang")\nend',
  }, 2), "fuse.lua:2: bang", "/mine")
end)

t.test("the examples run", function()
  t.succeeds(t.play("assets/examples/collision", 20))
  t.succeeds(t.play("assets/examples/bodies", 20))
end)
