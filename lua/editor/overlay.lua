-- All that the editor shows: the panels round the game, and what it draws over the view.
local actions = require("editor.actions")
local desk = require("editor.desk")
local drawer = require("editor.panels.drawer")
local ffi = require("ffi")
local handles = require("editor.handles")
local inspector = require("editor.panels.inspector")
local menus = require("systems.ui.menus")
local meter = require("editor.panels.meter")
local mouse = require("editor.mouse")
local native = require("core.native")
local paint = require("systems.ui.paint")
local profile = require("editor.panels.profile")
local session = require("editor.session")
local status = require("editor.panels.status")
local toolbar = require("editor.panels.toolbar")
local tree = require("editor.panels.tree")
local view = require("editor.view")

local overlay = {}

---With no input, the panels catch up with the game once in this many frames.
local FRAMES_TO_REFRESH = 6

local frames_waited = 0

---Call before each frame.
function overlay.update()
  profile.follow()
  for _, panel in ipairs { toolbar, tree, inspector, drawer } do
    panel.menu.visible = session.is_open
  end
  meter.menu.visible = session.shows_meter and not session.is_open
  frames_waited = frames_waited + 1
  if session.is_open and (session.is_stale or frames_waited >= FRAMES_TO_REFRESH) then
    local width, height = desk.get_size()
    local left, top, right, bottom = desk.get_margins()
    local floor = height - desk.STATUS_HEIGHT
    toolbar.update(0, 0, width + 1, top)
    tree.update(0, top, left, floor - top)
    inspector.update(width - right + 1, top, right, floor - top)
    drawer.update(left, height - bottom + 1, width - left - right + 1, floor - height + bottom - 1)
    session.is_stale, frames_waited = false, 0
  end
  menus.settle(desk)
end

local function draw_over_view()
  local left, top, width, height = view.get_rect()
  local map, seen = view.get_map(), ffi.new("Box", left, top, left + width, top + height)
  paint.clip(left, top, width, height)
  if session.is_editing() then
    view.draw_guides()
    native.sketch_markers(actions.get_top()[0], map, seen)
  end
  if session.shows_physics then
    native.sketch_physics(map, seen)
  end
  handles.draw()
  mouse.draw()
  paint.unclip()
end

function overlay.draw()
  session.systems.draw.set_line_style("smooth")
  if session.is_open then
    draw_over_view()
    status.draw()
  end
  menus.draw(desk)
end

return overlay
