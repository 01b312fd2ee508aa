-- Draws the ratios to LÖVE as an SVG bar chart. The scale is logarithmic, so a loss is a bar to the left.
local chart = {}

---@class ChartBar
---@field title string
---@field engine number
---@field whole number?

local WIDTH, TOP, ROW = 760, 56, 34
local X_OF_ONE, DOUBLING = 350, 60
local SERIES = {
  { key = "engine", name = "Engine time", color = "#1f6fc5" },
  { key = "whole", name = "Whole frame", color = "#e39a2d" },
}

---@param ratio number
---@return number
local function x_of(ratio)
  return X_OF_ONE + DOUBLING * math.log(ratio, 2)
end

---@param path string
---@param bars ChartBar[]
function chart.write(path, bars)
  local file, bottom = assert(io.open(path, "w")), TOP + #bars * ROW
  local function add(format, ...)
    file:write(format:format(...), "\n")
  end
  add('<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="12">',
    WIDTH, bottom + 28)
  add('<rect width="100%%" height="100%%" fill="#fff"/>')
  add('<text x="12" y="28" font-size="15" font-weight="bold">LÖVE\'s time ÷ cgame\'s</text>')
  for power = -1, 6 do
    local x = x_of(2 ^ power)
    add('<path d="M%d %dV%d" stroke="%s"/>', x, TOP - 6, bottom, power == 0 and "#333" or "#ddd")
    add('<text x="%d" y="%d" text-anchor="middle">%g</text>', x, bottom + 16, 2 ^ power)
  end
  for index, series in ipairs(SERIES) do
    local left = X_OF_ONE + (index - 1) * 2 * DOUBLING
    add('<rect x="%d" y="17" width="12" height="12" fill="%s"/>', left, series.color)
    add('<text x="%d" y="28">%s</text>', left + 17, series.name)
    for row, bar in ipairs(bars) do
      local ratio, y = bar[series.key], TOP + (row - 1) * ROW + (index - 1) * 13
      if ratio then
        add('<path d="M%d %dH%.1f" stroke="%s" stroke-width="12"/>', X_OF_ONE, y + 6, x_of(ratio), series.color)
        add('<text x="%.1f" y="%d" font-size="11">%.1f</text>', math.max(x_of(ratio), X_OF_ONE) + 4, y + 10, ratio)
      end
    end
  end
  for row, bar in ipairs(bars) do
    add('<text x="12" y="%d">%s</text>', TOP + (row - 1) * ROW + 17, bar.title)
  end
  add("</svg>")
  file:close()
end

return chart
