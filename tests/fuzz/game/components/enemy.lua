component.props = { speed = 1, label = "", list = {}, aim = cg.vec2(), friend = cg.prop { type = "block" } }

function component.ring()
end
