-- A robot from an Aseprite file, and coins from a strip of frames.
cs.sheet.define("coin", { image = "coin.png", frame_width = 12 })

function component.init(component, block)
  for i = 1, 7 do
    block:spawn {
      transform = { x = i * 100, y = 170, scale_x = 4, scale_y = 4 },
      animation = { sheet = "coin", time = i * 0.1 },
    }
  end
  block:spawn {
    name = "player",
    transform = { x = 400, y = 380, scale_x = 8, scale_y = 8 },
    animation = { sheet = "robot.aseprite", playing = "idle" },
    robot = {},
  }
end

function component.draw_screen(component, block)
  cs.draw.text(("Left and right walk, and space hops. Steps so far: %d"):format(block.player.robot.steps), 16, 16)
end
