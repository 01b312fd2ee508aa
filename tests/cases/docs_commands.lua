-- Runs the manual's command lines, and the samples that need more than docs.lua gives them.
local shell = require("shell")
local t = require("cases")

local function blocks_of(page)
  local blocks = {}
  for language, source in shell.read(page):gmatch("```(%a*)\n(.-)```") do
    blocks[#blocks + 1] = { language = language, source = source }
  end
  return blocks
end

local function block_with(page, text)
  for _, block in ipairs(blocks_of(page)) do
    if block.source:find(text, 1, true) then
      return block.source
    end
  end
  error(("%s has no sample with `%s`"):format(page, text))
end

-- One that the manual's bot wins.
local GAME = {
  ["main.lua"] = t.init [[block:spawn { name = "level", { name = "player", collider = {} } }]] .. [[
    function component.update(component, block)
      block.level.player.collider:move(cs.keyboard.is_down("right") and 100 or 0, 0)
      component.has_won = block.level.player.transform.x >= 900
    end]],
}

local function without_remarks(line)
  return (line:gsub("  .*", ""):gsub(" *#.*", ""):gsub(" *%b[]", ""):gsub("%.%.%.", ""))
end

-- What would open a window, or take long, is cut short.
local function quick(command)
  local word = command:match("^cgame (%S+)")
  local is_run = word == "GAME" or word == "mygame" or word == "bench"
  return command .. (is_run and not command:find("%-%-headless") and " --headless --steps 5" or "")
end

for _, page in ipairs(shell.lines("grep -l '^cgame ' docs/*.md | grep -v 'tutorial\\|performance'")) do
  t.test(page .. "'s commands", function()
    local home = t.folder { ["win.lua"] = block_with("docs/replay.md", "-- win.lua") }
    shell.must(shell.join { "cp", "-r", t.folder(GAME), home .. "/GAME" })
    shell.must(shell.join { "cp", "-r", t.folder(GAME), home .. "/mygame" })
    for _, block in ipairs(blocks_of(page)) do
      for line in ("\n" .. block.source):gmatch("\n(cgame [^\n]+)") do
        local command = "rm -rf OUT && " .. quick(without_remarks(line))
        local result = t.execute { "sh", "-c", command, cwd = home, env = t.path }
        assert(result.status == 0 or t.lacks_windows_runtime(result), line .. ": " .. result.err)
      end
    end
  end)
end

t.test("the manual and --help name the same options", function()
  local help, manual = t.succeeds(t.cgame { "--help" }), table.concat(shell.lines("cat docs/*.md"), "\n")
  for option in help:gmatch("%-%-%l[%l-]*") do
    assert(manual:find(option, 1, true), "the manual lacks " .. option)
  end
  for line in manual:gmatch("\ncgame [^\n]+") do
    for option in line:gmatch("%-%-%l[%l-]*") do
      t.contains(help, option)
    end
  end
end)

t.test("the samples of the save format load", function()
  local PAGE = "docs/save-format.md"
  t.equal(t.succeeds(t.play {
    ["sample.json"] = block_with(PAGE, '"state"'),
    ["blocks/plan.json"] = block_with(PAGE, '"prefab"'),
    ["blocks/rock.lua"] = "return {}",
    ["blocks/ship.lua"] = "return {}",
    ["components/health.lua"] = block_with("docs/saves.md", "-- components/health.lua"),
    ["components/turret.lua"] = block_with("docs/scripts.md", "-- components/turret.lua"),
    ["main.lua"] = t.init [[
      local saved, _, detail = cs.save.decode(cs.file.read("sample.json"))
      print(block:spawn(assert(saved, detail)).children[2].turret.target.health.hearts)
      print(block:spawn("plan").children[3].turret.target.transform.x)]],
  }), "3\n40\n")
end)

t.test("check finds each mistake in its page's sample", function()
  local game = t.folder { ["main.lua"] = t.init(block_with("docs/check.md", "local draw, SONGS")) }
  local result = t.cgame { "check", game }
  t.fails(result)
  t.contains(result.out, "circel", "a.ogg", "b.ogg", "sounds/jmup.wav")
end)
