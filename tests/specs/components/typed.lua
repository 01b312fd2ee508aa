component.props = {
  count = cg.prop { type = "integer", default = 3, min = 0, max = 9, doc = "How many." },
  mood = cg.prop { choices = { "calm", "angry" }, default = "calm" },
  target = cg.prop { type = "block" },
  icon = cg.prop { type = "image" },
  anything = cg.prop { type = "any" },
  title = "none",
  is_on = true,
  range = math.huge,
  items = { "sword", { weight = 2 } },
  velocity = cg.vec2(1, 2),
  tint = cg.color("#ff0000"),
}
