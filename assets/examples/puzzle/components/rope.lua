-- Hangs a body from this block by a rope joint. What shows is a chain of light bodies on springs.
component.props = {
  to = cg.prop { type = "block", doc = "What hangs on it." },
  end_offset = cg.prop { default = cg.vec2(0, 0), doc = "Where on that it is tied." },
}

component.draw_layer = 1

local LINK_LENGTH = 28

---How near the pointer must pass.
local REACH = 9

---@return any point in the rope's own space
function component.find_end(component)
  return cg.vec2(component.block.transform:to_local(component.to.transform:to_world(component.end_offset:unpack())))
end

function component.init(component, block)
  local finish = component:find_end()
  local count = math.ceil(finish:length() / LINK_LENGTH)
  local links = { block }
  for number = 1, count do
    links[number + 1] = block:spawn {
      transform = { x = finish.x * number / count, y = finish.y * number / count },
      body = { mass = 0.005, fixed_rotation = true, gravity_scale = 0.3, damping = 2 },
      joint = { type = "spring", other = links[number], length = 0.7 * finish:length() / count, damping = 0.03 },
    }
  end
  links[#links]:spawn { joint = { type = "pivot", other = component.to } }
  block:add("joint", { type = "rope", other = component.to, other_anchor = component.end_offset, collide = true })
  component.links, component.opacity = links, 1
end

local function distance_to_segment(point, from, to)
  local along = to - from
  local share = math.min(math.max((point - from):dot(along) / math.max(along:dot(along), 1e-9), 0), 1)
  return point:distance(from + along * share)
end

---Cuts it if a stroke comes near.
function component.cut_across(component, from, to)
  local links = component.links
  for index = 2, component.is_cut and 0 or #links do
    local start = cg.vec2(links[index - 1].transform:get_world_position())
    local finish = cg.vec2(links[index].transform:get_world_position())
    for share = 0, 1, 0.25 do
      local point = start:lerp(finish, share)
      if distance_to_segment(point, from, to) <= REACH then
        return component:cut(links[index], point)
      end
    end
  end
end

function component.cut(component, link, point)
  link:remove("joint")
  component.block:remove("joint")
  component.is_cut = true
  cs.audio.play("sounds/snip.ogg", { pitch = 0.9 + math.random() * 0.2 })
  components.orchard.chips.particles:emit(5, point:unpack())
  cs.tween.to(component, 0.5, { opacity = 0 }, "quad_in", { on_end = "drop_links" })
end

function component.drop_links(component)
  for index = 2, #component.links do
    component.links[index]:destroy()
  end
  component.links = {}
end

local function draw_piece(x1, y1, x2, y2, opacity)
  cs.draw.set_color(0.42, 0.25, 0.15, opacity)
  cs.draw.set_line_width(6)
  cs.draw.line(x1, y1, x2, y2)
  cs.draw.set_color(0.93, 0.78, 0.5, opacity)
  cs.draw.set_line_width(3)
  cs.draw.line(x1, y1, x2, y2)
end

function component.draw(component)
  -- In the editor, `init` has not run.
  if component.to and not component.links then
    local finish = component:find_end()
    return draw_piece(0, 0, finish.x, finish.y, 1)
  end
  local x, y = 0, 0
  for index = 2, #(component.links or {}) do
    local link = component.links[index]
    if link.joint then
      draw_piece(x, y, link.transform.x, link.transform.y, component.opacity)
    end
    x, y = link.transform:get_position()
  end
end
