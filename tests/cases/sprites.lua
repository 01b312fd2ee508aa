local pictures = require("pictures")
local shell = require("shell")
local t = require("cases")

local function game(main, conf)
  return {
    ["main.lua"] = main,
    ["conf.lua"] = conf or "return { width = 64, height = 64, filter = 'nearest' }",
    ["white.png"] = t.fixture("white.png"),
    ["quarters.png"] = t.fixture("quarters.png"),
  }
end

-- Each cell of a 16 x 16 grid holds a few sprites that come, go, rest, move and change layer.
-- At the end the game prints the colour that should be on top in each.
local CHURN = [[
local all, serial = {}, 0
local function place(entry)
  entry.cell = math.random(0, 255)
  entry.holder.transform:set_position(entry.cell % 16 * 4 + 2, math.floor(entry.cell / 16) * 4 + 2)
end
local function add(root)
  serial = serial + 1
  local entry = { serial = serial, layer = math.random(3), color = ("#%06x"):format(math.random(0xffffff)) }
  entry.holder = root:spawn { { name = "it",
    sprite = { image = "white.png", color = entry.color, layer = entry.layer } } }
  place(entry)
  all[#all + 1] = entry
end
function component.init(component, block)
  for _ = 1, 900 do add(block) end
end
function component.update(component, block)
  for _ = 1, cs.timing.step_count % 40 == 0 and 600 or math.random(0, 4) do
    local index, choice = math.random(#all), math.random(6)
    local entry = all[index]
    if choice == 1 then add(block)
    elseif choice == 2 then table.remove(all, index).holder:destroy()
    elseif choice == 3 then place(entry)
    elseif choice == 4 then entry.holder.visible = not entry.holder.visible
    elseif choice == 5 then entry.layer = math.random(3) entry.holder.it.sprite.layer = entry.layer
    else entry.color = ("#%06x"):format(math.random(0xffffff)) entry.holder.it.sprite.color = entry.color end
  end
end
-- Splits the sprites' runs in the middle.
component.draw_layer = 2
function component.draw() end
function component.on_quit()
  local top = {}
  for _, entry in ipairs(all) do
    local best = top[entry.cell]
    if entry.holder.visible and (not best or entry.layer >= best.layer) then top[entry.cell] = entry end
  end
  for cell = 0, 255 do print(top[cell] and top[cell].color or "#000000") end
end]]

t.test("the picture stays right as sprites come, go, rest and change", function()
  local folder = t.folder(game(CHURN))
  for seed, steps in ipairs { 1, 30, 40, 41, 79, 150 } do
    local picture, result = pictures.screenshot(folder, steps, "--seed", seed)
    local cell = 0
    for expected in result.out:gmatch("%S+") do
      local actual = picture:color(cell % 16 * 4 + 1, math.floor(cell / 16) * 4 + 1)
      t.equal({ steps, cell, actual }, { steps, cell, expected })
      cell = cell + 1
    end
    t.equal(cell, 256)
  end
end)

t.test("resting sprites appear as the camera reaches them", function()
  local picture = pictures.screenshot(game(t.init [[
    for i = 0, 999 do
      block:spawn { transform = { x = i * 8 }, sprite = { image = "quarters.png" } }
    end
    block:spawn { name = "eye", camera = {} }]] .. [[
    function component.update(component, block) block.eye.transform:translate(40, 0) end]]), 150)
  for x = 1, 63, 8 do
    t.equal({ picture:color(x, 30), picture:color(x + 4, 30) }, { "#00ff00", "#ff0000" })
  end
end)

t.test("a script's drawing lies between the sprites", function()
  local files = game(t.init [[
    block:spawn { transform = { x = 2, y = 8, scale_y = 4 }, sprite = { image = "white.png", color = "#ff0000" } }
    block:spawn { label = {} }
    block:spawn { transform = { x = 6, y = 8, scale_y = 4 }, sprite = { image = "white.png", color = "#0000ff" } }]])
  files["components/label.lua"] = "function component.draw() cs.draw.text('██') end"
  local picture = pictures.screenshot(files, 30)
  t.equal({ picture:color(2, 8), picture:color(6, 8) }, { "#ffffff", "#0000ff" })
end)

t.test("hundreds of images share a draw call, and each shows its own pixels", function()
  local files = game(t.init [[
    for i = 0, 255 do
      block:spawn { transform = { x = i % 16 * 4 + 2, y = math.floor(i / 16) * 4 + 2, scale_x = 2, scale_y = 2 },
        sprite = { image = i .. ".tga" } }
    end]] .. "function component.on_quit() print(cs.debug.stats().draw_calls) end",
    "return { width = 64, height = 64 }")
  for i = 0, 255 do
    files[i .. ".tga"] = "\0\0\2" .. ("\0"):rep(9) .. "\2\0\2\0\24\0" .. string.char(i, 255 - i, 7):rep(4)
  end
  local picture, result = pictures.screenshot(files)
  t.equal(result.out, "1\n")
  for i = 0, 255 do
    t.equal(picture:color(i % 16 * 4, math.floor(i / 16) * 4 + 3), ("#07%02x%02x"):format(255 - i, i))
  end
end)

t.test("more large images than a batch has samplers are drawn in order", function()
  local files = game(t.init [[
    for i = 0, 39 do
      block:spawn { transform = { x = i }, sprite = { image = i .. ".tga", pivot = { 0, 0 } } }
    end]])
  for i = 0, 39 do
    files[i .. ".tga"] = "\0\0\2" .. ("\0"):rep(9) .. "\0\2\1\0\24\0" .. string.char(0, 0, i):rep(512)
  end
  local picture = pictures.screenshot(files)
  for i = 0, 39 do
    t.equal(picture:color(i, 0), ("#%02x0000"):format(i))
  end
end)

t.test("a crowd, which a software renderer draws as points, looks like the same sprites in a few", function()
  local folder = t.folder(game(t.init [[
    for i = 1, 200 do
      block:spawn { transform = { x = i * 7.3 % 70 - 3, y = i * 3.7 % 70 - 3, rotation = i % 3 * i },
        sprite = { image = "quarters.png", flip_x = i % 2 == 0, color = { 1, 1, 1, 0.7 } } }
    end
    for _ = 1, tonumber(cg.args[1]) do
      block:spawn { sprite = { image = "white.png", color = { 0, 0, 0, 0 } } }
    end]], "return { width = 64, height = 64 }"))
  local few, crowd = pictures.screenshot(folder, 1, "--", 0), pictures.screenshot(folder, 1, "--", 2000)
  assert(crowd:count_differences(few, 6) < 40, crowd:count_differences(few, 6))
end)

t.test("the blocks scene allocates nothing in a frame, and takes under 600 bytes a block", function()
  local folder = t.folder()
  t.succeeds(t.execute { "cp", "-R", "bench/scenes/blocks/.", folder })
  shell.write(folder .. "/main.lua", shell.read(folder .. "/main.lua") .. [[
    local function in_use()
      collectgarbage()
      local stats = cs.debug.stats()
      return stats.lua_bytes + stats.native_bytes
    end
    local empty, allocating_frames, last = in_use(), 0, 0
    function component.update()
      local now = collectgarbage("count")
      allocating_frames = allocating_frames + (cs.timing.step_count > 100 and now ~= last and 1 or 0)
      last = now
    end
    function component.on_quit() print(allocating_frames, (in_use() - empty) / 30000) end]])
  local result = t.cgame { folder, "--headless", "--steps", 300, env = "GALLIUM_NOOP=1 GALLIUM_THREAD=0" }
  local allocating_frames, bytes = t.succeeds(result):match("(%S+)\t(%S+)")
  -- The JIT's own traces are on Lua's heap, and the loop around the steps gets hot late.
  assert(tonumber(allocating_frames) < 50 and tonumber(bytes) <= 600, result.out)
end)

t.test("the example runs", function()
  local picture = pictures.screenshot("assets/examples/blocks", 3, "--seed", 1)
  t.equal({ picture.width, picture.height, picture:color(799, 0) }, { 800, 600, "#14161f" })
end)
