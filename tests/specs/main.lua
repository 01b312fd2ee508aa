-- Runs the spec that the first argument names, inside the engine.
function component.init(component, block)
  require("spec." .. cg.args[1])
  block:spawn { pause_mode = "run", runner = {} }
end
