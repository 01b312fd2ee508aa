-- Holds whatever a test gives it, and counts its starts.
component.props = { score = 5, target = cg.prop { type = "block" }, _cache = "fresh" }

function component.init(component)
  component.inits = (component.inits or 0) + 1
end

function component.on_restore(component, block)
  component._restored = true
  if component.fails_to_restore then
    error("no way back")
  end
  for _, child in ipairs(block.children) do
    assert(not child.keeper or child.keeper._restored)
  end
end

function component.add(component, points)
  component.score = component.score + points
end
