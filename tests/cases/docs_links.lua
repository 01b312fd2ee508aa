-- What the manual points at exists: pages, headings, files, names in cs, and the C that it quotes.
local shell = require("shell")
local t = require("cases")

local pages = shell.lines("ls *.md docs/*.md")

local function without_code(text)
  return (text:gsub("```.-```", ""))
end

local function has_heading(path, anchor)
  for heading in ("\n" .. without_code(shell.read(path))):gmatch("\n#+ ([^\n]+)") do
    if heading:lower():gsub("[^%w _\128-\255-]", ""):gsub(" ", "-") == anchor then
      return true
    end
  end
  return false
end

t.test("every link leads somewhere, and every page is linked to", function()
  local broken, is_linked = {}, {}
  for _, page in ipairs(pages) do
    for target in without_code(shell.read(page)):gmatch("%]%(([^)]+)%)") do
      local file, anchor = target:match("^([^#]*)#?(.*)$")
      local path = file == "" and page or (page:match("^.*/") or "") .. file
      is_linked[path] = is_linked[path] or path ~= page
      if not target:find("^%a+:") and not (shell.exists(path) and (anchor == "" or has_heading(path, anchor))) then
        broken[#broken + 1] = page .. ": " .. target
      end
    end
  end
  for _, page in ipairs(shell.lines("ls docs/*.md")) do
    broken[#broken + 1] = not is_linked[page] and "nothing links to " .. page or nil
  end
  t.equal(broken, {})
end)

t.test("every function named in a built-in system exists", function()
  local stubs, unknown = t.succeeds(t.cgame { "api", "--stubs" }), {}
  for _, page in ipairs(pages) do
    for system, name in shell.read(page):gmatch("%f[%w]cs%.([%l]+)%.([%l_]+)") do
      local class = stubs:match("%-%-%-@class cs%." .. system .. "\n.-= {}")
      local is_known = not class or class:find("@field " .. name .. " ")
        or stubs:find(("function cs.%s.%s("):format(system, name), 1, true)
      unknown[#unknown + 1] = not is_known and ("%s: cs.%s.%s"):format(page, system, name) or nil
    end
  end
  t.equal(unknown, {})
end)

t.test("C is quoted from files that the tests build", function()
  for _, page in ipairs(pages) do
    for source in shell.read(page):gmatch("```c\n(.-)```") do
      local path, lines = source:match("^// (%S+%.[ch])\n(.*)$")
      local text = shell.read(assert(path, page .. ": a block of C must start with its file's path"))
      for line in lines:gmatch("[^\n]+") do
        assert(text:find(line, 1, true), ("%s: %s does not have `%s`"):format(page, path, line))
      end
    end
  end
end)
