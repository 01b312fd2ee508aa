-- Runs the game in tests/abuse, which calls everything public with bad values.
local guard = require("guard")
local shell = require("shell")
local t = require("cases")

local abuse = {}

-- Mistakes that no call can notice, so a later step raises the error.
local LATE_ERRORS = { "a tween's ease returned", "the format of slider must return", "animation.frame: the ",
  "binding.action: no action", "cs.drift: the position would be infinite" }

local function is_late_error(result)
  for _, part in ipairs(LATE_ERRORS) do
    if result.status == 1 and result.err:find(part, 1, true) then
      return true
    end
  end
  return false
end

-- Returns the result, and the note of the last call tried.
local function play(has_jit, ...)
  -- No address is really opened.
  local game = t.folder { ["bin/xdg-open"] = "#!/bin/sh\n", ["tiles.png"] = t.fixture("quarters.png"),
    ["reference.md"] = shell.read("docs/reference.md") }
  shell.must(("cp -r tests/fixtures/*.* tests/lib/guard.lua tests/abuse/* %s %s && chmod +x %s/bin/xdg-open")
    :format(shell.quote(t.build .. "/generated/api.lua"), game, game))
  local words = { t.binary, ".", "--headless", "--steps", 1e9, "--", cwd = game, seconds = 900,
    env = ('PATH=%s/bin:"$PATH" XDG_DATA_HOME=%s/data'):format(game, game), ... }
  if not has_jit then
    table.insert(words, 3, "--no-jit")
  end
  local result = t.confined(words)
  return result, shell.run(("head -n 1 %s/%s"):format(game, guard.NOTE)).out
end

local function complaints_of(result, note)
  local has_died = result.status ~= 0 and not is_late_error(result)
  return result.out:gsub("tries: %d+\n", "")
    .. (has_died and ("status %d after %s%s"):format(result.status, note, result.err:sub(-4000)) or "")
end

function abuse.groups()
  local groups = {}
  for name in t.succeeds((play(true, "list"))):gmatch("[^\n]+") do
    groups[#groups + 1] = name
  end
  return groups
end

-- Makes every `stride`th of the tries of a group, or of "all". Returns any complaints, and how many tries there are.
function abuse.sweep(group, stride)
  local first, complaints = 1, ""
  while true do
    local result, note = play(true, "sweep", group, stride, first)
    complaints = complaints .. complaints_of(result, note)
    if not is_late_error(result) then
      return complaints, tonumber(result.out:match("tries: (%d+)\n$")) or 0
    end
    first = note:match("^%d+") + 1
  end
end

-- Returns any complaints. After a late error, the remaining rounds have another seed.
-- Odd seeds are interpreted, since ASan can't see what compiled Lua does to C's memory.
function abuse.storm(seed, rounds)
  local result, note = play(seed % 2 == 0, "storm", seed, rounds)
  local left = is_late_error(result) and rounds - note:match("^%d+") or 0
  return complaints_of(result, note) .. (left > 0 and abuse.storm(seed + 1e7, left) or "")
end

return abuse
