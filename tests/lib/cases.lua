-- What the files of tests/cases use to run the real binary. Has the assertions of `expect` too.
local expect = require("expect")
local shell = require("shell")

local t = setmetatable({}, { __index = expect })

-- A sanitizer's report must not pass for a game's failure. The drivers leak, so leaks of ours are
-- checked through cs.debug.stats().
local ENVIRONMENT = "env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER -u GALLIUM_NOOP "
  .. "ASAN_OPTIONS=exitcode=99:detect_leaks=0:allocator_may_return_null=1 UBSAN_OPTIONS=exitcode=99"

local scratch
local folder_count = 0

function t.start(build)
  io.stdout:setvbuf("line")
  scratch = shell.lines("mktemp -d")[1]
  t.build = shell.lines("realpath " .. shell.quote(build))[1]
  t.binary = t.build .. "/cgame"
  t.path = "PATH=" .. shell.quote(t.build) .. ':"$PATH"'
  t.is_sanitized = build:find("sanitized") ~= nil
  t.is_portable = build:find("portable/?$") ~= nil
  t.environment = ENVIRONMENT .. " XDG_DATA_HOME=" .. scratch .. "/data"
  t.samples = shell.exists("../shared/samples") and shell.lines("realpath ../shared/samples")[1]
end

function t.finish()
  shell.must("rm -rf " .. shell.quote(scratch))
  print("done")
end

function t.test(name, body)
  local ok, message = xpcall(body, function(cause)
    return debug.traceback(cause, 2):gsub("\n[^\n]*'xpcall'.*", "")
  end)
  expect.report(ok and "ok" or "FAIL", t.group .. ": " .. name, not ok and message or nil)
end

-- A test that needs other people's files, and is skipped without them.
function t.sample_test(name, body)
  if t.samples then
    t.test(name, body)
  else
    expect.report("skip", t.group .. ": " .. name, "there is no ../shared/samples")
  end
end

-- Passes on the lines of a program that ran tests of its own.
function t.relay(result)
  for status, name, message in result.out:gmatch("(%a+)\t([^\n]-)\t([^\n]*)\n") do
    expect.report(status, t.group .. ": " .. name, message)
  end
  if result.status ~= 0 or not result.out:find("done\n$") then
    expect.report("FAIL", t.group, ("ended early with status %d\n%s"):format(result.status, result.err))
  end
end

function t.fixture(name)
  return shell.read("tests/fixtures/" .. name)
end

-- Makes a new folder that holds the files, given by path, and returns its path.
function t.folder(files, name)
  folder_count = folder_count + 1
  local folder = ("%s/%d/%s"):format(scratch, folder_count, name or "game")
  shell.must("mkdir -p " .. shell.quote(folder))
  for path, bytes in pairs(files or {}) do
    shell.write(folder .. "/" .. path, bytes)
  end
  return folder
end

-- Runs a program with no display. `words.env` adds variables, `words.cwd` is where it runs, and
-- `words.seconds` how long it may take.
function t.execute(words)
  return shell.run(("cd %s && %s %s timeout -s KILL %d %s"):format(shell.quote(words.cwd or "."), t.environment,
    words.env or "", words.seconds or 120, shell.join(words)))
end

-- The same with 1 GB of memory, a minute on a processor, and no work for the GPU.
function t.confined(words)
  -- ASan reserves terabytes of addresses, so it has to watch its own memory.
  local memory = t.is_sanitized and "ASAN_OPTIONS=$ASAN_OPTIONS:hard_rss_limit_mb=1500" or "ulimit -v 1000000"
  return t.execute { "sh", "-c", memory .. '; ulimit -t 60; exec "$@"', "sh", cwd = words.cwd,
    seconds = words.seconds, env = "GALLIUM_NOOP=1 GALLIUM_THREAD=0 " .. (words.env or ""), unpack(words) }
end

function t.cgame(words)
  return t.execute { t.binary, cwd = words.cwd, env = words.env, unpack(words) }
end

-- Runs a game, given as a path or as its files, headless for some steps.
function t.play(game, steps, ...)
  return t.cgame { type(game) == "table" and t.folder(game) or game, "--headless", "--steps", steps or 1, ... }
end

-- Returns what the run printed.
function t.succeeds(result)
  if result.status ~= 0 then
    error(("expected status 0, got %d: %s"):format(result.status, result.err), 2)
  end
  return result.out
end

-- The run must end with the status, and have each of the parts on stderr.
function t.fails_with(status, result, ...)
  if result.status ~= status then
    error(("expected status %d, got %d: %s"):format(status, result.status, result.err), 2)
  end
  expect.contains(result.err, ...)
end

function t.fails(result, ...)
  t.fails_with(1, result, ...)
end

-- That runtime is there only after `make portable`, and is stale once a source has changed.
function t.lacks_windows_runtime(result)
  local names_it = result.err:lower():find("windows") or result.err:find("cgame%.exe")
  return result.status == 1 and result.err:find("make portable") and names_it
end

-- A main.lua whose `init` is the given source, on line 2.
function t.init(source)
  return "function component.init(component, block, parent)\n" .. source .. "\nend\n"
end

return t
