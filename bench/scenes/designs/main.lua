-- The work of ../blocks at 2,000 blocks, done by the design that the argument names.
local globals = require("globals")

function component.init(component, block)
  local design = globals[cg.args[1]]
  for i = 1, 2000 do
    local child = block:spawn { transform = { y = i * 37 % 600 }, sprite = { image = "block.png" } }
    local swing = { center = 100 + i * 61 % 600, reach = 100, phase = i % 628 / 100 }
    for kind, props in cg.sorted_pairs { swing = swing, spin = { speed = 1 + i % 5 } } do
      if design then
        design.add(child, kind, i, props)
      else
        child:add(kind, props)
      end
    end
  end
  component.design = design
end

function component.update(component, block, parent, dt)
  if component.design then
    component.design.update(dt)
  end
end
