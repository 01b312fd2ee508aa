-- Writes its collision events in the list that `watch` gives it, and passes them to `hooks`.
component.props = { hooks = {} }

function component.watch(component, log)
  component.log = log
end

local function record(component, sign, other)
  if component.log then
    table.insert(component.log, ("%s%s%s"):format(component.block.name, sign, other.name))
  end
end

function component.on_collide(component, block, parent, other, contact)
  record(component, "+", other)
  component.contact = contact
  if component.hooks.on_collide then
    component.hooks.on_collide(block, other, contact)
  end
end

function component.on_separate(component, block, parent, other)
  record(component, "-", other)
  if component.hooks.on_separate then
    component.hooks.on_separate(block, other)
  end
end
