-- Writes the town and its twin, whose scripts are too many and too alike to keep as files.
local KINDS = { "chaser", "gun", "lamp", "limb", "vitals", "wanderer" }

local town = {}

---@param from string
---@param to string
---@param number integer? takes the place of the script's COPY
local function copy(from, to, number)
  local source, target = assert(io.open(from, "rb")), assert(io.open(to, "wb"))
  local bytes = source:read("*a")
  target:write(number and bytes:gsub("COPY = 0", "COPY = " .. number) or bytes)
  source:close()
  target:close()
end

---@param from string
---@param to string
---@param copies integer
local function copy_kinds(from, to, copies)
  for _, name in ipairs(KINDS) do
    for number = 1, copies do
      copy(("%s/%s.lua"):format(from, name), ("%s/%s%d.lua"):format(to, name, number), number)
    end
  end
end

---@param folder string
---@param copies integer of each script
function town.make_game(folder, copies)
  os.execute(("mkdir -p '%s/components' '%s/blocks'"):format(folder, folder))
  copy("bench/town/cgame/main.lua", folder .. "/main.lua")
  copy("bench/town/cgame/shot.lua", folder .. "/blocks/shot.lua")
  copy("bench/scenes/blocks/block.png", folder .. "/block.png")
  copy_kinds("bench/town/cgame", folder .. "/components", copies)
end

---@param folder string in a copy of bench/love
function town.make_twin(folder)
  os.execute(("mkdir -p '%s'"):format(folder))
  copy("bench/town/love/main.lua", folder .. "/main.lua")
  copy_kinds("bench/town/love", folder, 10)
end

return town
