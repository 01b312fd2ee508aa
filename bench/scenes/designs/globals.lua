-- Design (b): each component is a global, named after its kind and its block's number.
local SCRIPTS = {
  spin = "cs.transform.rotate(THIS.block, THIS.speed * dt)",
  swing = [[
    THIS.phase = THIS.phase + dt
    cs.transform.set_x(THIS.block, THIS.center + math.sin(THIS.phase) * THIS.reach)]],
}

---@param parameters string
---@param kind string
---@param this string how the script names its component
---@return function
local function compile(parameters, kind, this)
  return assert(loadstring(("return function(%s) %s end"):format(parameters, SCRIPTS[kind]:gsub("THIS", this))))()
end

local shared = { spin = compile("dt, name", "spin", "_G[name]"), swing = compile("dt, name", "swing", "_G[name]") }
local names, block_count = {}, 0

-- A kind's script is shared, and is told which global is its component.
local looked_up = {}

---@param block Block
---@param kind string
---@param number integer
---@param props table
function looked_up.add(block, kind, number, props)
  props.block, block_count = block, number
  _G[kind .. "_" .. number] = props
end

---@param dt number
function looked_up.update(dt)
  for number = 1, block_count do
    shared.spin(dt, "spin_" .. number)
    shared.swing(dt, "swing_" .. number)
  end
end

-- A preprocessor writes the global's name into a copy of the script.
local preprocessed = {}

---@param block Block
---@param kind string
---@param number integer
---@param props table
function preprocessed.add(block, kind, number, props)
  local name = kind .. "_" .. number
  props.block, props.update = block, compile("dt", kind, name)
  _G[name], names[#names + 1] = props, name
end

---@param dt number
function preprocessed.update(dt)
  for index = 1, #names do
    _G[names[index]].update(dt)
  end
end

return { looked_up = looked_up, preprocessed = preprocessed }
