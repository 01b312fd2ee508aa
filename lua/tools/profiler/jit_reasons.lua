-- Puts LuaJIT's reasons for giving up into a game maker's words.
local host = require("host")
local util = require("jit.util")

local vmdef = assert(host.load_module("jit.vmdef"))()

local reasons = {}

---The compiler met code that it had given up on earlier, for a reason of its own.
reasons.GIVEN_UP = "blacklisted"

reasons.IN_ENGINE = "calls a function of cgame's that is not compiled"

---A trace that starts at such a function can't return from it. In time LuaJIT gives up on it, and so on its callers.
reasons.TAIL_CALL = "defines a function that ends in a tail call to a built-in"

---These come up while most code is compiled, and matter only if they keep doing so.
local ROUTINE = {
  ["trace too short"] = true, ["retry recording"] = true, ["leaving loop in root trace"] = true,
  ["inner loop in root trace"] = true, ["loop unroll limit reached"] = true, ["call unroll limit reached"] = true,
  ["down-recursion, restarting"] = true, ["NYI: return to lower frame"] = true, ["guard would always fail"] = true,
  ["hit mcode limit (retrying)"] = true, ["persistent type instability"] = true,
  ["error thrown or hook called during recording"] = true, ["JIT compilation disabled for function"] = true,
}

local CANT_RETURN = { ["leaving loop in root trace"] = true, ["JIT compilation disabled for function"] = true }

local WORDS = {
  ["JIT compilation disabled for function"] = "calls a function for which the JIT is off",
  ["inner loop in root trace"] = "has a loop inside a loop that is not compiled",
  ["leaving loop in root trace"] = "has a loop that mostly ends in its first turn",
  ["NYI: unsupported C function type"] = "calls a C function of a type that is not compiled",
  ["trace too long"] = "runs too much code without a loop",
}

local BYTECODES = {
  FNEW = "makes a closure",
  UCLO = "ends the scope of a local that a closure uses",
  VARG = "uses ... in a way that is not compiled",
  TSETM = "fills a table from ... or from several results",
  ITERN = "loops over pairs in a way that is not compiled",
}

---@param func function
---@return string?
local function built_in_name(func)
  local id = util.funcinfo(func).ffid
  return id and id > 1 and vmdef.ffnames[id]:gsub("_aux$", "") or nil
end

---@param opcode integer
---@return string
local function bytecode_name(opcode)
  return vmdef.bcnames:sub(opcode * 6 + 1, opcode * 6 + 6):match("%S+")
end

---@param func function one of Lua
---@return boolean
function reasons.has_tail_call(func)
  for pc = 1, util.funcinfo(func).bytecodes - 1 do
    local instruction = util.funcbc(func, pc) --[[@as integer]]
    if bytecode_name(bit.band(instruction, 0xff)):find("^CALLM?T$") then
      return true
    end
  end
  return false
end

---@param code any
---@param detail any
---@param func function where the compiler was
---@param first function? the one at whose call the trace started, if it did not at a loop or a branch
---@return string reason
---@return boolean? is_routine
function reasons.of_abort(code, detail, func, first)
  local format = vmdef.traceerr[code] or tostring(code)
  if first and first ~= func and CANT_RETURN[format] and reasons.has_tail_call(first) then
    return reasons.TAIL_CALL, true
  elseif format:find("^NYI: bytecode") then
    local name = bytecode_name(detail)
    return BYTECODES[name] or ("uses the bytecode " .. name)
  elseif format:find("FastFunc") then
    return ("calls %s in a way that is not compiled"):format(built_in_name(detail))
  end
  return WORDS[format] or format:gsub("%%d", tostring(detail)), ROUTINE[format]
end

---For a trace that ends at a call, and goes on in another after it.
---@param func function
---@return string reason
function reasons.of_stitch(func)
  return ("calls %s, which is not compiled"):format(built_in_name(func) or "a function of Lua's C API")
end

return reasons
