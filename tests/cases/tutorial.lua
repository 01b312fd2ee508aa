-- Follows docs/tutorial.md: runs its commands, writes its files and applies its changes, in order.
local shell = require("shell")
local t = require("cases")

local home = t.folder()
local game = home .. "/starfall"

local function run_command(line)
  local is_play = not line:find(" .* ") or line:find("%-%-record")
  local command = line .. (is_play and " --headless --steps 5" or "")
  local result = t.execute { "sh", "-c", command, cwd = home, env = t.path }
  if not t.lacks_windows_runtime(result) then
    t.succeeds(result)
  end
end

local function apply_change(diff)
  local path, lines = diff:match("^ %-%- (%S+)\n(.*)$")
  local before, after = "", ""
  for mark, line in lines:gmatch("(.)([^\n]*\n)") do
    before, after = before .. (mark == "+" and "" or line), after .. (mark == "-" and "" or line)
  end
  local text = shell.read(game .. "/" .. path)
  local first, last = text:find(before, 1, true)
  assert(first and not text:find(before, last, true), ("%s must have this once:\n%s"):format(path, before))
  shell.write(game .. "/" .. path, text:sub(1, first - 1) .. after .. text:sub(last + 1))
end

t.test("each step works, and leaves a game that runs", function()
  for language, source in shell.read("docs/tutorial.md"):gmatch("```(%a*)\n(.-)```") do
    if language == "sh" then
      source:gsub("[^\n]+", run_command)
    elseif language == "diff" then
      apply_change(source)
      t.succeeds(t.play(game, 2))
    elseif language == "lua" then
      shell.write(game .. "/" .. source:match("^%-%- (%S+)"), source)
    end
  end
  assert(shell.exists(home .. "/starfall.png") and shell.exists(home .. "/starfall-linux"))
end)

t.test("the finished game shoots, keeps its best score and pauses", function()
  shell.write(game .. "/main.lua", shell.read(game .. "/main.lua") .. [[
    function component.drop() end
    function component.late_update(component, block)
      local step = cs.timing.step_count
      if step == 1 then
        print(cs.best.score)
        block.level:spawn("rock", { name = "target", transform = { x = 400, y = 300 } })
        cs.input.feed("keypressed", "space")
      elseif step == 30 then
        print(block.level.target, component.is_over)
        component.score = 50
        block.level:spawn("rock", { transform = { x = 400, y = 530 } })
      elseif step == 35 then
        cs.input.feed("keypressed", "escape")
      end
    end
    function component.on_quit() print(cs.timing.step_count, cs.ui.get_top() ~= nil) end]])
  t.contains(t.succeeds(t.play(game, 40)), "\nnil\tfalse\n40\ttrue\n")
  t.equal(t.succeeds(t.play(game, 1)), "50\n1\tfalse\n")
end)
