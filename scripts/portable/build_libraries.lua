-- build_libraries.lua linux|windows CACHE OUTPUT_FOLDER [SOURCES_FOLDER]
-- Builds in the cache those of a target's static libraries that are not there yet. Then writes, in the
-- output folder, portable.mk for the Makefile and licenses.txt with their licences.
package.path = "scripts/?.lua"
local shell = require("portable.shell")
local sources = require("portable.sources")

local target_name, cache, output_folder, named_sources = ...

local TARGETS = {
  linux = {
    system = "Linux", tools = "", compiler = "cc", suffix = "", cmake = "", flags = "",
    -- Scripts can reach SDL through the FFI, as they can in the dynamic build.
    link = "-static-libgcc -pthread -ldl '-Wl,--export-dynamic-symbol=SDL_*'",
  },
  windows = {
    system = "Windows", tools = "x86_64-w64-mingw32-", compiler = "gcc", suffix = ".exe",
    cmake = "-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=x86_64",
    -- printf is C99's, but the compiler would check its formats as Microsoft's.
    flags = "-D__USE_MINGW_ANSI_STDIO=1 -Wno-format",
    -- No console window, and as much stack as on Linux.
    link = "-static -mwindows -municode -Wl,--stack,8388608,--no-insert-timestamp "
      .. ("imm32 ole32 oleaut32 setupapi uuid version winmm"):gsub("%w+", "-l%0"),
  },
}

local target = TARGETS[target_name]
local prefix = cache .. "/" .. target_name
local compiler = target.tools .. target.compiler

-- `existing` lets a recipe name a file's place in several versions of a library.
local PRELUDE = ([[
prefix=%s system=%s suffix=%s jobs=$(getconf _NPROCESSORS_ONLN)
unset MAKEFLAGS MAKELEVEL CPPFLAGS LDFLAGS
export CC=%s CXX=%sg++ AR=%sar
export CFLAGS="-O2 -DNDEBUG -ffp-contract=off -ffunction-sections -fdata-sections -I$prefix/include"
existing() { for path; do [ ! -e "$path" ] || echo "$path"; done; }
]]):format(shell.quote(prefix), target.system, target.suffix, compiler, target.tools, target.tools)

local CMAKE = [[
cmake -S . -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE= -DBUILD_SHARED_LIBS=OFF \
  -DCMAKE_POLICY_VERSION_MINIMUM=3.5 %s %s
cmake --build "$build" --parallel "$jobs" --target %s]]

local COMPILE = [[
files=$(existing %s | grep -Ev %s)
for file in $files; do mkdir -p "$build/$(dirname "$file")"; done
echo "$files" | xargs -P "$jobs" -I {} $CC -I. %s $CFLAGS -c {} -o "$build/{}.o"
$AR rcs "$build/all.a" $(find "$build" -name '*.o' | sort)]]

---@param recipe Recipe
---@param source string
---@return string commands
local function commands_for(recipe, source)
  local lines = {
    PRELUDE,
    ('build="$prefix/build" && rm -rf "$build" && mkdir -p "$build" && cd %s'):format(shell.quote(source)),
    recipe.script or "",
  }
  if recipe.addition then
    local text = shell.quote(assert(shell.read("scripts/portable/" .. recipe.addition)))
    lines[#lines + 1] = ('printf %%s %s | $CC %s $CFLAGS -x c -c - -o "$build/addition.o"'):format(text, recipe.flags)
  end
  if recipe.cmake then
    lines[#lines + 1] = CMAKE:format(target.cmake, recipe.cmake, recipe.goal)
  elseif recipe.files then
    lines[#lines + 1] = COMPILE:format(recipe.files, shell.quote(recipe.except or "^$"), recipe.flags or "")
  end
  for folder, headers in pairs(recipe.headers) do
    lines[#lines + 1] = ('mkdir -p "$prefix/include/%s"'):format(folder)
    lines[#lines + 1] = ('cp -R $(existing %s) "$prefix/include/%s"'):format(headers, folder)
  end
  lines[#lines + 1] = ('cp %s "$prefix/lib/%s.a"'):format(recipe.archive or "$build/all.a", recipe.name)
  lines[#lines + 1] = 'rm -rf "$build"'
  return table.concat(lines, "\n")
end

---All that each library was built from, to tell when it must be built again.
---@type table<string, string>
local inputs = {}
local compiler_version = shell.output(compiler .. " -dumpversion")

---@param recipe Recipe
---@param source string
local function build(recipe, source)
  local commands = commands_for(recipe, source)
  local newest = shell.output(("find %s/ -type f -printf '%%T@\\n' | sort -n | tail -n 1"):format(shell.quote(source)))
  local parts = { commands, compiler_version, newest }
  for _, name in ipairs(recipe.needs or {}) do
    parts[#parts + 1] = inputs[name]
  end
  inputs[recipe.name] = table.concat(parts, "\n")
  local stem = prefix .. "/lib/" .. recipe.name
  if shell.read(stem .. ".inputs") ~= inputs[recipe.name] then
    io.stderr:write(("build %s for %s\n"):format(recipe.name, target.system))
    os.remove(stem .. ".inputs")
    shell.run(commands, stem .. ".log")
    shell.write(stem .. ".inputs", inputs[recipe.name])
  end
end

---@param recipe Recipe
---@param source string
---@return string
local function license_of(recipe, source)
  local texts = {}
  for path in recipe.licenses:gmatch("%S+") do
    local text = shell.read(source .. "/" .. path)
    texts[#texts + 1] = text ~= texts[#texts] and text or nil
  end
  if #texts == 0 then
    shell.fail("%s has no licence at %s", source, recipe.licenses)
  end
  local credit = recipe.credit and recipe.credit .. "\n\n" or ""
  return ("==== %s ====\n\n%s%s\n"):format(recipe.name, credit, table.concat(texts, "\n"))
end

if cache:find("[^%w%p\128-\255]") or cache:find("['\"$#:;*?]") then
  shell.fail("Makefiles can't use a cache at '%s'; name a plainer path with CACHE=folder", cache)
end
shell.run(("mkdir -p %s/bin %s/lib %s/include %s/sources"):format(prefix, prefix, prefix, cache), "/dev/null")

local recipes = {}
for _, recipe in ipairs(require("portable.recipes")) do
  recipes[#recipes + 1] = (recipe.only or target_name) == target_name and recipe or nil
end
local paths = sources.find(recipes, cache, named_sources)
local archives, licenses = {}, {}
for _, recipe in ipairs(recipes) do
  if recipe.headers then
    build(recipe, paths[recipe.name])
    table.insert(archives, 1, ("%s/lib/%s.a"):format(prefix, recipe.name))
  end
  licenses[#licenses + 1] = license_of(recipe, paths[recipe.name])
end

shell.write(output_folder .. "/licenses.txt", table.concat(licenses))
shell.write(output_folder .. "/portable.mk", table.concat({
  "# " .. shell.output("cat " .. prefix .. "/lib/*.inputs | cksum"),
  "override CC = " .. compiler,
  ("LIBRARY_CFLAGS = -isystem %s/include -DXML_STATIC -DSDL_MAIN_HANDLED %s"):format(prefix, target.flags),
  ("LIBRARY_LIBS = -s -Wl,--gc-sections %s %s"):format(table.concat(archives, " "), target.link),
  -- The embedded bytecode and jit.vmdef must be this LuaJIT's.
  ("LUAJIT = LUA_PATH='%s/linux/bin/?.lua' %s/linux/bin/luajit"):format(cache, cache),
  "",
}, "\n"))
