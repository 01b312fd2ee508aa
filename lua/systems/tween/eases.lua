-- The eases, by name. Each maps a tween's progress, from 0 to 1, to how far its values have come.

---From a tween's progress to how far its values have come.
---@api
---@alias Ease fun(t: number): number

---A built-in ease.
---@api
---@alias EaseName string

---Overshoots by a tenth.
local BACK = 1.70158

---A fall, then three hops, each half as long as the one before. In units of the fall's time.
local BOUNCE_TIME = 2.75

---@param t number
---@return number
local function bounce_out(t)
  local time = t * BOUNCE_TIME
  local peak_time, half_length = 2.625, 0.125
  if time < 1 then
    peak_time, half_length = 0, 1
  elseif time < 2 then
    peak_time, half_length = 1.5, 0.5
  elseif time < 2.5 then
    peak_time, half_length = 2.25, 0.25
  end
  return 1 - half_length * half_length + (time - peak_time) * (time - peak_time)
end

---@param t number
---@return number
local function expo(t)
  return (2 ^ (10 * t) - 1) / 1023
end

---@type table<string, Ease>
local CURVES = {
  quad = function(t) return t * t end,
  cubic = function(t) return t * t * t end,
  quart = function(t) return t * t * t * t end,
  quint = function(t) return t * t * t * t * t end,
  sine = function(t) return 1 - math.cos(t * math.pi / 2) end,
  expo = expo,
  circ = function(t) return 1 - math.sqrt(1 - t * t) end,
  back = function(t) return t * t * (t + BACK * (t - 1)) end,
  elastic = function(t) return expo(t) * math.cos((1 - t) * 2 * math.pi / 0.3) end,
  bounce = function(t) return 1 - bounce_out(1 - t) end,
}

---@type table<string, Ease>
local eases = { linear = function(t) return t end }

for name, curve in pairs(CURVES) do
  eases[name .. "_in"] = curve
  eases[name .. "_out"] = function(t)
    return 1 - curve(1 - t)
  end
  eases[name .. "_in_out"] = function(t)
    return t < 0.5 and curve(2 * t) / 2 or 1 - curve(2 - 2 * t) / 2
  end
end

return eases
