-- What a player calls a control.
local PAD = {
  dpup = "D-pad up", dpdown = "D-pad down", dpleft = "D-pad left", dpright = "D-pad right",
  leftshoulder = "Left shoulder", rightshoulder = "Right shoulder",
  triggerleft = "Left trigger", triggerright = "Right trigger",
  leftstick = "Left stick press", rightstick = "Right stick press",
}
local STICK = { x = "", y = "", ["x-"] = " left", ["x+"] = " right", ["y-"] = " up", ["y+"] = " down" }
local MOUSE = { ["1"] = "Left click", ["2"] = "Right click", ["3"] = "Middle click" }
local KEYS = { ["return"] = "Enter", pageup = "Page Up", pagedown = "Page Down", capslock = "Caps Lock" }
local MODIFIERS = { shift = "Shift", ctrl = "Ctrl", alt = "Alt", gui = "Meta" }

---@param text string
---@return string
local function capitalized(text)
  return (text:gsub("^%l", string.upper))
end

---@param device string as a binding names it, without a pad's number
---@param name string
---@return string
return function(device, name)
  if device == "pad" then
    local stick, half = name:match("^(%a-t)([xy][+-]?)$")
    return stick and capitalized(stick) .. " stick" .. STICK[half] or PAD[name] or capitalized(name)
  elseif device == "mouse" then
    return MOUSE[name] or ("Mouse " .. name)
  elseif device == "wheel" or device == "touch" then
    return device == "wheel" and "Wheel " .. name or "Touch"
  end
  local side, modifier = name:match("^([lr])(%a+)$")
  if MODIFIERS[modifier] then
    return (side == "l" and "Left " or "Right ") .. MODIFIERS[modifier]
  end
  return KEYS[name] or name:find("^kp") and "Keypad " .. capitalized(name:sub(3)) or capitalized(name)
end
