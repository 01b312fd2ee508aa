-- Floats to and fro. Whoever stands on it comes along.
component.props = { travel = cg.vec2(64, 0), seconds = 2 }

function component.init(component, block)
  local goal = cg.vec2(block.transform:get_position()) + component.travel
  cs.tween.to(block.transform, component.seconds, { x = goal.x, y = goal.y }, "sine_in_out",
    { yoyo = true, repeats = math.huge })
end
