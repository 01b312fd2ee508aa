-- A profile as a table of text.
local text = {}

local ROW = "%s%s  %-3s  %9s  %8s  %9s  %8s  %9s"

---@param rows ProfileRow[]
---@return string
function text.describe(rows)
  local width = #"kind or system"
  for _, row in ipairs(rows) do
    for _, part in ipairs(row.parts) do
      width = math.max(width, #part.name + 2)
    end
    width = math.max(width, #row.name)
  end
  local lines, findings = {}, {}

  ---@param name string
  ---@param ... string|integer
  local function add(name, ...)
    lines[#lines + 1] = ROW:format(name, (" "):rep(width - #name), ...)
  end

  ---@param figures ProfileFigures
  ---@return string, string, string, string
  local function cells(figures)
    return ("%.3f"):format(figures.ms), ("%.3f"):format(figures.update_ms), ("%.3f"):format(figures.draw_ms),
      ("%.0f"):format(figures.bytes)
  end

  add("kind or system", "in", "instances", "ms", "update ms", "draw ms", "Lua bytes")
  for _, row in ipairs(rows) do
    add(row.name, row.language, row.instances or "", cells(row))
    -- The parts of what is built in are of no use to the game's maker.
    for _, part in ipairs(row.language == "Lua" and row.name ~= "engine" and row.parts[2] and row.parts or {}) do
      add("  " .. part.name, "", "", cells(part))
    end
    for _, finding in ipairs(row.jit) do
      findings[#findings + 1] = ("%s:%d: %s (in %s)"):format(finding.file, finding.line, finding.reason, row.name)
    end
  end
  if findings[1] then
    lines[#lines + 1] = "\nOut of the JIT:\n" .. table.concat(findings, "\n")
  end
  return table.concat(lines, "\n")
end

return text
