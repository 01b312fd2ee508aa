-- A tiny platformer: slopes, one-way ledges, moving platforms and coins.
local WALLS = { { 400, 580, 800, 40 }, { 5, 300, 10, 600 }, { 795, 300, 10, 600 }, { 380, 520, 120, 80 },
  { 90, 190, 160, 20 } }
local SLOPES = { { 200, 560, 320, 480, 320, 560 }, { 440, 480, 520, 560, 440, 560 } }
local LEDGES = { { 380, 400 }, { 380, 320 }, { 620, 200 } }
local COINS = { { 260, 490 }, { 380, 370 }, { 380, 290 }, { 620, 170 }, { 730, 150 }, { 90, 150 }, { 600, 530 } }

local function platform(x, y, color, shuttle)
  return { transform = { x = x, y = y }, collider = { width = 100, height = 10, one_way = true },
    look = { color = color }, shuttle = shuttle }
end

function component.init(component, block)
  cs.input.bind("walk", "-left", "right", "pad:leftx")
  cs.input.bind("jump", "space", "up", "pad:a")
  cs.input.bind("drop", "down", "pad:dpdown")
  for _, wall in ipairs(WALLS) do
    block:spawn { transform = { x = wall[1], y = wall[2] }, collider = { width = wall[3], height = wall[4] },
      look = {} }
  end
  for _, points in ipairs(SLOPES) do
    block:spawn { collider = { shape = "polygon", points = points }, look = {} }
  end
  for _, ledge in ipairs(LEDGES) do
    block:spawn(platform(ledge[1], ledge[2], "#b08957"))
  end
  block:spawn(platform(730, 370, "#58b09c", { reach_y = 170 }))
  block:spawn(platform(350, 230, "#58b09c", { reach_x = 130 }))
  for _, coin in ipairs(COINS) do
    block:spawn { transform = { x = coin[1], y = coin[2] }, look = { color = "#ffd24a" },
      collider = { shape = "circle", sensor = true, group = "coin" } }
  end
  block:spawn { name = "player", transform = { x = 80, y = 500 }, collider = { width = 20, height = 32 },
    look = { color = "#ff7a59" }, hero = {} }
end

function component.draw_screen(component, block)
  cs.draw.text(("Coins: %d of %d. Arrows walk, space jumps, down drops through a ledge.")
    :format(block.player.hero.coins, #COINS), 24, 16)
end

function component.on_keypressed(component, block, parent, key)
  if key == "escape" then
    cs.game.quit()
  end
end
