-- Writes the C that runtime/host/direct.h describes.
local NUMBERS = { double = true, int = true, Self = true, Block = true }
local RESULTS = {
  void = "%s;\n    lua_pushnil(lua);",
  double = "lua_pushnumber(lua, %s);",
  int = "lua_pushnumber(lua, %s);",
  bool = "lua_pushboolean(lua, %s);",
  Status = "lua_pushboolean(lua, %s);",
}

---@param name string
---@param public table
---@return string? source nil if it has other types
local function wrap(name, public)
  local before, arguments, after, input_count = {}, {}, {}, 0
  for index, parameter in ipairs(public.parameters) do
    if parameter.type == "double *" then
      before[#before + 1] = ("    double output_%d = 0;\n"):format(index)
      arguments[index] = "&output_" .. index
      after[#after + 1] = ("    lua_pushnumber(lua, output_%d);\n"):format(index)
    elseif NUMBERS[parameter.type] then
      input_count = input_count + 1
      arguments[index] = ("(%s)lua_tonumber(lua, %d)"):format(parameter.type, input_count)
    else
      return nil
    end
  end
  local result = RESULTS[public.returns]
  return result and ("static int direct_%s(lua_State *lua) {\n%s    %s\n%s    return %d;\n}\n"):format(name,
    table.concat(before), result:format(("%s(%s)"):format(name, table.concat(arguments, ", "))), table.concat(after),
    1 + #after)
end

---@param declarations table[] the functions of generated/api.lua
---@return string source
return function(declarations)
  local wrappers, entries = {}, {}
  for _, declaration in ipairs(declarations) do
    local wrapper = declaration.public and wrap(declaration.name, declaration.public)
    wrappers[#wrappers + 1] = wrapper
    entries[#entries + 1] = wrapper and ('{"%s", direct_%s},\n'):format(declaration.name, declaration.name)
  end
  return ("%s\nconst luaL_Reg direct_functions[] = {\n%s{NULL, NULL}};\n"):format(table.concat(wrappers, "\n"),
    table.concat(entries))
end
