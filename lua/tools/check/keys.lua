-- Finds a key event's argument compared with a name that no key has, as in `key == "esc"`.
local control_names = require("core.control_names")
local findings = require("tools.check.findings")
local infer = require("tools.check.infer")
local values = require("tools.check.values")

local keys = {}

---@param key Syntax
---@param name Syntax
local function check_comparison(key, name)
  local value, text = infer.of(key)[1], values.only_constant(infer.of(name))
  local complaint = value.type == "key" and type(text) == "string" and control_names.complain(value.name, text)
  if complaint then
    findings.add(name, complaint)
  end
end

---@param file CheckedFile
function keys.check(file)
  for _, node in ipairs(file.nodes.operation) do
    if node.operator == "==" or node.operator == "~=" then
      check_comparison(node.left, node.right)
      check_comparison(node.right, node.left)
    end
  end
end

return keys
