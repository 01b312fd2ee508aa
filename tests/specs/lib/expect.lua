-- Assertions, for the specs inside the engine and the cases outside it.
local expect = {}

local function show(value)
  if type(value) ~= "table" or getmetatable(value) then
    return type(value) == "string" and ("%q"):format(value) or tostring(value)
  end
  local parts = {}
  for key, item in pairs(value) do
    parts[#parts + 1] = (type(key) == "number" and "" or tostring(key) .. " = ") .. show(item)
  end
  return "{" .. table.concat(parts, ", ") .. "}"
end

local function is_same(a, b)
  if type(a) ~= "table" or type(b) ~= "table" or getmetatable(a) or getmetatable(b) then
    return a == b
  end
  for key in pairs(a) do
    if not is_same(a[key], b[key]) then
      return false
    end
  end
  for key in pairs(b) do
    if a[key] == nil then
      return false
    end
  end
  return true
end

-- Plain tables are compared by their contents.
function expect.equal(actual, expected)
  if not is_same(actual, expected) then
    error(("expected %s, got %s"):format(show(expected), show(actual)), 2)
  end
end

function expect.near(actual, expected, tolerance)
  if math.abs(actual - expected) <= (tolerance or 1e-9) then
    return
  end
  error(("expected about %s, got %s"):format(expected, actual), 2)
end

function expect.contains(text, ...)
  for _, part in ipairs { ... } do
    if not tostring(text):find(part, 1, true) then
      error(("expected %q in: %s"):format(part, tostring(text)), 2)
    end
  end
end

function expect.lacks(text, part)
  if text:find(part, 1, true) then
    error(("did not expect %q in: %s"):format(part, text), 2)
  end
end

-- The action must raise an error that holds each of the parts.
function expect.raises(action, ...)
  local ok, message = pcall(action)
  if ok then
    error("expected an error with: " .. table.concat({ ... }, ", "), 2)
  end
  local matches, mismatch = pcall(expect.contains, message, ...)
  if not matches then
    error(mismatch, 2)
  end
end

-- Prints the line that tests/run.lua counts.
function expect.report(status, name, message)
  print(("%s\t%s\t%s"):format(status, name, tostring(message or ""):gsub("\n", "\\n")))
end

return expect
