-- An empty game for both engines. Once its first frame is shown, it prints its peak memory and ends.
local love = rawget(_G, "love")

local frames = 0

local function draw()
  frames = frames + 1
  if frames == 2 then
    print(assert(io.open("/proc/self/status")):read("*a"):match("VmHWM:%s*(%d+)"))
    io.stdout:flush()
    if love then
      love.event.quit()
    end
  end
end

if love then
  love.draw = draw
else
  component.draw_screen = draw
end
