---@api cs.random # Random numbers with sequences of their own, and noise.
---@param random table
return function(random)
  random.new, random.noise = require("systems.random.generator"), require("systems.random.noise")
end
