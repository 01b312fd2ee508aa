-- Writes down what its block's animation does.
component.props = { log = {}, hooks = {} }

for _, news in ipairs { "frame", "event", "loop", "end" } do
  component["on_animation_" .. news] = function(component, block, parent, first)
    table.insert(component.log, news == "frame" and first or news .. " " .. tostring(first))
    if component.hooks[news] then
      component.hooks[news](block)
    end
  end
end
