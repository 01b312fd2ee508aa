-- A sample of what `make abuse` does in full.
local abuse = require("abuse")
local t = require("cases")

t.test("each public function and property takes a bad value, or refuses it at the caller's line", function()
  local complaints, tries = abuse.sweep("all", 97)
  t.equal(complaints, "")
  assert(tries > 100000, tries)
end)

t.test("extreme values pile up in one world without harm", function()
  t.equal(abuse.storm(1, 10), "")
end)
