return {
  seeds = { "blocks/level.json" },
  is_nameless = true,
  load = function(path, stage)
    return stage:spawn(path:match("^blocks/(.*)%.json$"))
  end,
}
