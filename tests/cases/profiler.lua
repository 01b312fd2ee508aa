-- cgame bench --profile. Times are only compared with what the game itself has spent.
local shell = require("shell")
local t = require("cases")

local SPEND = "local stop = cs.timing.get_time() + 0.002 repeat until cs.timing.get_time() >= stop"

local GAME = {
  ["conf.lua"] = "return { width = 64, height = 64 }",
  ["white.png"] = t.fixture("white.png"),
  ["main.lua"] = [[
function component.init(component, block)
  for _ = 1, 200 do
    block:spawn { closer = true, replacer = true, clean = true, sprite = { image = "white.png" } }
  end
  block:spawn { slow = true, painter = true, ticker = true, hoarder = true, particles = { rate = 100 } }
  block:spawn { collider = { width = 4, height = 4 }, body = true }
end
function component.update(component, block)
  assert(select(2, cs.mind.think(1, 2)) == 2)
  pcall(block.spawn, block, { broken = true })
end]],
  ["components/closer.lua"] = [[
function component.update(component, block, parent, dt)
  component.get = function() return dt end
end]],
  ["components/replacer.lua"] = [[
function component.update(component)
  component.count = 1
  component.text = ("abc"):gsub("b", "x")
end]],
  ["components/clean.lua"] = "function component.update(_, block, _, dt) cs.transform.rotate(block, dt) end",
  ["components/slow.lua"] = "function component.late_update() " .. SPEND .. " end",
  ["components/painter.lua"] = "function component.draw() " .. SPEND .. " end",
  ["components/ticker.lua"] = "function component.init(component) cs.timer.every(component, 1 / 60, function() "
    .. SPEND .. " end) end",
  ["components/hoarder.lua"] = [[
function component.update(component) component.text = ("x"):rep(10000) .. cs.timing.step_count end]],
  ["components/broken.lua"] = "function component.init() error('caught') end",
  ["systems/mind.lua"] = "return { think = function(...) " .. SPEND .. " return ... end }",
}

-- Has the engine decode JSON, and runs checks on `data`.
local function check_json(text, checks)
  local main = 'local data = assert(cs.json.read("data.json"))\n' .. checks
  t.succeeds(t.play { ["data.json"] = text, ["main.lua"] = main })
end

local game = t.folder(GAME)
local trace = t.folder() .. "/new folder/trace.json"
local result = t.cgame { "bench", game, "--headless", "--steps", 20, "--json", "--trace", trace }

local function check_rows(checks)
  check_json(t.succeeds(result), [[
    local rows, parts, total = {}, {}, 0
    for _, row in ipairs(data[1].profile) do
      rows[row.name], total = row, total + row.ms
      for _, part in ipairs(row.parts) do parts[row.name .. "." .. part.name] = part end
    end
  ]] .. checks)
end

t.test("time goes to the kind or system that spends it", function()
  check_rows [[
    for _, name in ipairs { "slow.late_update", "ticker.timer", "mind.think" } do
      assert(parts[name].update_ms >= 2 and parts[name].draw_ms == 0 and parts[name].calls == 1, name)
    end
    assert(parts["painter.draw"].draw_ms >= 2 and rows.painter.update_ms == 0)
    assert(parts["broken.init"].calls == 1)
    assert(total <= data[1].mean_ms * 1.0001, "no time is counted twice")
    for index = 2, #data[1].profile do assert(data[1].profile[index].ms <= data[1].profile[index - 1].ms) end]]
end)

t.test("C kinds and systems have rows", function()
  check_rows [[
    assert(rows.sprite.language == "C" and rows.sprite.instances == 200 and rows.sprite.draw_ms > 0)
    assert(rows.particles.instances == 1 and rows.particles.update_ms > 0 and rows.particles.draw_ms > 0)
    assert(rows.physics.language == "C" and rows.physics.instances == nil and rows.physics.update_ms > 0)
    assert(rows.transform.instances == 203 and rows.clean.language == "Lua" and rows.clean.instances == 200)
    assert(rows.tilemap == nil)]]
end)

t.test("bytes go to the kind that allocates them", function()
  check_rows [[
    assert(rows.hoarder.bytes >= 10000 and rows.hoarder.bytes < 25000, rows.hoarder.bytes)
    assert(rows.closer.bytes >= 200 * 40 and rows.clean.bytes < 500, rows.clean.bytes)]]
end)

t.test("the table names the lines that fall out of the JIT", function()
  local out = t.succeeds(t.cgame { "bench", game, "--headless", "--steps", 5, "--profile" })
  t.contains(out, "kind or system", "\nsprite ", "components/closer.lua:2: makes a closure (in closer)",
    "components/replacer.lua:3: calls string.gsub, which is not compiled (in replacer)")
  assert(not out:find("clean.lua", 1, true), out)
  check_rows [[assert(rows.closer.jit[1].file == "components/closer.lua" and rows.closer.jit[1].line == 2)]]
end)

t.test("a tail call to a built-in is named, if LuaJIT gives up on it before or after the profiler starts", function()
  local function profile(entry, expression)
    local folder = t.folder {
      ["conf.lua"] = GAME["conf.lua"],
      ["clamp.lua"] = ("\nreturn function(x)\n  return %s\nend"):format(expression),
      ["components/mover.lua"] = [[
        local clamp = require("clamp")
        function component.update(component) component.x = clamp(7) end]],
      ["main.lua"] = ([[
        local clamp = require("clamp")
        local function slow() for i = 1, 100000 do clamp(i) end end
        jit.off(slow)
        function component.%s(component, block)
          if not block.children[1] then
            slow()
            for _ = 1, 500 do block:spawn { mover = true } end
          end
        end]]):format(entry),
    }
    return t.succeeds(t.cgame { "bench", folder, "--headless", "--steps", 5, "--profile" })
  end
  for _, entry in ipairs { "init", "update" } do
    local out = profile(entry, "math.min(x, 5)")
    t.contains(out, "clamp.lua:2: defines a function that ends in a tail call to a built-in")
    t.lacks(out, "first turn", "the JIT is off")
    t.lacks(profile(entry, "(math.min(x, 5))"), "tail call")
  end
end)

t.test("the trace has properly nested spans for each step and frame", function()
  check_json(shell.read(trace), [[
    local spans, counts, open = {}, {}, {}
    for _, event in ipairs(data.traceEvents) do
      spans[#spans + 1] = event.ph == "X" and event or nil
      counts[event.name] = (counts[event.name] or 0) + 1
    end
    for _, name in ipairs { "engine.step", "engine.frame", "clean.update", "painter.draw", "particles.draw" } do
      assert(counts[name] == 20, name)
    end
    table.sort(spans, function(a, b) return a.ts < b.ts or (a.ts == b.ts and a.dur > b.dur) end)
    for _, span in ipairs(spans) do
      while open[1] and open[#open] <= span.ts + 0.01 do table.remove(open) end
      assert(span.dur >= 0 and (not open[1] or span.ts + span.dur <= open[#open] + 0.01), span.name)
      open[#open + 1] = span.ts + span.dur
    end]])
end)

t.test("it works without the JIT, and on a game that quits at once", function()
  local brief = t.folder { ["main.lua"] = "function component.update() cs.game.quit() end" }
  t.contains(t.succeeds(t.cgame { "bench", brief, "--headless", "--profile", "--no-jit" }), "\nmain ")
end)

t.test("a trace needs one game and a place to go", function()
  t.fails_with(2, t.cgame { "bench", game, game, "--trace", trace }, "one game")
  local empty = t.folder { ["main.lua"] = "" }
  t.fails(t.cgame { "bench", empty, "--headless", "--steps", 1, "--trace", trace .. "/x" }, trace)
end)
