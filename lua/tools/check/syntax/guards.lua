-- Notes what a file's conditions look at. After `if mode == "none" then return end`, a later use of `mode` may not see
-- every value that it is given, so nothing is concluded from those.
local guards = {}

local PARTS = { "object", "key", "callee", "left", "right" }

---@param node Syntax
---@param pending Syntax[]
local function note_variable(node, pending)
  local variable = node.variable --[[@as Variable]]
  variable.is_tested = variable.is_tested or node.use ~= "index"
  variable.peers.are_inspected = true
  local origin = variable.value
  if origin and origin.tag ~= "table" then
    pending[#pending + 1] = origin
  end
end

---Call once a condition has been read.
---@param condition Syntax
function guards.note(condition)
  local pending, tested_names = { condition }, condition.file.tested_names
  condition.use = "test"
  while pending[1] do
    local node = table.remove(pending)
    if not node.is_in_condition then
      node.is_in_condition = true
      if node.variable then
        note_variable(node, pending)
      elseif node.use ~= "index" and (node.name or node.tag == "index") then
        tested_names[node.name or node.key.value or false] = true
      end
      for _, part in ipairs(PARTS) do
        pending[#pending + 1] = node[part]
      end
      for _, argument in ipairs(node.arguments or {}) do
        pending[#pending + 1] = argument
      end
    end
  end
end

---Call for each name and index as it is read, to keep what the conditions before it have looked at.
---@param node Syntax
function guards.stamp(node)
  local variable = node.variable
  if variable then
    node.is_guarded, node.has_guarded_peers = variable.is_tested, variable.peers.are_inspected
  else
    node.is_guarded = node.file.tested_names[node.name or node.key.value or true]
  end
end

return guards
