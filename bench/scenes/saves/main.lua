-- Times saving and loading, to and from the disk, and prints the rows of a table. Run it with --steps 0.

local ROUNDS = 5

---The median of several rounds, by the wall clock.
---@param action function
---@return number milliseconds
local function time(action)
  local times = {}
  for round = 1, ROUNDS do
    collectgarbage()
    local start = cs.timing.get_time()
    action()
    times[round] = (cs.timing.get_time() - start) * 1000
  end
  table.sort(times)
  return times[math.ceil(ROUNDS / 2)]
end

---@param title string
---@param value any
---@param use fun(saved: any)?
local function report(title, value, use)
  local saving = time(function()
    assert(cs.save.write("bench", value))
  end)
  local loading = time(function()
    local saved = assert(cs.save.read("bench"))
    return use and use(saved)
  end)
  print(("| %s | %.0f | %.0f |"):format(title, saving, loading))
  cs.save.delete("bench")
end

function component.init(component, block)
  for _, title in ipairs { "1,000", "10,000", "100,000" } do
    local level = block:spawn {}
    for i = 1, tonumber((title:gsub(",", ""))) do
      level:spawn {
        transform = { x = math.random() * 800, y = math.random() * 600, rotation = math.random() },
        sprite = { image = "block.png" },
        crate = { weight = i % 7, contents = { "coin" } },
      }
    end
    report(title .. " blocks", level, function(saved)
      block:spawn(saved):destroy()
    end)
    level:destroy()
  end
  local keys = {}
  for i = 1, 100000 do
    keys["key " .. i] = i / 3
  end
  report("A table of 100,000 keys", keys)
  report("A text of 50 MB", { ("line\n"):rep(1e7) })
  report("50 MB of bytes", { ("\0\255"):rep(2.5e7) })
end
