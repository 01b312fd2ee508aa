-- Design (a): three ways to reach the function `x_y` as `cs.x.y`. Returns the one that the argument names.
local functions = { transform_rotate = cs.transform.rotate, transform_set_x = cs.transform.set_x }

---@param is_memoised boolean
---@return table
local function through_metatables(is_memoised)
  return setmetatable({}, {
    __index = function(systems, system_name)
      local system = setmetatable({}, {
        __index = function(system, name)
          local found = functions[system_name .. "_" .. name]
          system[name] = is_memoised and found or nil
          return found
        end,
      })
      systems[system_name] = is_memoised and system or nil
      return system
    end,
  })
end

return ({ metatables = through_metatables(false), memoised = through_metatables(true) })[cg.args[1]] or cs
