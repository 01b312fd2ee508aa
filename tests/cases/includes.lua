-- Each folder of runtime/ includes only those below it, and only host/ knows of Lua.
local shell = require("shell")
local t = require("cases")

local MAY_INCLUDE = {
  base = "base",
  platform = "base platform",
  gfx = "base platform gfx",
  audio = "base platform audio",
  formats = "base platform formats",
  systems = "base platform gfx audio formats systems",
  host = "base platform gfx audio formats systems host",
}

local LIBC = " assert ctype errno float limits math stdarg stdatomic stdbool stddef stdint stdio stdlib string "

local function each_include(visit)
  local lines = shell.lines("grep -r '^ *# *include' runtime --include='*.[ch]'")
  assert(#lines > 100)
  for _, line in ipairs(lines) do
    local path, folder, bracket, header = line:match('^(runtime/(%w+)/.-):.-([<"])(.-)[>"]')
    if path then
      visit(path, folder, header, bracket == "<")
    end
  end
end

t.test("folders include only those below them", function()
  each_include(function(path, folder, header, is_library)
    local complaint = path .. " includes " .. header
    if not is_library then
      assert((" " .. MAY_INCLUDE[folder] .. " "):find(" " .. header:match("^[^/]*") .. " ", 1, true), complaint)
    elseif folder == "base" then
      assert(LIBC:find(" " .. header:gsub("%.h$", "") .. " ", 1, true), complaint)
    elseif folder ~= "host" then
      assert(not header:find("lua") and not header:find("lauxlib"), complaint)
    end
  end)
end)

t.test("no two modules include each other", function()
  local uses = {}
  each_include(function(path, _, header, is_library)
    local user, used = path:match("^runtime/(.*)%.[ch]$"), header:gsub("%.h$", "")
    if not is_library and user ~= used then
      uses[user .. " " .. used] = true
      assert(not uses[used .. " " .. user], user .. " and " .. used)
    end
  end)
end)
