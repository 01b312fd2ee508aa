-- Runs the Lua in the manual. On each page, a block that starts `-- path.lua` is that file of a game.
-- Each `-- main.lua` is run with the page's other files; any other block, as the body of an `init`.
-- Every asset that a page names is a copy of tests/fixtures/example.<its extension>.
-- tutorial.lua follows the tutorial.
local shell = require("shell")
local t = require("cases")

for _, page in ipairs(shell.lines("ls README.md docs/*.md | grep -v tutorial")) do
  local text, files, mains = shell.read(page), {}, {}
  for language, source in text:gmatch("```(%a+)\n(.-)```") do
    local path = source:match("^%-%- ([%w_/]+%.lua)") or source:match("^// ([%w_/]+%.%a+)")
    if path and path ~= "main.lua" then
      files[path] = source
    elseif language == "lua" then
      mains[#mains + 1] = path and source or t.init(source)
    end
  end
  for path, extension in text:gmatch('"([%w_/]+%.(%w+))"') do
    if not files[path] and shell.exists("tests/fixtures/example." .. extension) then
      files[path] = t.fixture("example." .. extension)
    end
  end
  for number, main in ipairs(mains) do
    t.test(("%s, example %d"):format(page, number), function()
      files["main.lua"] = main
      t.succeeds(t.play(files, 5))
    end)
  end
end
