-- Fused games and the .deb, on a Debian that has nothing of cgame's. Runs with `make test-bare`, as root.
local pictures = require("pictures")
local shell = require("shell")
local sounds = require("sounds")
local t = require("cases")

local root = os.getenv("BARE_SYSTEM")
if not root then
  return
end

local EXAMPLE = "assets/examples/platformer"

-- What ALSA plays goes to a file, at about the pace of a sound card.
local home = t.folder { [".asoundrc"] = [[pcm.!default {
  type file; slave.pcm null; format raw
  file "|split -b 17640 --filter='cat >> mix.raw; sleep 0.1'"
}]] }

local ENTER = [[
mount --bind "$1" "$0/root"
exec unshare --pid --fork --kill-child --mount-proc --root "$0" --wd /root \
  env -i HOME=/root PATH=/usr/sbin:/usr/bin DISPLAY="$DISPLAY" XAUTHORITY=/root/xauthority sh -ec "$2"]]

-- Runs a shell script in that system, with a display, and returns what it printed.
local function inside(script)
  return t.succeeds(t.execute {
    "xvfb-run", "-a", "-f", home .. "/xauthority", "-s", "-screen 0 1920x1080x24 -noreset",
    "unshare", "--mount", "sh", "-ec", ENTER, root, home, script,
  })
end

t.test("the system has no SDL and no LuaJIT", function()
  local libraries = inside("ls /usr/lib/*-linux-gnu"):lower()
  t.contains(libraries, "libx11.so", "libgl.so")
  for _, name in ipairs { "libsdl", "libluajit", "libfreetype", "libphysfs", "libchipmunk", "libvorbis" } do
    t.lacks(libraries, name)
  end
end)

t.succeeds(t.cgame { "fuse", EXAMPLE, "-o", home .. "/game" })

t.test("a fused example opens a window, and draws what it does here", function()
  inside("./game --steps 20 --seed 1 --screenshot window.png")
  t.succeeds(t.execute { "xvfb-run", "-a", "-s", "-screen 0 1920x1080x24", t.binary, EXAMPLE, "--steps", 20,
    "--seed", 1, "--screenshot", home .. "/expected.png" })
  t.equal(pictures.load(home .. "/window.png"):count_differences(pictures.load(home .. "/expected.png"), 2), 0)
end)

t.test("it plays its music through ALSA", function()
  inside([[
    : > mix.raw
    ./game &
    until [ "$(wc -c < mix.raw)" -gt 700000 ]; do kill -0 $!; sleep 0.1; done]])
  local mix = sounds.load(home .. "/mix.raw")
  assert(mix:peak(0, mix.seconds - 0.1) > 0.05)
end)

t.test("installed from the .deb, cgame makes a game, runs it and fuses it", function()
  local deb = shell.lines(shell.join { "scripts/install/package.sh", t.build, home })[2]
  local said = inside(([[
    trap 'dpkg --purge cgame' EXIT
    dpkg --install %s
    cgame new mine
    cgame mine --steps 5
    cgame fuse mine -o mine.exe
    cgame fuse mine -o mine.bin
    dpkg --purge cgame
    ./mine.bin --headless --steps 5]]):format(deb:match("[^/]*$")))
  t.contains(said, "for windows", "for linux")
  t.lacks(said, "shared libraries")
end)
