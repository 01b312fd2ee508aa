component.props = {
  number = 1, text = "", list = {}, aim = cg.vec2(), tint = cg.color(1, 1, 1),
  count = cg.prop { type = "integer", default = 1, min = 0 },
  friend = cg.prop { type = "block" },
  icon = cg.prop { type = "image" },
}

function component.ring()
end
