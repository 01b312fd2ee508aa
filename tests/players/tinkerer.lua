-- Works the level editor at random, then checks what must hold whatever was done.
local hands = require("players.hands")
local maker = require("players.maker")
local t = require("expect")

local KEYS = {
  "n", "shift+n", "ctrl+d", "delete", "ctrl+z", "ctrl+z", "ctrl+y", "ctrl+a", "escape", "pageup", "pagedown", "left",
  "ctrl+up", "g", "f", "f8",
}

local TEXTS = {
  "", "0", "-1", "2", "0.3", "1e9", "1e300", "1, 2", "{}", "'a'", "#ff8000", "true", "box", "lid", "/level/box",
  "/level/box/lid", "/level", "/", "{ {}, a = cg.vec2(1, 2) }", "é\"\\",
}

local function pick(list)
  return list[math.random(#list)]
end

local function pick_point()
  local children = components.level.children
  if children[1] and math.random() < 0.7 then
    local x, y = pick(children).transform:get_world_position()
    return x + pick { 0, 0, 32 }, y - pick { 0, 0, 32, 48 }
  end
  return math.random(640), math.random(480)
end

local function pick_control()
  local names, widget = {}, maker.engine("systems.ui.widget")
  for _, node in ipairs(widget.flatten(widget.node_of(maker.find("properties"), "pick"))) do
    names[#names + 1] = (node.name or ""):find("%.") and node.name or nil
  end
  return names[1] and pick(names)
end

local function is_in_view(x, y)
  local left, top, width, height = maker.engine("editor.view").get_rect()
  x, y = maker.to_window(x, y)
  return x > left and x < left + width and y > top and y < top + height
end

local function use_mouse()
  local x, y = pick_point()
  local to_x, to_y = pick_point()
  if not is_in_view(x, y) or not is_in_view(to_x, to_y) then
    maker.click_row(math.random(4))
  elseif math.random() < 0.5 then
    maker.click(x, y, math.random(2))
  else
    maker.drag(x, y, to_x, to_y)
  end
end

local function use_control()
  local name = pick_control()
  if name then
    maker.push(name)
    if maker.engine("editor.desk").typing then
      maker.enter(pick(TEXTS))
    end
  end
end

local MOVES = {
  use_mouse, use_mouse, use_mouse, use_control, use_control, use_control,
  function() maker.press(pick(KEYS)) end,
  function() maker.press(pick(KEYS)) end,
  function() maker.place("crate", math.random(640), math.random(480)) end,
  function()
    if maker.selected() then
      maker.push("add_component")
      maker.enter(pick { "spinner", "body", "joint", "sprite", "collider", "camera", "particles" })
    end
  end,
  function() maker.press("f5", "f5") end,
}

return function(seed, count)
  local session, text = maker.engine("editor.session"), maker.engine("editor.level.text")
  local function spell_level()
    return text.file(session.level.json)
  end
  local function spell_blocks()
    return text.file { block = maker.engine("editor.level.capture").tree(components.level) }
  end

  math.randomseed(seed)
  local first = spell_level()
  for _ = 1, count do
    pick(MOVES)()
    while maker.engine("editor.desk").has_dialog() do
      maker.press("escape")
    end
    assert(session.is_editing() and not (maker.last_message() or ""):find("attempt to"), maker.last_message())
  end
  maker.click_row(1)
  local last, shown, edits = spell_level(), spell_blocks(), #session.level.history.done
  assert(edits > count / 10, edits)
  for _, way in ipairs { { "ctrl+z", first }, { "ctrl+y", last } } do
    for _ = 1, edits do
      maker.press(way[1])
    end
    t.equal(spell_level(), way[2])
  end
  t.equal(spell_blocks(), shown)
  maker.press("ctrl+s", "ctrl+o")
  maker.enter("yard")
  hands.wait()
  t.equal(spell_blocks(), shown)
end
