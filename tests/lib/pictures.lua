-- Screenshots and their pixels.
local shell = require("shell")
local t = require("cases")

local pictures = {}

local Picture = {}
Picture.__index = Picture

function pictures.load(path)
  local output = t.succeeds(t.execute { t.build .. "/png-dump", path })
  local width, height, start = output:match("^(%d+) (%d+)\n()")
  return setmetatable({ path = path, width = tonumber(width), height = tonumber(height), bytes = output:sub(start) },
    Picture)
end

-- Runs a game as `t.play` does, and returns its last frame and the run.
function pictures.screenshot(game, steps, ...)
  local path = t.folder() .. "/screenshot.png"
  local result = t.play(game, steps, "--screenshot", path, ...)
  t.succeeds(result)
  return pictures.load(path), result
end

function Picture:rgba(x, y)
  local start = (y * self.width + x) * 4
  return self.bytes:byte(start + 1, start + 4)
end

-- As "#rrggbb".
function Picture:color(x, y)
  return ("#%02x%02x%02x"):format(self:rgba(x, y))
end

-- How many pixels have a channel that differs by more than the tolerance.
function Picture:count_differences(other, tolerance)
  t.equal({ self.width, self.height }, { other.width, other.height })
  local count = 0
  for start = 1, #self.bytes, 4 do
    local r, g, b, a = self.bytes:byte(start, start + 3)
    local red, green, blue, alpha = other.bytes:byte(start, start + 3)
    local difference = math.max(math.abs(r - red), math.abs(g - green), math.abs(b - blue), math.abs(a - alpha))
    count = count + (difference > tolerance and 1 or 0)
  end
  return count
end

function Picture:save_as(path)
  shell.write(path, shell.read(self.path))
end

return pictures
