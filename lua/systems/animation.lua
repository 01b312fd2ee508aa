-- Gives an animation its sprite, and tells scripts what their animations did.
local dispatch = require("core.dispatch")
local entries = require("core.entries")
local errors = require("core.errors")
local hooks = require("core.hooks")
local kinds = require("core.kinds")
local native = require("core.native")
local world = require("core.world")

---That of the C kind's update.
local RUN_ORDER = 50

---The values of AnimationNews.
local FRAME, EVENT, LOOP, END = 1, 2, 4, 8

local ENTRIES = {
  [FRAME] = "on_animation_frame", [EVENT] = "on_animation_event",
  [LOOP] = "on_animation_loop", [END] = "on_animation_end",
}

local NEWS = { FRAME, EVENT, LOOP, END }

local function listen()
  local wanted = 0
  for _, news in ipairs(NEWS) do
    wanted = wanted + (dispatch.is_wanted(ENTRIES[news]) and news or 0)
  end
  native.news_reset(wanted)
end

local function tell_scripts()
  local notices = native.news_list()
  for index = 0, native.news_count() - 1 do
    local notice = notices[index]
    local id, news, clip = notice.block, notice.news, native.string(notice.clip)
    if news == FRAME then
      dispatch.notify(id, ENTRIES[news], notice.frame, clip)
    elseif news == EVENT then
      dispatch.notify(id, ENTRIES[news], native.string(notice.event), clip)
    else
      dispatch.notify(id, ENTRIES[news], clip)
    end
  end
end

return function()
  local kind = kinds.by_name.animation
  for _, news in ipairs(NEWS) do
    ---@api entry.on_animation_frame fun(frame: integer, clip: string?) # A frame of the block's animation begins.
    ---@api entry.on_animation_event fun(name: string, clip: string?) # A frame with an event begins.
    ---@api entry.on_animation_loop fun(clip: string?) # A clip with no end begins another round.
    ---@api entry.on_animation_end fun(clip: string?) # A clip ends.
    entries.add(ENTRIES[news])
  end

  function kind.on_first_use()
    hooks.add("systems", listen, RUN_ORDER - 0.5)
    hooks.add("systems", tell_scripts, RUN_ORDER + 0.5)
  end

  function kind.start(id)
    local block = world.blocks[id]
    if not getmetatable(block).has[kinds.by_name.sprite] then
      block:add("sprite")
    end
    errors.check(native.animation_show((kind.locate(block, "animation"))))
  end
end
