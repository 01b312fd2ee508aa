-- worker.lua BUILD_FOLDER TEXT: runs the cases on one build, and prints a line for each test.
package.path = "tests/lib/?.lua;tests/specs/lib/?.lua"
local shell = require("shell")
local t = require("cases")

-- Without the JIT, C is called in another way.
local ALSO_INTERPRETED = { collision_move = true, physics_bodies = true, native_kinds = true, tree = true }

t.start(arg[1])
for _, path in ipairs(shell.lines("ls tests/cases/*.lua tests/specs/spec/*.lua tests/golden/*.lua")) do
  if path:find(arg[2], 1, true) then
    t.group = path:match("^tests/(.*)%.lua$")
    if path:find("^tests/cases") then
      dofile(path)
    elseif path:find("^tests/specs") then
      local name = path:match("([^/]*)%.lua$")
      t.relay(t.cgame { "tests/specs", "--headless", "--steps", "1000000", "--", name })
      if ALSO_INTERPRETED[name] then
        t.group = t.group .. " without the JIT"
        t.relay(t.cgame { "tests/specs", "--headless", "--steps", "1000000", "--no-jit", "--", name })
      end
    else
      require("golden")(path)
    end
  end
end
t.finish()
