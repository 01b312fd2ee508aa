return {
  raft = true,
  collider = { one_way = true, group = "raft" },
  sprite = { image = "images/raft.png" },
  particles = {
    rate = 14, shape = "box", width = 40, height = 2, lifetime = 0.8, speed = 18, direction = math.pi / 2, spread = 0.3,
    size = 0.25, colors = { "#5ae6dc", "#5ae6dc", "#5ae6dc00" },
  },
}
