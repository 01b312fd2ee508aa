-- run.lua BUILD_FOLDER MINUTES [TEXT]
-- Fuzzes each reader, or those whose name holds TEXT, with new seeds, for that much of a processor's time.
-- Findings go to BUILD_FOLDER/findings.
package.path = "tests/lib/?.lua;tests/specs/lib/?.lua"
local ffi = require("ffi")
local fuzz = require("fuzz")
local shell = require("shell")
local t = require("cases")

local BATCHES_A_RUN = 4

ffi.cdef [[
  struct process_times { long user, system, children_user, children_system; };
  long times(struct process_times *times);
]]

local function children_seconds()
  local times = ffi.new("struct process_times")
  ffi.C.times(times)
  return tonumber(times.children_user + times.children_system) / 100
end

local function keep(name, report, input)
  local folder = ("%s/findings/%s"):format(arg[1], name)
  shell.write(folder .. "/report.txt", report)
  shell.run(shell.join { "cp", input, folder })
  print(("FAIL %s\n  %s"):format(folder, report:sub(1, 400):gsub("\n", "\n  ")))
end

local function run(reader)
  local try, count = reader.start(true), reader.batch * BATCHES_A_RUN
  local began, seconds_before = os.time(), children_seconds()
  local seed, inputs, accepted, findings = began % 1e6 * 1000, 0, 0, 0
  repeat
    seed = seed + 1
    local loaded, report, input = try(seed, count)
    if loaded then
      inputs, accepted = inputs + count, accepted + loaded
    else
      findings = findings + 1
      keep(("%s-%d"):format(reader.name, seed), report, input)
    end
  until children_seconds() - seconds_before >= tonumber(arg[2]) * 60
  print(("%s: %d inputs in whole runs, %d accepted, %d findings; %d s, %.0f s of them on a processor"):format(
    reader.name, inputs, accepted, findings, os.time() - began, children_seconds() - seconds_before))
  return findings
end

io.stdout:setvbuf("line")
t.start(arg[1])
local findings = 0
for _, reader in ipairs(fuzz.readers) do
  findings = findings + (reader.name:find(arg[3] or "", 1, true) and run(reader) or 0)
end
t.finish()
os.exit(findings == 0 and 0 or 1)
