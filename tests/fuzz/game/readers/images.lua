return {
  seeds = { "arrow.png", "quarters.bmp", "quarters.gif", "quarters.jpg", "quarters.tga", "quarters.webp" },
  aim = function()
    return 1, 40
  end,
  load = function(path, stage)
    return stage:spawn { sprite = { image = path } }
  end,
}
