local large, small = cs.font.load("images/font.fnt"), cs.font.load("images/font.fnt", 20)

-- Keeps the text readable over a crowd.
local shade = cs.mesh.new({
  { 0, 0, 0, 0, 0.02, 0, 0.06, 0.9 }, { 1280, 0, 0, 0, 0.02, 0, 0.06, 0.9 },
  { 0, 76, 0, 0, 0.02, 0, 0.06, 0.75 }, { 1280, 76, 0, 0, 0.02, 0, 0.06, 0.75 },
  { 0, 130, 0, 0, 0.02, 0, 0.06, 0 }, { 1280, 130, 0, 0, 0.02, 0, 0.06, 0 },
}, "strip")

local function bar(label, share, color, x, y, width)
  cs.draw.set_color(color)
  cs.draw.set_font(small)
  cs.draw.text_wrapped(label, x, y - 26, width, "center")
  cs.draw.rectangle("line", x, y, width, 12, 3)
  cs.draw.rectangle("fill", x + 3, y + 3, (width - 6) * share, 6)
end

function component.draw_screen(component, block)
  local battle, pilot, queen = block.battle, block.ship.pilot, block.boss
  cs.draw.mesh(shade)
  cs.draw.mesh(shade, 0, 720, 0, 1, -0.8)
  for shield = 1, pilot.shields do
    cs.draw.image("images/ship.png", shield * 38 + 8, 44, -math.pi / 2, 0.7, 0.7, 36, 36)
  end
  cs.draw.set_font(large)
  cs.draw.text_wrapped(battle.score, 950, 18, 300, "right")
  cs.draw.set_font(small)
  cs.draw.set_color("#ff5fa8")
  cs.draw.text_wrapped(battle.bugs .. " bugs", 950, 62, 300, "right")

  if queen then
    bar("The queen", queen.bug.health / queen.queen.full_health, "#ff5070", 400, 48, 480)
  elseif not battle.is_over then
    bar("The queen is coming", math.min(battle.time / battle.queen_time, 1), "#8f9ae0", 480, 48, 320)
  end
  bar(pilot.guns .. " guns", pilot:get_progress(), "#40ff90", 400, 680, 220)
  local is_ready = pilot.charge == 1
  bar(is_ready and "Nova ready" or "Nova", pilot.charge, is_ready and "#c0f8ff" or "#2890b0", 660, 680, 220)
end
