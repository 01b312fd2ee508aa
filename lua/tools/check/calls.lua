-- Checks the calls of the engine's functions against their declarations.
local facts = require("tools.check.facts")
local findings = require("tools.check.findings")
local infer = require("tools.check.infer")
local meanings = require("tools.check.meanings")
local parameters = require("tools.check.parameters")
local specs = require("tools.check.specs")
local startup = require("tools.check.startup")

local calls = {}

---@param signature ApiValue[]
---@param place integer
---@return ApiValue?
local function parameter_at(signature, place)
  local last = signature[#signature]
  return signature[place] or last and last.name == "..." and last or nil
end

---@param call Syntax
---@param count integer how many arguments are written out
---@param signature ApiValue[]
---@return ApiValue? the first parameter that gets nothing, and needs something
local function find_missing(call, count, signature)
  local last = call.arguments[#call.arguments]
  local may_have_more = count > 0 and (last.tag == "call" or last.tag == "vararg")
  if may_have_more then
    return nil
  end
  for place = count + 1, #signature do
    if not parameters.is_optional(signature[place]) then
      return signature[place]
    end
  end
end

---The form of a function that takes the most of the arguments, from the first on.
---@param member ApiMember
---@param call Syntax
---@param arguments Value[][]
---@return ApiValue[]
local function choose_signature(member, call, arguments)
  local best, best_score = nil, -1
  for _, form in ipairs { member, unpack(member.overloads or {}) } do
    local signature, score = form.parameters --[=[@as ApiValue[]]=], 0
    while arguments[score + 1] and parameter_at(signature, score + 1)
      and parameters.fits(parameter_at(signature, score + 1) --[[@as ApiValue]], arguments[score + 1][1]) do
      score = score + 1
    end
    score = score + (find_missing(call, #arguments, signature) and 0 or 0.5)
    if score > best_score then
      best, best_score = signature, score
    end
  end
  return best --[=[@as ApiValue[]]=]
end

---@param callee Value
---@param call Syntax
---@return string? complaint
local function complain_of_punctuation(callee, call)
  local first = call.arguments[1] and infer.of(call.arguments[1])
  if call.is_method and not callee.member.is_method and callee.subject:find("^c[sg]%.") then
    return ("%s is not a method: call it with a dot"):format(callee.subject)
  elseif callee.member.is_method and not call.is_method and call.callee.tag == "index"
    and (not first or first[1].type == "constant" or first[1].node or call.arguments[1].tag == "operation") then
    return ("%s is a method: call it with a colon"):format(callee.subject)
  end
end

---@param callee Value
---@param call Syntax
local function check_api_call(callee, call)
  local member, subject = callee.member --[[@as ApiMember]], callee.subject --[[@as string]]
  local arguments, complaint = infer.arguments(call), complain_of_punctuation(callee, call)
  if complaint then
    return findings.add(call, complaint)
  elseif member.is_method then
    table.remove(arguments, 1)
  end
  local signature, count = choose_signature(member, call, arguments), findings.count
  for place, list in ipairs(arguments) do
    local parameter = parameter_at(signature, place)
    if parameter and (not list[2] or not member.overloads or not member.overloads[1]) then
      parameters.check(parameter, list, subject, call)
    end
  end
  local missing = find_missing(call, #arguments, signature)
  if missing and findings.count == count then
    findings.add(call, ("%s: %s is missing"):format(subject, missing.name))
  end
  meanings.check(subject, arguments, call)
end

---@param object Value a component
---@param kind Kind
---@param call Syntax
local function check_script_method(object, kind, call)
  local key, first = call.callee.key.value, call.arguments[1]
  local write = kind.methods[key] and facts.writes_to(object, key)[1]
  local receiver = write and facts.roles[write.value] and write.value.parameters[1]
  if receiver and receiver.is_indexed and (receiver.name == "self" or receiver.name == "component")
    and (not first or first.tag == "constant") then
    findings.add(call, ("%s:%s is a method: call it with a colon"):format(kind.name, key))
  end
end

---A script's setters check their values, and its methods take the component first.
---@param call Syntax
local function check_script_call(call)
  local key = call.callee.key and call.callee.key.value
  for _, object in ipairs(type(key) == "string" and infer.of(call.callee.object) or {}) do
    local kind = startup.kind(object.name)
    if kind and object.type == "component" then
      check_script_method(object, kind, call)
    elseif kind and object.type == "system" and not kind.c_kind and not kind.methods[key] and call.arguments[2] then
      local spec = kind.specs[key:match("^set_(.*)")]
      if spec then
        specs.check(spec, infer.of(call.arguments[2]), call)
      end
    end
  end
end

---Where the function itself is chosen in play, its arguments may be chosen along with it.
---@param call Syntax
---@return Value?
local function find_callee(call)
  local callees, found = infer.of(call.callee), nil
  local has_fixed_name = call.callee.key and call.callee.key.tag == "constant"
  for _, callee in ipairs((has_fixed_name or not callees[2]) and callees or {}) do
    if found and callee.type ~= "unknown" and callee.subject ~= found.subject then
      return nil
    end
    found = callee.type ~= "unknown" and callee or found
  end
  return found
end

---@param file CheckedFile
function calls.check(file)
  for _, call in ipairs(file.nodes.call) do
    local callee = find_callee(call)
    if callee and callee.type == "api" then
      check_api_call(callee, call)
    elseif callee and callee.type == "library" then
      meanings.check(callee.name --[[@as string]], infer.arguments(call), call)
    end
    check_script_call(call)
  end
end

return calls
