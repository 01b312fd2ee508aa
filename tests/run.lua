-- run.lua [--only TEXT] BUILD_FOLDER...
-- Runs every file of tests/cases, or those whose name holds TEXT, on each build, side by side.
package.path = "tests/lib/?.lua"
local shell = require("shell")

local only = arg[1] == "--only" and table.remove(arg, 1) and table.remove(arg, 1) or ""

local workers = {}
for index, build in ipairs(arg) do
  local log = os.tmpname()
  local command = ("luajit tests/lib/worker.lua %s %s > %s 2>&1"):format(shell.quote(build), shell.quote(only), log)
  workers[index] = { build = build, log = log, pipe = assert(io.popen(command)) }
end

local counts = { ok = 0, FAIL = 0, skip = 0 }
for _, worker in ipairs(workers) do
  worker.pipe:read("*a")
  worker.pipe:close()
  local is_done = false
  for line in io.lines(worker.log) do
    local status, name, message = line:match("^(%a+)\t(.-)\t(.*)$")
    is_done = line == "done"
    if counts[status] then
      counts[status] = counts[status] + 1
    end
    if status ~= "ok" and not is_done then
      print(status and ("%s [%s] %s\n  %s"):format(status, worker.build, name, message:gsub("\\n", "\n  ")) or line)
    end
  end
  os.remove(worker.log)
  if not is_done then
    counts.FAIL = counts.FAIL + 1
    print(("FAIL [%s] the tests stopped early"):format(worker.build))
  end
end

print(("%d passed, %d failed%s"):format(counts.ok, counts.FAIL,
  counts.skip > 0 and (", %d skipped"):format(counts.skip) or ""))
os.exit(counts.FAIL == 0 and counts.ok > 0 and 0 or 1)
