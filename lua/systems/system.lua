---@api cs.system # The player's machine.
---@param system table
return function(system)
  ---The operating system's name: "Linux" or "Windows".
  ---@return string
  function system.get_os()
    return jit.os
  end
end
