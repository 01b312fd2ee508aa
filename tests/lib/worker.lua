-- worker.lua BUILD_FOLDER TEXT: runs the cases on one build, and prints a line for each test.
package.path = "tests/lib/?.lua;tests/specs/lib/?.lua"
local shell = require("shell")
local t = require("cases")

t.start(arg[1])
for _, path in ipairs(shell.lines("ls tests/cases/*.lua tests/specs/spec/*.lua tests/golden/*.lua")) do
  if path:find(arg[2], 1, true) then
    t.group = path:match("^tests/(.*)%.lua$")
    if path:find("^tests/cases") then
      dofile(path)
    elseif path:find("^tests/specs") then
      t.relay(t.cgame { "tests/specs", "--headless", "--steps", "1000000", "--", path:match("([^/]*)%.lua$") })
    else
      require("golden")(path)
    end
  end
end
t.finish()
