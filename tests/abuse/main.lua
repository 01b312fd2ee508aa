-- Calls everything public with bad values, and steps and draws after each call that is accepted.
-- Prints a line for each complaint. tests/lib/abuse.lua sets up its folder.
--   list                        prints the groups of calls
--   sweep GROUP STRIDE FIRST    puts each value in each place of each call: every STRIDEth such try, from the FIRST
--   storm SEED ROUNDS           piles up calls with several extreme values in one world
local calls = require("calls")
local guard = require("guard")
local values = require("values")
local world = require("world")

local STEPS_AFTER = 2
local STORM_CALLS = 40

local function wait_for_step()
  while coroutine.yield() ~= "update" do
  end
end

-- Returns whether the call was accepted, and its error if it was not.
local function try(source, note)
  guard.begin(note .. " " .. source)
  local chunk = setfenv(assert(loadstring(source, "=call")), world.names)
  if source:find("cs.draw.", 1, true) then
    while coroutine.yield() ~= "draw" do
    end
  end
  local ok, message = pcall(chunk)
  local own_words = not ok and tostring(message):gsub("^call:1: table index is", "call:1: ")
  -- To spare each method a slower check, LuaJIT itself refuses a 64-bit number as a C component.
  if own_words and not source:find("translate((1LL)", 1, true)
    and (guard.is_accident(own_words) or not own_words:find("^call:1: ")) then
    print(("%s -> %s"):format(source, own_words:sub(1, 200):gsub("\n", " ")))
  end
  return ok, message
end

local function fill(source, place, value)
  return ("%s(%s)%s"):format(source:sub(1, place[1] - 1), value, source:sub(place[2] + 1))
end

-- Errors say which choices there are.
local function choices_in(message)
  local choices = {}
  for choice in (tostring(message):match('must be one of (".-"), not') or ""):gmatch('%b""') do
    choices[#choices + 1] = choice
  end
  return choices
end

-- A call that is refused whatever its values tests only the first check, so it needs an example.
local function sweep_call(source, run)
  local is_reached, refusal = run(source, true)
  for _, place in ipairs(calls.find_places(source)) do
    local _, message = try(fill(source, place, '"nonsense"'), 0)
    for _, list in ipairs { values.all, choices_in(message) } do
      for _, value in ipairs(list) do
        is_reached = run(fill(source, place, value)) or is_reached
      end
    end
  end
  if not is_reached and not source:find("DESTROYED") and not refusal:find("read-only", 1, true) then
    print(("never accepted: %s -> %s"):format(source, refusal))
  end
end

local function sweep(chosen, stride, first)
  local count = 0
  local function run(source, is_good)
    count = count + 1
    if count < tonumber(first) or (count % tonumber(stride) ~= 0 and not is_good) then
      return true
    end
    local ok, message = try(source, count)
    if ok or source:find("DYING") then
      for _ = 1, STEPS_AFTER do
        wait_for_step()
      end
      world.renew()
    end
    return ok, message
  end
  for _, group in ipairs(chosen == "all" and calls.groups() or { chosen }) do
    for _, source in ipairs(calls.of(group)) do
      sweep_call(source, run)
    end
  end
  print("tries: " .. count)
end

local function pick(list)
  return list[math.random(#list)]
end

local function make_extreme(source, round)
  for _ = 1, math.random(0, 3) do
    local place = pick(calls.find_places(source))
    local old = place and source:sub(unpack(place)) or ""
    if tonumber(old) then
      source = fill(source, place, math.random(3) == 1 and math.random(-20, 20) or pick(values.numbers))
    elseif old:find('^"') then
      source = fill(source, place, pick(choices_in(select(2, try(fill(source, place, '"?"'), round)))) or old)
    elseif old ~= "" and math.random(4) == 1 then
      source = fill(source, place, pick(values.all))
    end
  end
  return source
end

local function storm(seed, rounds)
  local groups = {}
  for _, group in ipairs(calls.groups()) do
    local list = calls.of(group)
    groups[#groups + 1] = #list > 0 and list or nil
  end
  math.randomseed(tonumber(seed))
  for round = 1, tonumber(rounds) do
    local chosen = { pick(groups), pick(groups), calls.of(pick { "transform", "collider", "body", "draw" }) }
    for _ = 1, STORM_CALLS do
      -- An earlier call may have removed what this one's own source looks up.
      local source = world.is_whole() and make_extreme(pick(pick(chosen)), round)
      if world.is_whole() and try(source, round) and math.random(3) == 1 then
        wait_for_step()
      end
    end
    collectgarbage()
    wait_for_step()
    try("components:spawn(cs.save.decode(cs.save.encode(STAGE))):destroy()", round)
    wait_for_step()
    world.renew()
  end
end

local MODES = {
  sweep = sweep,
  storm = storm,
  list = function()
    print(table.concat(calls.groups(), "\n"))
  end,
}

local is_done = false
io.stdout:setvbuf("line")

local resume = coroutine.wrap(function()
  world.prepare()
  wait_for_step()
  world.renew()
  MODES[cg.args[1]](unpack(cg.args, 2))
  is_done = true
  cs.game.quit(0)
end)

function component.init(component, block)
  block.pause_mode = "run"
end

function component.update()
  if not is_done then
    resume("update")
  end
end

function component.draw_screen()
  if not is_done then
    resume("draw")
  end
end

function component.on_quit()
  return not is_done
end
