-- Runs a game in real time, with a script inside it that edits the game's files and waits for the effect.
local shell = require("shell")
local t = require("cases")

local live = {}

-- `save` writes a file, `edit` replaces text in one, `await` waits for a condition, and `settle` until all
-- that was written has been seen. `pixel` gives a colour of the next frame.
local DRIVER = [[
local t, folder = require("expect"), cg.args[1]
local function read(path) return assert(cs.file.read(path)) end
local function save(path, bytes)
  local file = assert(io.open(folder .. "/" .. path, "wb"))
  file:write(bytes)
  file:close()
end
local function edit(path, old, new)
  local text = read(path)
  local first, last = text:find(old, 1, true)
  save(path, text:sub(1, assert(first, old) - 1) .. new .. text:sub(last + 1))
end
local function await(condition)
  local deadline = cs.timing.get_time() + 60
  while not condition() do
    assert(cs.timing.get_time() < deadline, "it never happened")
    coroutine.yield()
  end
end
local marker, marks = cs.shader.load("marker.glsl"), 0
local function settle()
  for _ = 1, 2 do
    marks = marks + 1
    save("marker.glsl", read("marker.glsl"):gsub("mark%%d+", "mark" .. marks))
    await(function() return marker:has_uniform("mark" .. marks) end)
  end
end
local driver = {}
local function pixel(x, y)
  driver.wants_frame = true
  await(function() return not driver.wants_frame end)
  return cg.color(driver.frame:get_pixel(x, y)):to_hex():sub(1, 7)
end
driver.resume = coroutine.wrap(function(block)
  local ok, message = xpcall(function() %s
  end, debug.traceback)
  io.stderr:write(ok and "" or message)
  cs.game.quit(ok and 0 or 1)
end)
return driver
]]

local MAIN = [[
function component.update(component, block) require("driver").resume(block) end
function component.draw_screen()
  local driver = package.loaded.driver
  if driver and driver.wants_frame then driver.frame, driver.wants_frame = cs.draw.capture(), false end
end
]]

-- Returns what the game wrote to stderr. `main.lua`, if given, is added to the one that drives.
function live.check(files, source)
  files["main.lua"] = MAIN .. (files["main.lua"] or "")
  files["conf.lua"] = files["conf.lua"] or "return { width = 16, height = 16, filter = 'nearest' }"
  files["driver.lua"] = DRIVER:format(source)
  files["expect.lua"] = shell.read("tests/specs/lib/expect.lua")
  files["marker.glsl"] = "uniform vec4 mark0; vec4 effect(vec4 c, Image i, vec2 uv, vec2 s) { return mark0; }"
  local game = t.folder(files)
  local result = t.cgame { game, "--headless", "--", game }
  t.succeeds(result)
  return result.err
end

return live
