local t = require("lib.spec")

t.test("vec2", function()
  local v = cg.vec2(3, 4)
  t.equal({ v + v, v - 1, 2 * v, v / 2, -v }, { cg.vec2(6, 8), cg.vec2(2, 3), v * 2, cg.vec2(1.5, 2), cg.vec2(-3, -4) })
  t.equal({ v:length(), v:dot(v), v:cross(cg.vec2(1, 0)), v:distance(cg.vec2()) }, { 5, 25, -4, 5 })
  t.equal({ v:normalized(), cg.vec2():normalized() }, { cg.vec2(0.6, 0.8), cg.vec2(0, 0) })
  t.equal({ v:lerp(cg.vec2(5, 6), 0.5), cg.vec2 { 3, 4 }, v:copy() }, { cg.vec2(4, 5), v, v })
  t.near(cg.vec2(1, 0):rotated(1):angle(), 1)
  t.equal(tostring(v), "vec2(3, 4)")
  t.raises(function() return v.lenght end, "did you mean 'length'")
  t.raises(function() v.z = 1 end, "no field")
  t.raises(function() return v + cg.vec3() end, "can't be combined")
  t.raises(function() cg.vec2("a", 1) end, "expected numbers")
end)

t.test("vec3", function()
  t.equal(cg.vec3(1, 0, 0):cross(cg.vec3(0, 1, 0)), cg.vec3(0, 0, 1))
  t.equal({ (cg.vec3(1, 2, 2) * 2):length(), cg.vec3 { 1, 2, 3 }:unpack() }, { 6, 1, 2, 3 })
  assert(cg.vec3(1, 2, 3) ~= cg.vec3(1, 2, 4))
end)

t.test("color", function()
  local color = cg.color("#ff000080")
  t.equal({ color.r, color[2], color.a, #color }, { 1, 0, 128 / 255, 4 })
  t.equal(cg.color(0, 0, 0):lerp("#ffffff", 0.5), cg.color { 0.5, 0.5, 0.5, 1 })
  color.g = 1
  t.equal(color:with_alpha(1):to_hex(), "#ffff00")
  t.raises(function() cg.color("#ff00") end, "expected a colour")
  t.raises(function() return color.alpha end, "no field")
end)

t.test("sorted_pairs", function()
  local keys = {}
  for key in cg.sorted_pairs { b = 1, a = 1, [10] = 1, [2] = 1, [false] = 1 } do
    keys[#keys + 1] = key
  end
  t.equal(keys, { 2, 10, "a", "b", false })
end)
