-- Adds each of the named events to a log, as one line.
component.props = { names = {}, log = {}, consumes = false }

for _, name in ipairs {
  "focus", "keypressed", "keyreleased", "mousereleased", "touchreleased", "gamepadpressed", "gamepadreleased",
  "gamepadaxis",
} do
  component["on_" .. name] = function(component, block, parent, ...)
    if not (" " .. table.concat(component.names, " ") .. " "):find(" " .. name .. " ") then
      return false
    end
    local words = { name }
    for index, value in ipairs { ... } do
      words[index + 1] = tostring(value)
    end
    table.insert(component.log, table.concat(words, " "))
    return component.consumes
  end
end
