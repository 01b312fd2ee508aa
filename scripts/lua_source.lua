-- Returns the function that writes plain data as Lua source, the same on every run.

---@param value any
---@return string
local function serialize(value)
  if type(value) ~= "table" then
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
  end
  local items, fields = {}, {}
  for key, item in pairs(value) do
    if type(key) == "number" then
      items[key] = serialize(item)
    else
      fields[#fields + 1] = ("[%q] = %s"):format(key, serialize(item))
    end
  end
  table.sort(fields)
  return "{" .. table.concat(#items > 0 and items or fields, ",\n") .. "}"
end

return serialize
