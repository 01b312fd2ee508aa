-- What stands in for each argument, as source. Names in capitals are those of world.lua.
local values = {}

values.numbers = {
  "0", "-1", "0.5", "3", "1e-320", "1e5", "-1e5", "1e9", "2 ^ 31 - 1", "-2 ^ 31", "2 ^ 32", "2 ^ 53", "1e39", "1.7e308",
  "-1.7e308", "1 / 0", "-1 / 0", "0 / 0",
}

values.all = {
  "nil", "true", "false", "1LL", "io.stdout", "cs.json.null", "coroutine.running()", "FUNCTION",
  '""', '"1"', '"nonsense"', '"a\\0b"', '"\\255%s%n["', '"../up"', "LONG_TEXT",
  "{}", "{ 1, 2 }", "{ 1.7e308, -1.7e308 }", "{ -1.7e308, 1e39, 1.7e308, 1.7e308 }", "{ 0 / 0, 1, 1, 1 }", '{ "a" }',
  "{ {} }", "{ [1e9] = 1 }", "{ [true] = true, [{}] = 1, [0.5] = 1 }", "LOOP", "DEEP", "cg.vec2(0 / 0, 1)",
  "components", "BLOCK", "BLOCK.script", "BLOCK.sprite", "BLOCK.sprite.color", "IMAGE", "CANVAS", "FONT",
  "DYING", "DESTROYED", "DESTROYED_SCRIPT", "DESTROYED_SPRITE", "DESTROYED_COLOR", "ENDED_VOICE", "ENDED_TASK",
  "CLOSED_MENU",
  unpack(values.numbers),
}

return values
