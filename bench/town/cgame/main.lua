-- A game-shaped load: 1,000 actors, each a chain of six blocks whose depth follows its y. bench/town/make.lua copies
-- each of the six scripts beside this file ten times, with other numbers, which makes 60 kinds.
local ACTORS, CHAIN, COPIES = 1000, 5, 10

---@param name string
---@param number integer
---@return string
local function kind(name, number)
  return name .. number % COPIES + 1
end

---@param component table
---@param block Block
function component.init(component, block)
  local leader
  for i = 1, ACTORS do
    local actor = block:spawn {
      transform = { x = i * 61 % 800, y = i * 37 % 600 },
      sprite = { image = "block.png" },
      [kind("vitals", math.floor(i / 3))] = { health = 20 + i % 80 },
    }
    local move = math.floor(i / 4)
    if i % 4 == 1 then
      actor:add(kind("wanderer", move), { seed = i })
      leader = actor
    else
      actor:add(kind("chaser", move), { target = leader, distance = 10 + i % 40 })
    end
    local part = actor
    for link = 1, CHAIN do
      part = part:spawn {
        transform = { x = 6, scale_x = 0.9, scale_y = 0.9 },
        sprite = { image = "block.png" },
        [kind("limb", i + link)] = { phase = i + link },
      }
    end
    part:add(kind(i % 5 == 0 and "gun" or "lamp", math.floor(i / 5)), { clock = i % 60 })
  end
end
