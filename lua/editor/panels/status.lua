-- The line at the bottom: what is under the pointer, the last message, or what the user can do.
local desk = require("editor.desk")
local native = require("core.native")
local paint = require("systems.ui.paint")
local session = require("editor.session")
local view = require("editor.view")

local status = {}

local NOTICE_SECONDS = 6

local STYLE = { font = desk.font, line_height = math.ceil(desk.font:get_height()), row_height = desk.STATUS_HEIGHT }

local EDITING = "Drag to move or to select.  Right-drag pans, and the wheel zooms.  P places a prefab, and F5 plays."
local PAUSED = "Paused.  Click or drag a block.  Right-drag pans, and the wheel zooms.  F7 steps, and F6 goes on."
local RUNNING = "Ctrl+click picks a block.  F6 pauses, F2 edits the level, and F1 closes this."

---@return string text
---@return Tone tone
local function choose_text()
  local notice = session.notice
  if session.picker then
    return session.picker.hint .. "  Escape cancels.", "accent"
  elseif notice and native.clock_now() - notice.time < NOTICE_SECONDS then
    return notice.text, notice.tone
  elseif desk.hovered and desk.hovered.hint then
    return desk.hovered.hint, "text"
  end
  return session.is_editing() and EDITING or session.is_paused and PAUSED or RUNNING, "muted"
end

function status.draw()
  local width, height = desk.get_size()
  local middle, text, tone = height - desk.STATUS_HEIGHT / 2, choose_text()
  local x, y = view.to_world(desk.get_mouse())
  local place = ("%.0f, %.0f    %.0f%%"):format(x, y, view.get_zoom() * 100)
  local inner = width - 2 * desk.MARGIN
  paint.box(desk.colors.well, 0, height - desk.STATUS_HEIGHT, width, desk.STATUS_HEIGHT, 0)
  paint.line(STYLE, desk.colors[tone], text, desk.MARGIN, middle, inner - desk.font:get_width(place) - desk.MARGIN, 0)
  paint.line(STYLE, desk.colors.muted, place, desk.MARGIN, middle, inner, 1)
end

return status
