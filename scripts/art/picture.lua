-- Painting, pixel by pixel.

---@alias Paint string|number[] a colour

---@class Picture
---@field pixels any
---@field width integer
---@field height integer
local Picture = {}
Picture.__index = Picture

local BAYER = { 0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5 }

---@param width integer
---@param height integer
---@param shade (fun(x: integer, y: integer): Paint?)?
---@return Picture
function Picture.new(width, height, shade)
  local picture = setmetatable({ pixels = cs.pixels.new(width, height), width = width, height = height }, Picture)
  return shade and picture:fill(0, 0, width, height, shade) or picture
end

---Frames side by side.
---@param frames Picture[]
---@param columns integer?
---@return Picture
function Picture.sheet(frames, columns)
  columns = columns or #frames
  local width, height = frames[1].width, frames[1].height
  local sheet = Picture.new(width * columns, height * math.ceil(#frames / columns))
  for index, frame in ipairs(frames) do
    sheet.pixels:paste(frame.pixels, (index - 1) % columns * width, math.floor((index - 1) / columns) * height)
  end
  return sheet
end

---One of a list of colours by a share from 0 to 1, dithered where two meet.
---@param colors Paint[]
---@param share number
---@param x integer
---@param y integer
---@param softness number? the part of each band that is dithered
---@return Paint
function Picture.ramp(colors, share, x, y, softness)
  local place = share * (#colors - 1) + (BAYER[y % 4 * 4 + x % 4 + 1] - 7.5) / 16 * (softness or 0.5)
  return colors[math.max(math.min(math.floor(place + 1.5), #colors), 1)]
end

---@return boolean
function Picture:contains(x, y)
  return x >= 0 and y >= 0 and x < self.width and y < self.height
end

---@return boolean
function Picture:is_painted(x, y)
  return self:contains(x, y) and select(4, self.pixels:get_pixel(x, y)) > 0
end

---@param color Paint?
function Picture:set(x, y, color)
  x, y = math.floor(x + 0.5), math.floor(y + 0.5)
  if color and self:contains(x, y) then
    self.pixels:set_pixel(x, y, color)
  end
end

---@param shade Paint|fun(x: integer, y: integer): Paint?
---@return Picture
function Picture:fill(left, top, width, height, shade)
  for y = top, top + height - 1 do
    for x = left, left + width - 1 do
      if type(shade) == "function" then
        self:set(x, y, shade(x, y))
      else
        self:set(x, y, shade)
      end
    end
  end
  return self
end

---An ellipse in shades from dark to light, lit from the top right.
---@param colors Paint[]
---@param roughness number? how leafy it is
---@return Picture
function Picture:ball(center_x, center_y, radius_x, radius_y, colors, roughness)
  return self:fill(0, 0, self.width, self.height, function(x, y)
    local u, v = (x - center_x) / radius_x, (y - center_y) / radius_y
    local grain = (cs.random.noise(x / 2.7, y / 2.1, center_x) - 0.5) * (roughness or 0)
    return u * u + v * v + grain <= 1 and Picture.ramp(colors, 0.45 + u * 0.25 - v * 0.5 + grain, x, y, 0) or nil
  end)
end

---@param color Paint
---@return Picture
function Picture:line(x1, y1, x2, y2, color)
  local steps = math.ceil(math.max(math.abs(x2 - x1), math.abs(y2 - y1), 1))
  for step = 0, steps do
    self:set(x1 + (x2 - x1) * step / steps, y1 + (y2 - y1) * step / steps, color)
  end
  return self
end

---@param rows string words, each a row with a letter for each pixel
---@param palette table<string, Paint>
---@return Picture
function Picture:stamp(left, top, rows, palette)
  for row in rows:gmatch("%S+") do
    for column = 1, #row do
      self:set(left + column - 1, top, palette[row:sub(column, column)])
    end
    top = top + 1
  end
  return self
end

---A copy with a line round all that is painted.
---@param color Paint
---@return Picture
function Picture:outlined(color)
  return Picture.new(self.width, self.height, function(x, y)
    if self:is_painted(x, y) then
      return { self.pixels:get_pixel(x, y) }
    end
    local is_beside = self:is_painted(x - 1, y) or self:is_painted(x + 1, y)
    return (is_beside or self:is_painted(x, y - 1) or self:is_painted(x, y + 1)) and color or nil
  end)
end

---@param path string
function Picture:save(path)
  local file = assert(io.open(path, "wb"))
  file:write(self.pixels:encode())
  file:close()
end

return Picture
