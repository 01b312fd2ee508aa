component.run_order = -1
component.props = { on_update = cg.prop { type = "function" } }

function component.update(component)
  if component.on_update then
    component.on_update()
  end
end

function component.ping(component, log, word)
  log[#log + 1] = "early " .. word
end
