-- The twin of ../cgame: a plain array for each kind, world transforms worked out parents first, and one SpriteBatch.
-- The argument is how it sorts: "table" for table.sort, or "insertion", which suits a list that is nearly sorted.
local ACTORS, CHAIN, COPIES = 1000, 5, 10
local KINDS = { "chaser", "vitals", "wanderer", "limb", "gun", "lamp" }

local cos, sin = math.cos, math.sin
local world = { parts = {}, drawn = {}, serial = 0 }
local kinds, order = {}, {}
local batch, sort

function world.add(parent, x, y, scale)
  world.serial = world.serial + 1
  local node = {
    parent = parent, x = x, y = y, rotation = 0, scale = scale, layer = 0, serial = world.serial, flip = 1,
    visible = true, alive = true, r = 1, g = 1, b = 1, a = 1, world_x = x, world_y = y, world_rotation = 0,
    world_scale = scale, cos = 1, sin = 0,
  }
  world.drawn[#world.drawn + 1] = node
  return node
end

function world.place(node)
  local parent = node.parent
  if parent then
    local x, y = node.x * parent.world_scale, node.y * parent.world_scale
    node.world_x = parent.world_x + x * parent.cos - y * parent.sin
    node.world_y = parent.world_y + x * parent.sin + y * parent.cos
    node.world_rotation, node.world_scale = parent.world_rotation + node.rotation, parent.world_scale * node.scale
    node.cos, node.sin = cos(node.world_rotation), sin(node.world_rotation)
  else
    node.world_x, node.world_y = node.x, node.y
  end
end

local function attach(name, number, node, state)
  local kind = kinds[name .. number % COPIES + 1]
  state.node, kind.list[#kind.list + 1] = node, state
  return state
end

local function is_under(a, b)
  return a.layer < b.layer or a.layer == b.layer and a.serial < b.serial
end

local function insertion_sort(list)
  for i = 2, #list do
    local node, place = list[i], i
    while place > 1 and is_under(node, list[place - 1]) do
      list[place], place = list[place - 1], place - 1
    end
    list[place] = node
  end
end

local function load_kinds()
  for _, name in ipairs(KINDS) do
    for _, copy in ipairs { 1, 10, 2, 3, 4, 5, 6, 7, 8, 9 } do
      kinds[name .. copy] = { list = {}, update = require("town." .. name .. copy) }
      order[#order + 1] = kinds[name .. copy]
    end
  end
end

function love.load(arguments)
  batch = love.graphics.newSpriteBatch(love.graphics.newImage("blocks/block.png"), ACTORS * (CHAIN + 2), "stream")
  sort = arguments[1] == "insertion" and insertion_sort or table.sort
  load_kinds()
  local leader
  for i = 1, ACTORS do
    local actor, move = world.add(false, i * 61 % 800, i * 37 % 600, 1), math.floor(i / 4)
    world.parts[#world.parts + 1] = actor
    actor.vitals = attach("vitals", math.floor(i / 3), actor, { health = 20 + i % 80, flash = 0 })
    if i % 4 == 1 then
      attach("wanderer", move, actor, { seed = i, mood = "idle", steps_left = 0, heading = 0 })
      leader = actor
    else
      attach("chaser", move, actor, { target = leader, distance = 10 + i % 40, rest = 0 })
    end
    local part = actor
    for link = 1, CHAIN do
      part = world.add(part, 6, 0, 0.9)
      world.parts[#world.parts + 1] = part
      attach("limb", i + link, part, { phase = i + link, speed = 2 })
    end
    attach(i % 5 == 0 and "gun" or "lamp", math.floor(i / 5), part, { clock = i % 60, shot = false })
  end
end

function love.draw()
  for _, kind in ipairs(order) do
    kind.update(kind.list, 1 / 60, world)
  end
  local parts, drawn, kept = world.parts, world.drawn, 0
  for i = 1, #parts do
    world.place(parts[i])
  end
  for i = 1, #drawn do
    local node = drawn[i]
    drawn[i] = nil
    if node.alive then
      kept = kept + 1
      drawn[kept] = node
    end
  end
  sort(drawn, is_under)
  batch:clear()
  local r, g, b, a
  for i = 1, kept do
    local node = drawn[i]
    if node.visible then
      if node.r ~= r or node.g ~= g or node.b ~= b or node.a ~= a then
        r, g, b, a = node.r, node.g, node.b, node.a
        batch:setColor(r, g, b, a)
      end
      batch:add(node.world_x, node.world_y, node.world_rotation, node.world_scale * node.flip, node.world_scale, 4, 4)
    end
  end
  love.graphics.draw(batch)
end
