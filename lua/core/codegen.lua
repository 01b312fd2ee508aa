-- Builds functions from source at start-up. LuaJIT compiles traces per piece of code, so a loop or
-- an accessor that all kinds shared would be slow for each; a copy for each kind is not.
local errors = require("core.errors")

local codegen = {}

---Whether the game will run without the JIT. Other code is then the fastest: see runtime/host/direct.h.
codegen.is_interpreted = false

---@class Code
---@field private name string
---@field private lines string[]
---@field private names string[]
---@field private values any[]
local Code = {}
Code.__index = Code

---@param name string what the code is for
---@return Code
function codegen.new(name)
  local code = setmetatable({ name = name, lines = {}, names = {}, values = {} }, Code)
  return code:use { type = type, rawget = rawget }
end

---Makes values known to the code by name.
---@param values table<string, any>
---@return Code
function Code:use(values)
  for name, value in pairs(values) do
    if self.values[name] == nil then
      self.names[#self.names + 1] = name
    end
    self.values[name] = value
  end
  return self
end

---Appends source, in which each $name stands for `fields[name]`.
---@param template string
---@param fields table?
function Code:add(template, fields)
  self.lines[#self.lines + 1] = fields and template:gsub("%$([%w_]+)", fields) or template
end

---Runs the code, and returns what it does.
---@return any ...
function Code:run()
  local locals = {}
  for index, name in ipairs(self.names) do
    locals[index] = ("local %s = (...).%s"):format(name, name)
  end
  local source = table.concat(locals, "\n") .. "\n" .. table.concat(self.lines, "\n")
  return assert(load(source, errors.ENGINE_SOURCE .. self.name, "t", {}))(self.values)
end

---Compiles the code as the body of a function.
---@param parameters string[]
---@return function
function Code:run_as_function(parameters)
  table.insert(self.lines, 1, ("return function(%s)"):format(table.concat(parameters, ", ")))
  self:add("end")
  return self:run()
end

return codegen
