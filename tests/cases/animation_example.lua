local desktop = require("desktop")
local pictures = require("pictures")
local shell = require("shell")
local t = require("cases")

local EXAMPLE = "assets/examples/animation"

t.test("the example looks the same from an archive", function()
  local archive = t.folder() .. "/robot.cgame"
  t.succeeds(t.cgame { "build", EXAMPLE, "-o", archive })
  local picture = pictures.screenshot(EXAMPLE, 20)
  t.equal(picture:color(388, 352), "#e65050")
  t.equal(pictures.screenshot(archive, 20):count_differences(picture, 0), 0)
end)

t.test("the example's robot walks and hops to the keys", function()
  local game = t.folder()
  shell.must(shell.join { "cp", "-r", EXAMPLE .. "/.", game })
  shell.write(game .. "/main.lua", shell.read(game .. "/main.lua") .. [[
    local last
    function component.late_update(component, block)
      local now = block.player.animation.playing
      if now ~= last then
        print(("%s>%s"):format(last, now))
        io.flush()
      end
      if last == "hop" and now == "idle" then cs.game.quit() end
      last = now
    end]])
  t.equal(t.succeeds(desktop.play({ game }, [[
    await "nil>idle"
    xdotool keydown Left
    await "idle>walk"
    xdotool keyup Left
    await "walk>idle"
    xdotool key space]])), "nil>idle\nidle>walk\nwalk>idle\nidle>hop\nhop>idle\n")
end)
