function component.update(component, block, parent)
  local here, there = block.transform, parent.hero.transform
  if math.abs(here.x - there.x) < 10 and math.abs(here.y - there.y) < 10 then
    parent.hero.player.coins = parent.hero.player.coins + 1
    block:destroy()
  end
end
