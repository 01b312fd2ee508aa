local t = require("lib.spec")

t.test("numbers read back exactly", function(stage)
  local block = stage:spawn { sprite = { color = { 0.1, 0.2, 0.3 }, region = { 0.1, 0, 2, 2 }, layer = 0.1 } }
  block.transform.x, block.transform.rotation = 0.1, 1e15 + 0.5
  t.equal({ block.transform.x, block.transform.rotation, block.sprite.layer }, { 0.1, 1e15 + 0.5, 0.1 })
  t.equal({ block.sprite.color[3], block.sprite.color.a, block.sprite.region.x }, { 0.3, 1, 0.1 })
end)

t.test("fields, accessors and methods agree", function(stage)
  cs.transform.set_x(stage, 1)
  stage.transform:translate(2, 3)
  cs.transform.rotate(stage, 0.5)
  t.equal({ stage.transform.x, cs.transform.get_y(stage), stage.transform.rotation }, { 3, 3, 0.5 })
  stage.transform:teleport(7, 8)
  t.equal({ cs.transform.get_position(stage) }, { 7, 8 })
end)

t.test("a world position follows the hierarchy", function(stage)
  local top = stage:spawn { transform = { x = 100, y = 50, rotation = math.pi / 2, scale_x = 2 },
    { name = "arm", transform = { x = 10 }, { name = "hand", transform = { x = 5, y = 1 } } } }
  local x, y = top.arm.hand.transform:get_world_position()
  t.near(x, 99)
  t.near(y, 80)
end)

t.test("a transform refuses all but finite numbers, in compiled code too", function(stage)
  for _, bad in ipairs { 0 / 0, math.huge, -math.huge, "1", {}, true } do
    t.raises(function()
      for i = 1, 300 do
        stage.transform.x = i < 300 and i or bad
      end
    end, "spec/native_kinds.lua:", "transform.x must be a finite number", "/stage")
    t.raises(function()
      for i = 1, 300 do
        cs.transform.rotate(stage, i < 300 and 0 or bad)
      end
    end, "cs.transform.rotate: radians must be a finite number")
    t.equal({ stage.transform.x, stage.transform.rotation }, { 299, 0 })
  end
  stage.transform.y = 1e308
  t.raises(function() stage.transform:translate(0, 1e308) end, "infinite")
  t.raises(function() stage.transform.y = nil end, "not nil")
  t.raises(function() cs.transform.rotate(nil, 1) end, "expected a block, not nil")
  t.raises(function() stage.transform.rotate(1) end, "with a colon")
end)

t.test("a misspelt property is an error with the real name", function(stage)
  t.raises(function() return stage.transform.rotaton end, "did you mean 'rotation'")
  t.raises(function() stage.transform.scaleX = 2 end, "did you mean 'scale_x'")
  t.raises(function() cs.sprite.get_layer(stage) end, "has no sprite")
end)

t.test("a part of a colour can be written, and one that was read keeps its value", function(stage)
  local sprite, other = stage:add("sprite"), stage:spawn { sprite = {} }.sprite
  local before = sprite.color
  sprite.color[4], sprite.color.r, sprite.pivot.y = 0, 0.5, 1
  t.equal({ sprite.color[1], sprite.color[4], sprite.pivot[2], #sprite.color }, { 0.5, 0, 1, 4 })
  t.equal({ before[4], other.color[4], other.pivot[2] }, { 1, 1, 0.5 })
  sprite.color = before
  assert(sprite.color == other.color)
  sprite.color = "#ff000080"
  t.equal(cg.color(sprite.color):to_hex(), "#ff000080")
  t.raises(function() sprite.color[5] = 1 end, "can't be set")
  t.raises(function() sprite.color = { 1, 1 } end, "must be a colour")
  t.raises(function() sprite.region = { 0, 0, -1, 1 } end, "no negative size")
  sprite.region = { 1, 2, 3, 4 }
  sprite.region = nil
  t.equal(sprite.region, nil)
end)

t.test("an image reads back as it was given", function(stage)
  local sprite, image = stage:add("sprite"), cs.image.load("fixtures/quarters.png")
  assert(rawequal(image, cs.image.load("./fixtures/../fixtures\\quarters.png")))
  t.equal({ image.width, image.height, image:get_width(), sprite.image }, { 8, 8, 8 })
  sprite.image = "fixtures/quarters.png"
  t.equal(sprite.image, "fixtures/quarters.png")
  sprite.image = image
  assert(rawequal(sprite.image, image))
  t.raises(function() return image.widht end, "did you mean 'width'")
  t.raises(function() image.width = 1 end, "image.width: it is read-only")
  t.raises(function() sprite.image = 5 end, "must be an image")
  t.raises(function() sprite.image = "fixtures/white.png\0x" end, "zero byte")
end)

t.test("an image is freed some time after its last sprite", function(stage)
  local before = cs.debug.stats().native_bytes
  local block = stage:spawn { sprite = { image = "fixtures/quarters.bmp" } }
  t.step()
  local loaded = cs.debug.stats().native_bytes
  assert(loaded >= before + 32 * 32 * 4)
  block:destroy()
  t.step(610)
  assert(cs.debug.stats().native_bytes <= loaded - 32 * 32 * 4)
end)

t.test("a camera maps the screen to the world", function(stage)
  local camera = stage:spawn { transform = { x = 100, y = 200 }, camera = { zoom = 2 } }.camera
  t.equal({ camera:to_world(32, 24) }, { 100, 200 })
  t.equal({ camera:to_world(0, 0) }, { 84, 188 })
  camera.block.transform.rotation = 1
  t.near(camera:to_screen(camera:to_world(5, 6)), 5)
  t.raises(function() camera.zoom = 0 end, "camera.zoom must be")
end)

t.test("sprites off the screen are not drawn, and those on it share a draw call", function(stage)
  for i = 1, 500 do
    stage:spawn { transform = { x = 1000 + i % 50 }, sprite = {
      image = i % 2 == 0 and "fixtures/white.png" or "fixtures/quarters.png" } }
  end
  t.step(30)
  t.equal(cs.debug.stats().draw_calls, 0)
  stage:spawn { transform = { x = 1000 }, camera = {} }
  t.step()
  t.equal(cs.debug.stats().draw_calls, 1)
end)

t.test("any finite transform can be drawn", function(stage)
  for _, extreme in ipairs { 1e308, -1e308, 1e-308, 0, 1e38, 1e20 } do
    local values = { x = extreme, rotation = extreme, scale_x = extreme, scale_y = extreme }
    local sprite = { image = "fixtures/white.png", layer = extreme, pivot = { extreme, 0 },
      region = { extreme, 0, math.abs(extreme), 1 }, color = { extreme, 0, 0 } }
    local block = stage:spawn { transform = values, sprite = sprite,
      { transform = values, sprite = sprite, camera = {} } }
    t.step(20)
    t.equal(block.transform.x, extreme)
  end
end)
