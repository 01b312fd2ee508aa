-- Runs `cgame check` on games whose mistakes are marked in their source.
local t = require("cases")

local checking = {}

local ASSETS = {
  ["images/ship.png"] = "white.png", ["images/Rock.png"] = "white.png", ["images/tiles.png"] = "quarters.png",
  ["sounds/jump.wav"] = "example.wav", ["sounds/theme.ogg"] = "example.ogg", ["text.ttf"] = "example.ttf",
  ["hero.aseprite"] = "example.aseprite",
}

-- A folder with the files, a main.lua if they have none, and some assets.
function checking.folder(files)
  local all = { ["main.lua"] = "" }
  for path, fixture in pairs(ASSETS) do
    all[path] = t.fixture(fixture)
  end
  for path, text in pairs(files) do
    all[path] = text
  end
  return t.folder(all)
end

local function each_line(text)
  return (text:gsub("\r\n?", "\n") .. "\n"):gmatch("(.-)\n")
end

-- A line that ends `-- ! text` must have a finding with that text, and no other line may have one. `others` gives more
-- of them, as { ["path:line"] = text }.
function checking.expect(files, others)
  local expected, problems = others or {}, {}
  for path, text in pairs(files) do
    local number = 0
    for line in each_line(text) do
      number = number + 1
      expected[path .. ":" .. number] = line:match("%-%- ! (.*)") or expected[path .. ":" .. number]
    end
  end
  local has_mistakes, result = next(expected) ~= nil, t.cgame { "check", checking.folder(files) }
  for line in result.out:gmatch("[^\n]+") do
    local place = line:match("^(.-:%d+): ") or line
    problems[#problems + 1] = not (expected[place] and line:find(expected[place], 1, true)) and "got " .. line or nil
    expected[place] = nil
  end
  for place, text in pairs(expected) do
    problems[#problems + 1] = ("missed %s: %s"):format(place, text)
  end
  assert(not problems[1] and result.err == "", table.concat(problems, "\n") .. result.err)
  t.equal(result.status, has_mistakes and 1 or 0)
end

return checking
