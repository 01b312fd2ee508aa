-- The portable Linux runtime, how `fuse` finds it, and the packages. Runs with `make test-portable`.
local shell = require("shell")
local t = require("cases")

if not t.is_portable then
  return
end

local dynamic = t.build .. "/../cgame"

local function new_game()
  return t.folder { ["main.lua"] = "print('played')" }
end

local function libraries_of(path)
  local names = {}
  for name in shell.must(shell.join { "objdump", "-p", path }):gmatch("NEEDED +([%a]+)") do
    names[#names + 1] = name ~= "ld" and name or nil
  end
  table.sort(names)
  return names
end

-- Makes a new game with this cgame, runs it, and fuses it for both systems.
local function ship_with(cgame)
  local folder = t.folder()
  for _, words in ipairs {
    { "new", "mine" }, { "mine", "--headless", "--steps", 2 }, { "fuse", "mine", "-o", "mine.bin" },
    { "fuse", "mine", "-o", "mine.exe" },
  } do
    t.lacks(t.succeeds(t.execute { cgame, cwd = folder, unpack(words) }), "shared libraries")
  end
  t.equal(libraries_of(folder .. "/mine.bin"), { "libc", "libm" })
  t.succeeds(t.execute { folder .. "/mine.bin", "--headless", "--steps", 2 })
  t.equal(shell.read(folder .. "/mine.exe"):sub(1, 2), "MZ")
end

t.test("an empty game is at most 8 MB, and its licences bind no game", function()
  local fused = t.folder() .. "/game"
  t.succeeds(t.cgame { "fuse", new_game(), "-o", fused })
  assert(#shell.read(fused) <= 8e6)
  local licenses = t.succeeds(t.execute { fused, "--licenses" })
  t.contains(licenses, "==== LuaJIT", "Mike Pall", "==== SDL2_mixer", "The FreeType Project LICENSE", "Xiph")
  t.lacks(licenses, "GNU LESSER")
  t.lacks(licenses, "GNU GENERAL")
end)

-- SDL's build leaves a driver out, without a word, when its headers are missing.
t.test("it has the drivers for players' desktops and sound servers", function()
  local said = t.succeeds(t.play { ["main.lua"] = [[
    local ffi = require("ffi")
    ffi.cdef "const char *SDL_GetVideoDriver(int), *SDL_GetAudioDriver(int);"
    for _, get in ipairs { ffi.C.SDL_GetVideoDriver, ffi.C.SDL_GetAudioDriver } do
      for index = 0, math.huge do
        if get(index) == nil then break end
        print(ffi.string(get(index)))
      end
    end]] })
  t.contains(said, "x11\n", "wayland\n", "alsa\n", "pulseaudio\n")
end)

t.test("the dynamic cgame fuses to the portable runtimes beside it", function()
  ship_with(dynamic)
end)

t.test("an installed cgame fuses to the installed runtimes, even through a symlink", function()
  local prefix, link = t.folder(), t.folder() .. "/link"
  t.succeeds(t.execute { "scripts/install/install.sh", "add", prefix, dynamic, t.binary, t.binary .. ".exe" })
  shell.must(shell.join { "ln", "-s", prefix .. "/bin/cgame", link })
  ship_with(link)
end)

t.test("a runtime from other sources, or with another LuaJIT, is not used", function()
  for place, reason in pairs { [64] = "other sources", [96] = "bytecode" } do
    local folder = t.folder { cgame = shell.read(dynamic) }
    shell.must(shell.join { "chmod", "+x", folder .. "/cgame" })
    for _, name in ipairs { "cgame", "cgame.exe" } do
      local bytes = shell.read(t.build .. "/" .. name)
      local field = bytes:find("\1 cgame: the fused game is at", 1, true) + place
      shell.write(folder .. "/portable/" .. name, bytes:sub(1, field - 1) .. "?" .. bytes:sub(field + 1))
    end
    local said = t.succeeds(t.execute { "./cgame", "fuse", new_game(), "-o", "a", cwd = folder })
    t.contains(said, reason, "shared libraries")
    t.fails(t.execute { "./cgame", "fuse", new_game(), "-o", "a.exe", cwd = folder }, reason, "make portable")
  end
end)

t.test("the tarball and the .deb each hold all that shipping needs", function()
  local paths = shell.lines(shell.join { "scripts/install/package.sh", t.build, t.folder() })
  local unpacked, root = t.folder(), t.folder()
  shell.must(shell.join { "tar", "-C", unpacked, "--strip-components=1", "-xf", paths[1] })
  shell.must(shell.join { "dpkg-deb", "--extract", paths[2], root })
  t.contains(shell.must(shell.join { "dpkg-deb", "--field", paths[2], "Depends" }), "libc6 (>= 2.")
  for _, prefix in ipairs { unpacked, root .. "/usr" } do
    ship_with(prefix .. "/bin/cgame")
    t.contains(shell.must("cd " .. shell.quote(prefix) .. " && find share"), "man1/cgame.1", "completions/cgame",
      "stubs/cgame.lua")
  end
end)
