-- What the specs of colliders and bodies build their worlds from.
local solids = {}

-- A block at x, y. `more` holds the rest of its definition.
function solids.place(parent, x, y, collider, more)
  local definition = { transform = { x = x, y = y }, collider = collider }
  for key, value in pairs(more or {}) do
    definition[key] = value
  end
  return parent:spawn(definition)
end

-- A box given by its top left corner.
function solids.wall(parent, left, top, width, height, more)
  return solids.place(parent, left + width / 2, top + height / 2, { width = width, height = height }, more)
end

function solids.polygon(parent, points)
  return solids.place(parent, 0, 0, { shape = "polygon", points = points })
end

-- Returns a function that spawns named blocks whose events are logged, and one that empties the log into a string.
function solids.watcher(parent)
  local log = {}
  return function(name, x, y, collider, more)
    local block = solids.place(parent, x, y, collider, more)
    block.name = name
    block:add("toucher"):watch(log)
    return block
  end, function()
    local text = table.concat(log, " ")
    for index = #log, 1, -1 do
      log[index] = nil
    end
    return text
  end
end

function solids.between(low, high)
  return low + math.random() * (high - low)
end

function solids.pick(list)
  return list[math.random(#list)]
end

return solids
