-- The open menus, bottom first: their lifetimes, their places on the screen and their drawing.
local containers = require("systems.ui.containers")
local drawing = require("core.drawing")
local errors = require("core.errors")
local ffi = require("ffi")
local focus = require("systems.ui.focus")
local hooks = require("core.hooks")
local native = require("core.native")
local owners = require("systems.timer.owners")
local paint = require("systems.ui.paint")
local state = require("core.state")
local tables = require("core.tables")
local theme = require("systems.ui.theme")
local widget = require("systems.ui.widget")
local world = require("core.world")

local menus = {}

---Menus that share a screen, a mouse and a keyboard.
---@class Desk
---@field stack Node[]
---@field get_size fun(): number, number
---@field get_mouse fun(): number, number
---@field is_key_down fun(key: string): boolean
---@field typing Node? the text field that the keys go to
---@field hovered Node?
---@field held Node? by the mouse
---@field holds_bar boolean? whether that is by its scroll bar
---@field consumed table<integer, boolean?> the mouse buttons whose press was consumed, and so whose release is

---The game's. Tools have one of their own.
---@type any
menus.desk = { stack = {}, consumed = {} }

---@type Node[]
local stack = menus.desk.stack

---Among the scripts' `draw_screen`.
local DRAW_LAYER = 1e9

local MENU_LIMIT = 1000

local ACTIVE = ffi.C.BLOCK_FLAG_ACTIVE

---Whether it was a menu that paused the game.
local has_paused = false

---@return number width
---@return number height
function menus.desk.get_size()
  local viewport = native.window_viewport()
  return viewport.width, viewport.height
end

---Brings a menu's layout and focus up to date.
---@param menu Node
function menus.refresh(menu)
  local width, height = menu.desk.get_size()
  local is_stale = not menu.is_measured or menu.theme_version ~= theme.version
    or menu.screen_width ~= width or menu.screen_height ~= height
  if is_stale then
    menu.style = theme.style(menu.theme)
    containers.measure(menu, menu.style, math.min(menu.width, width))
    menu.h = math.min(menu.h, height)
    menu.is_measured, menu.theme_version, menu.screen_width, menu.screen_height = true, theme.version, width, height
    focus.repair(menu)
  end
  local anchor = containers.ANCHORS[menu.anchor]
  containers.place(menu, math.floor((width - menu.w) * anchor[1] + menu.offset_x),
    math.floor((height - menu.h) * anchor[2] + menu.offset_y))
end

---@param menu Node
---@return boolean
local function is_shown(menu)
  return menu.visible and (not menu.id or native.block_has_flag(menu.id, world.FLAG.SHOWN))
end

---@param menu Node
---@return boolean
function menus.takes_input(menu)
  return menu.is_open and is_shown(menu) and (not menu.id or native.block_has_flag(menu.id, ACTIVE))
end

local function follow_pauses()
  local wants_pause = false
  for _, menu in ipairs(stack) do
    wants_pause = wants_pause or menu.pauses
  end
  if wants_pause and not state.is_paused then
    has_paused = true
    state.set_paused(true)
  elseif has_paused and not wants_pause then
    has_paused = false
    state.set_paused(false)
  end
end

---@param menu Node
function menus.close(menu)
  if menu.is_open then
    menu.is_open = false
    table.remove(menu.desk.stack, tables.indices(menu.desk.stack)[menu])
    if menu.desk == menus.desk then
      follow_pauses()
    end
    widget.notify(menu, "on_close", menu.handle)
  end
end

---Takes the game's menus away for a while.
---@return fun() restore puts them back, in place of any that were opened since
function menus.set_aside()
  local earlier, had_paused = { unpack(stack) }, has_paused

  local function replace(replacements)
    for index = #stack, 1, -1 do
      stack[index].is_open, stack[index] = false, nil
    end
    for _, menu in ipairs(replacements) do
      menus.put(menu, menus.desk)
    end
  end

  replace {}
  has_paused = false
  return function()
    replace(earlier)
    has_paused = had_paused
  end
end

---Closes the menus whose owner has gone, and a keyboard whose field has.
function menus.close_orphans()
  for index = #stack, 1, -1 do
    local menu = stack[index]
    if menu and (not menu.is_owner_alive() or (menu.serves and not widget.menu_of(menu.serves))) then
      menus.close(menu)
    end
  end
end

---Brings all menus up to date.
---@param desk Desk? by default the game's
---@return Node? menu the one that keys and gamepads work
function menus.settle(desk)
  desk = desk or menus.desk
  if desk == menus.desk then
    menus.close_orphans()
  end
  local keyed, typing = nil, desk.typing
  for index = #desk.stack, 1, -1 do
    local menu = desk.stack[index]
    if is_shown(menu) then
      menus.refresh(menu)
    end
    menu.has_keys = not keyed and menus.takes_input(menu) and (menu.modal or menu.focused ~= nil)
    keyed = menu.has_keys and menu or keyed
  end
  local field = keyed and keyed.focused and keyed.focused.class.set_typing and keyed.focused or nil
  if field ~= typing then
    desk.typing = field
    if typing then
      typing.class.set_typing(typing, false)
    end
    if field then
      field.class.set_typing(field, true)
    end
  end
  return keyed
end

---Moves the focus as the player does.
---@param menu Node
---@param node Node
function menus.move_focus(menu, node)
  if node ~= menu.focused then
    focus.set(menu, node)
    widget.notify(menu, "on_focus", node.handle)
  end
end

---@param desk Desk settled
function menus.draw(desk)
  for _, menu in ipairs(desk.stack) do
    if is_shown(menu) and menu.is_measured then
      if menu.modal then
        paint.box(menu.style.shade, 0, 0, menu.screen_width, menu.screen_height, 0)
      end
      menu.class.draw(menu, menu.style)
    end
  end
end

local function draw_all()
  menus.settle()
  menus.draw(menus.desk)
end

local has_started = false

local function start()
  has_started = true
  hooks.add("end_step", function()
    menus.close_orphans()
    follow_pauses()
  end)
  -- To the frame, the menus are one more script on the root.
  ---@type table
  local kind = {
    name = "ui", run_order = math.huge, environment = {}, entries = { draw_screen = draw_all },
    instances = { [world.ROOT] = { draw_layer = DRAW_LAYER } },
  }
  drawing.enlist(kind, world.ROOT)
end

---@param menu Node
---@param desk Desk
function menus.put(menu, desk)
  desk.stack[#desk.stack + 1], menu.desk, menu.is_open = menu, desk, true
end

---@param owner any
---@param definition any
---@return Node
function menus.open(owner, definition)
  local id, kind = owners.locate(owner, "cs.ui.open")
  if #stack >= MENU_LIMIT then
    errors.raise("cs.ui.open: this is past the limit of %d menus; open one once, not in every step", MENU_LIMIT)
  end
  local menu, block = widget.new(containers.menu, definition), world.blocks[id]
  menu.owner, menu.id, menu.opened_at = owner, id, state.step_count
  function menu.is_owner_alive()
    return world.blocks[id] == block and world.is_alive(id)
      and (rawequal(owner, block) or rawequal(kind.instances[id], owner))
  end
  widget.check_actions(menu, menu)
  if not has_started then
    start()
  end
  menus.put(menu, menus.desk)
  follow_pauses()
  return menu
end

return menus
