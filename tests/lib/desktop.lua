-- Runs a game in a real window under Xvfb, while a shell script works the keyboard and the mouse.
local shell = require("shell")
local t = require("cases")

local desktop = {}

-- In a script, `await TEXT` waits until the game has printed the text, $game is its process, and
-- $window its window.
local PRELUDE = [[
await() {
  for _ in $(seq 600); do
    grep -qF -- "$1" out err && return
    sleep 0.05
  done
  echo "never printed: $1" >&2
  kill -9 $game
  exit 90
}
: > out
: > err
%s > out 2> err &
game=$!
# A search fails if it meets one of the windows that SDL makes for a moment as it starts.
for _ in 1 2 3; do
  window=$(timeout 30 xdotool search --sync --onlyvisible --pid $game 2> /dev/null | head -n 1)
  [ -z "$window" ] || break
done
xdotool windowfocus --sync "$window"
]]

local ENDING = [[

wait $game
status=$?
cat out
cat err >&2
exit $status
]]

-- Like `t.execute`, on a display of its own.
function desktop.execute(words)
  -- The two builds' tests run side by side, and must not race for one display number.
  return t.execute { "xvfb-run", "-n", t.is_sanitized and 150 or 100, "-a", "-s", "-screen 0 1280x1024x24 -noreset",
    cwd = words.cwd, env = "XDG_RUNTIME_DIR=" .. t.folder(), unpack(words) }
end

-- Returns the game's status and output once it ends, which the script must bring about.
-- `setup` is a script to run before the game starts.
function desktop.play(words, script, setup)
  local start = (setup or "") .. "\n" .. PRELUDE:format(shell.join { t.binary, unpack(words) })
  local folder = t.folder { ["drive.sh"] = start .. script .. ENDING }
  return desktop.execute { "sh", "drive.sh", cwd = folder }
end

return desktop
