-- N blocks, each a sprite that swings and spins. N is the first argument.
function component.init(component, block)
  for i = 1, tonumber(cg.args[1]) or 30000 do
    block:spawn {
      transform = { y = i * 37 % 600 },
      sprite = { image = "block.png" },
      swing = { center = 100 + i * 61 % 600, phase = i % 628 / 100 },
      spin = { speed = 1 + i % 5 },
    }
  end
end
