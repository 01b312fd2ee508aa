-- Calls the function of the same name in `hooks` from each of its entry functions.
component.props = { hooks = {}, label = "", draw_layer = 0 }

for _, entry in ipairs { "init", "update", "late_update", "draw", "draw_screen", "on_destroy" } do
  component[entry] = function(component, ...)
    if component.hooks[entry] then
      return component.hooks[entry](component, ...)
    end
  end
end

function component.get_global()
  return component
end

function component.ping(component, log, word)
  log[#log + 1] = "probe " .. word
end
