-- abuse.lua BUILD_FOLDER [TEXT]
-- Tries every bad value in every call of each group, or those whose name holds TEXT. The group "storm" has new seeds.
package.path = "tests/lib/?.lua;tests/specs/lib/?.lua"
local abuse = require("abuse")
local t = require("cases")

local STORMS, ROUNDS = 10, 100

t.start(arg[1])
local only, is_clean = arg[2] or "", true

local function report(title, complaints)
  print(("%s%s"):format(complaints == "" and "" or "FAIL ", title))
  io.write(complaints)
  is_clean = is_clean and complaints == ""
end

for _, group in ipairs(abuse.groups()) do
  if group:find(only, 1, true) then
    local complaints, tries = abuse.sweep(group, 1)
    report(("%s: %d tries"):format(group, tries), complaints)
  end
end
local first_seed = os.time() % 1e6 * STORMS
for seed = first_seed + 1, ("storm"):find(only, 1, true) and first_seed + STORMS or 0 do
  report(("storm %d: %d rounds"):format(seed, ROUNDS), abuse.storm(seed, ROUNDS))
end
t.finish()
os.exit(is_clean and 0 or 1)
