local t = require("lib.spec")

local json = cs.json

t.test("text comes back as it went in, with its nulls and its empty objects", function()
  local text = '{"":[],"a":[null,false,{},null],"b":null,"c":"é\\n\\"\\\\\\u0000\\u001f😀","d":[0.1,-5,1e+300]}'
  t.equal(json.encode(json.decode(text)), text)
  t.equal(json.decode("[null,null]"), { json.null, json.null })
  t.equal({ json.decode("null") }, { json.null })
  t.equal({ json.decode("false") }, { false })
  t.equal(json.encode { {}, json.object() }, "[[],{}]")
  t.equal(json.decode('\239\187\191 {\r\n"face": "\\ud83d\\ude00"}\r\n'), { face = "😀" })
end)

t.test("pretty text has sorted keys", function()
  t.equal(json.encode({ b = { 1, {} }, a = true }, true), '{\n  "a": true,\n  "b": [\n    1,\n    []\n  ]\n}')
end)

t.test("every number reads back exactly", function()
  local generator, numbers = cs.random.new(1), { 2 ^ 53, -2 ^ 63, 5e-324, 1.7976931348623157e308, 1 / 3 }
  for index = #numbers + 1, 2000 do
    numbers[index] = generator:normal() * 10 ^ generator:random(-300, 300)
  end
  t.equal(json.decode(json.encode(numbers)), numbers)
end)

t.test("bad text gives its line and column", function()
  t.contains(select(2, json.decode('{\n"a": 1,\n"b": nope}')), "line 3, column 9")
  t.contains(select(2, json.decode("\255\254[\0]\0")), "UTF-16")
  for _, text in ipairs { "", "[1,]", "[1] 2", '"\255"', '"\\ud83d"', "1e999", "{1:2}", ("["):rep(100000) } do
    t.contains(select(2, json.decode(text)), "line 1, column")
  end
  t.contains(select(2, json.read("conf.lua")), "'conf.lua', line 1")
  t.contains(select(2, json.read("absent.json")), "'absent.json' is not in the game")
end)

t.test("what can't be written is an error with its path of keys", function()
  local loop = { list = {} }
  loop.list[1] = loop
  t.raises(function() json.encode(loop) end, "list[1]: a table contains itself")
  t.raises(function() json.encode { a = { 1, { b = print } } } end, "a[2].b: JSON can't hold a function")
  t.raises(function() json.encode { a = 0 / 0 } end, "a: JSON can't hold NaN")
  t.raises(function() json.encode { a = { "\237\160\128" } } end, "a[1]: a string is not valid UTF-8")
  t.raises(function() json.encode { a = { 1, nil, 3 } } end, "a: a list has a gap")
  t.raises(function() json.encode { 1, name = 2 } end, "keys must be")
  t.raises(function() json.encode { [1e300] = 1 } end, "gap")
end)

t.test("reading and writing have the same limits, and leak nothing at them", function()
  local before = cs.debug.stats().native_bytes
  local deepest = ("["):rep(500) .. ("]"):rep(500)
  t.equal(json.encode(json.decode(deepest)), deepest)
  t.contains(select(2, json.decode("[" .. deepest .. "]")), "limit of 500")
  t.raises(function() json.encode { json.decode(deepest) } end, "[1][1]...: tables are nested past the limit of 500")
  local shared = { ("x"):rep(10000) }
  for _ = 1, 60 do
    shared = { shared, shared }
  end
  t.raises(function() json.encode(shared) end, "limit of 64 MiB")
  t.contains(select(2, json.decode((" "):rep(2 ^ 26 + 1))), "limit of 64 MiB")
  t.equal(cs.debug.stats().native_bytes, before)
end)
