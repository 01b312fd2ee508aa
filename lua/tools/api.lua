-- cgame api [--json | --stubs]
local host = require("host")
local options = require("tools.options")

local api = {}

api.options = { ["--json"] = "flag", ["--stubs"] = "flag" }

---@param parsed Options
---@return integer status
function api.main(parsed)
  if parsed[1] or parsed.json and parsed.stubs then
    options.reject("api takes only --json or --stubs")
  elseif parsed.json then
    print(assert(host.json_encode(require("tools.api.model").sections, true)))
  else
    io.stdout:write(require(parsed.stubs and "tools.api.stubs" or "tools.api.reference"))
  end
  return 0
end

return api
