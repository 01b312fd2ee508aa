local hooks = require("core.hooks")
local kinds = require("core.kinds")
local native = require("core.native")

---After other systems' own work at the end of a step, which may still move a target.
local ORDER = 1000

return function()
  function kinds.by_name.camera.on_first_use()
    hooks.add("end_step", native.camera_end_step, ORDER)
  end
end
