-- Live reload as a game's maker meets it: in a window, with the files changed from outside.
local desktop = require("desktop")
local pictures = require("pictures")
local t = require("cases")

local CONF = "return { width = 400, height = 300 }"

-- `edit FILE SED_SCRIPT` saves by renaming, as many editors do.
local function play(files, script)
  files["conf.lua"] = files["conf.lua"] or CONF
  local game, screenshot = t.folder(files), t.folder() .. "/last.png"
  local result = desktop.play({ game, "--screenshot", screenshot }, script,
    ("folder='%s'; edit() { sed -i \"$2\" \"$folder/$1\"; }"):format(game))
  return result, screenshot
end

local QUIT = 'function component.on_keypressed(_, _, _, key) if key == "q" then cs.game.quit() end end\n'

t.test("a script is changed, broken and mended, and the game keeps its state", function()
  local result, screenshot = play({
    ["main.lua"] = QUIT .. t.init("print('init') block:spawn { lamp = {} }"),
    ["components/lamp.lua"] = [[
      component.props = { presses = 0 }
      local COLOR, told = "#ff0000", nil
      function component.on_textinput(component) component.presses = component.presses + 1 end
      function component.update(component)
        local news = ("%s %d"):format(COLOR, component.presses)
        if news ~= told then told = news print(news) end
      end
      function component.draw() cs.draw.set_color(COLOR) cs.draw.rectangle("fill", 0, 0, 50, 50) end]],
  }, [[
    await '#ff0000 0'
    xdotool key x
    await '#ff0000 1'
    edit components/lamp.lua s/ff0000/00ff00/
    await '#00ff00 1'
    edit components/lamp.lua 's/local news =/local news = =/'
    await 'lamp.lua:5: unexpected symbol'
    edit components/lamp.lua 's/= =/=/; s/00ff00/0000ff/'
    await '#0000ff 1'
    edit components/lamp.lua 's/"fill"/"full"/'
    await 'in lamp.draw'
    edit components/lamp.lua 's/"full"/"fill"/; s/0000ff/ffff00/'
    await '#ffff00 1'
    xdotool key q]])
  t.equal(select(2, t.succeeds(result):gsub("init", "")), 1)
  t.equal(pictures.load(screenshot):color(25, 25), "#ffff00")
end)

t.test("the error screen marks the line, and Escape ends the game as a failure", function()
  local result, screenshot = play({ ["main.lua"] = "local a\nfunction component.update()\n  return a.b\nend\n" }, [[
    await 'main.lua:3'
    xdotool key Escape]])
  t.fails(result, "main.lua:3: attempt to index")
  local picture, marked_rows = pictures.load(screenshot), 0
  for y = 0, picture.height - 1 do
    marked_rows = marked_rows + (picture:color(picture.width - 20, y) == "#801f29" and 1 or 0)
  end
  t.equal(marked_rows, 20)
end)

t.test("C copies the error with its source, and what the game had set and held comes back right", function()
  t.contains(t.succeeds(play({
    ["hum.wav"] = t.fixture("example.wav"),
    ["main.lua"] = QUIT .. [[
      function component.init(component)
        cs.mouse.set_visible(false)
        component.hum = cs.audio.play("hum.wav", { loop = true })
        print("ready")
      end
      function component.update(component)
        if cs.keyboard.is_down("left") and not component.failed then
          component.failed = true
          error("held") -- marked
        elseif component.failed and not cs.keyboard.is_down("left") then
          print("state", cs.mouse.is_visible(), component.hum.ended, cs.audio.is_paused(), cs.window.get_clipboard())
        end
      end]],
  }, [[
    await ready
    xdotool keydown Left
    await 'held'
    xdotool keyup Left key c
    edit main.lua s/marked/mended/
    await '>   10'
    xdotool key q]])), "state\tfalse\tfalse\tfalse\tmain.lua:10: held", 'error("held") -- marked')
end)

t.test("a game that fails as it starts is started afresh by each fix", function()
  local result = play({
    ["conf.lua"] = "return { width = 300, height = 200, rate = 30, titel = 'x' }",
    ["lib.lua"] = "runs = (runs or 0) + 1 return { broken",
    ["components/rock.lua"] = "require('lib') function component.init(component) component.size = nil + 1 end",
    ["main.lua"] = QUIT .. t.init [[
      block:spawn { name = "first" }
      cs.timer.every(block, 0, function() print("timer " .. cs.timing.step_count) end)
      block:spawn { rock = {} }
      block:spawn { sprite = { image = "late.png" } }
      print("started", #block.children, runs, cs.timing.dt == 1 / 30, cs.window.get_screen_size())]],
    ["early.png"] = t.fixture("white.png"),
  }, [[
    await "no setting"
    edit conf.lua s/titel/title/
    await "lib.lua:1:"
    edit lib.lua 's/broken/}/'
    await "in rock.init"
    edit components/rock.lua 's/nil/1/'
    await "'late.png' is not in the game"
    cp "$folder/early.png" "$folder/late.png"
    await "timer 2"
    xdotool key q]])
  t.contains(t.succeeds(result), "started\t3\t1\ttrue\t300\t200\ntimer 1\ntimer 2\n")
end)

t.test("after errors in a spawn, a timer, a sequence and a collision the game goes on; R starts it again", function()
  local result = play({
    ["components/bomb.lua"] = [[
      function component.init() error("in the init") end
      function component.on_collide() error("in the collision") end]],
    ["main.lua"] = QUIT .. [[
      local starts = 0
      function component.init(component, block)
        starts = starts + 1
        print("start", starts, #block.children, cs.timing.step_count)
        block:spawn { collider = {} }
        cs.timer.every(component, 0, function()
          if not component.bomb then component.bomb = block:spawn { bomb = {}, collider = { sensor = true } } end
        end)
        cs.sequence.start(component, function() cs.sequence.wait(0.2) error("in the sequence") end)
        cs.timer.after(component, 0.4, function() print("alive", #block.children) error("at last") end)
      end]],
  }, [[
    await "in the init"
    edit components/bomb.lua 's/error("in the init")//'
    await "in the collision"
    edit components/bomb.lua 's/error("in the collision")//'
    await "in the sequence"
    edit main.lua 's/error("in the sequence")//; s/"start"/"again"/; s/error("at last")//'
    await "at last"
    xdotool key r
    await again
    xdotool key q]])
  t.contains(t.succeeds(result), "start\t1\t0\t0\nalive\t2\nagain\t1\t0\t0\n")
end)

t.test("R starts math.random again, also after an error in a frame", function()
  local result = play({ ["main.lua"] = QUIT .. [[
    function component.update() if cs.timing.step_count == 1 then print("drew", math.random(), "end") end end
    function component.draw() if cs.timing.step_count > 1 then error("in the frame") end end]] }, [[
    await "in the frame"
    edit main.lua 's/"drew"/"again"/; s/in the frame/once more/'
    await "once more"
    xdotool key r
    await again
    edit main.lua 's/error("once more")/cs.game.quit()/']])
  t.contains(t.succeeds(result), "again\t" .. result.out:match("drew\t(%S+)") .. "\tend")
end)
