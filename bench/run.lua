-- run.lua BUILD_FOLDER [TEXT]: runs the benchmarks, or those whose title holds TEXT.
-- docs/performance.md gives the method.
package.path = "bench/?.lua"
local timing = require("timing")

local build, only = arg[1], arg[2] or ""

---@class Bench
local bench = {
  build = build,
  cgame = build .. "/cgame",
  -- A copy of the scenes, to which the generated ones are added.
  folder = build .. "/bench",
  ---@param title string
  ---@return boolean
  wants = function(title)
    return title:lower():find(only:lower(), 1, true) ~= nil
  end,
}

io.stdout:setvbuf("line")
timing.run("rm -rf %s && mkdir %s && cp -R bench/scenes bench/love %s", bench.folder, bench.folder, bench.folder)
require("twins")(bench)
for _, name in ipairs { "designs", "ways", "loading", "startup", "saves" } do
  if bench.wants(name) then
    require("reports." .. name)(bench)
  end
end
