-- licenses.lua FONT [LIBRARIES.txt]
-- Prints the module that `--licenses` prints: cgame's licence, the default font's, and in a portable
-- runtime those of the libraries.
package.path = "scripts/?.lua"
local shell = require("portable.shell")

local font_path, libraries_path = ...

local MAC_PLATFORM, LICENSE_NAME = 1, 13

---A font holds its licence in its table of names.
---@param font string
---@return string
local function license_of_font(font)
  ---@param offset integer
  ---@return integer
  local function number(offset)
    return font:byte(offset + 1) * 256 + font:byte(offset + 2)
  end
  local entry = assert(font:find("name", 13, true)) - 1
  local names = number(entry + 8) * 65536 + number(entry + 10)
  for record = names + 6, names + 6 + 12 * (number(names + 2) - 1), 12 do
    if number(record) == MAC_PLATFORM and number(record + 6) == LICENSE_NAME then
      local start = names + number(names + 4) + number(record + 10)
      return font:sub(start + 1, start + number(record + 8))
    end
  end
  error(font_path .. " holds no licence")
end

local text = ("==== cgame ====\n\n%s\n==== DejaVu Sans ====\n\n%s\n\n%s"):format(
  assert(shell.read("LICENSE")),
  license_of_font(assert(shell.read(font_path))),
  libraries_path and assert(shell.read(libraries_path))
    or "==== Libraries ====\n\nThis runtime holds none. It loads the machine's own, which come with their licences.\n")
io.write(("return %q\n"):format(text))
