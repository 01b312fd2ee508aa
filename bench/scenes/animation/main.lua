-- N sprites that play a clip of eight frames, out of step with each other. N is the first argument.
cs.sheet.define("coin", { image = "coin.png", frame_width = 8, clips = { spin = { duration = 0.08 } } })

function component.init(component, block)
  for i = 1, tonumber(cg.args[1]) or 10000 do
    block:spawn {
      transform = { x = i * 61 % 797, y = i * 37 % 599 },
      sprite = {},
      animation = { sheet = "coin", playing = "spin", time = i % 64 / 100, speed = 0.75 + i % 5 / 8 },
    }
  end
end
