-- cgame bench GAME...
-- Each game runs in a process of its own, with what it prints sent to stderr.
local disk = require("tools.disk")
local errors = require("core.errors")
local ffi = require("ffi")
local host = require("host")
local measure = require("tools.measure")
local native = require("core.native")
local options = require("tools.options")

local bench = {}

bench.options = {
  ["--json"] = "flag",
  ["--headless"] = "flag",
  ["--no-jit"] = "flag",
  ["--profile"] = "flag",
  ["--trace"] = "text",
  ["--steps"] = "count",
  ["--seed"] = "integer",
  -- How such a process is told to measure its game, and where to put the result.
  ["--result-file"] = "text",
}

local COLUMNS = {
  { "FPS", "fps", "%.0f" },
  { "mean ms", "mean_ms", "%.3f" },
  { "median ms", "median_ms", "%.3f" },
  { "p99 ms", "p99_ms", "%.3f" },
  { "max ms", "max_ms", "%.3f" },
  { "update ms", "update_ms", "%.3f" },
  { "draw ms", "draw_ms", "%.3f" },
  { "draw calls", "draw_calls", "%.1f" },
  { "Lua B/frame", "lua_bytes_per_frame", "%.0f" },
}

---@param path string
---@param parsed Options
---@return Measurement?
local function measure_apart(path, parsed)
  local result_path = os.tmpname()
  local words = { "cgame", "bench", path, "--result-file", result_path }
  words[#words + 1] = parsed.headless and "--headless" or nil
  words[#words + 1] = parsed.no_jit and "--no-jit" or nil
  words[#words + 1] = parsed.profile and "--profile" or nil
  words[#words + 1] = parsed.trace and "--trace=" .. parsed.trace
  words[#words + 1] = parsed.steps and ("--steps=%.0f"):format(parsed.steps)
  words[#words + 1] = parsed.seed and ("--seed=%.0f"):format(parsed.seed)
  words[#words + 1] = "--"
  for _, argument in ipairs(parsed.arguments) do
    words[#words + 1] = argument
  end
  local pointers = ffi.new("const char *[?]", #words + 1)
  for index, word in ipairs(words) do
    pointers[index - 1] = word
  end
  local status = native.process_run_self(pointers)
  local result = host.json_decode(disk.read(result_path))
  os.remove(result_path)
  errors.check(status >= 0)
  if status > 128 and not native.process_is_interrupted() then
    errors.warn("%s ended abruptly, with status %d", path, status)
  end
  return status == 0 and result or nil
end

---@param results Measurement[]
local function print_table(results)
  local width = #"game"
  for _, result in ipairs(results) do
    width = math.max(width, #result.game)
  end
  for row = 0, #results do
    local result = results[row]
    local name = result and result.game or "game"
    local cells = { name .. (" "):rep(width - #name) }
    for _, column in ipairs(COLUMNS) do
      local title, key, format = unpack(column)
      cells[#cells + 1] = ("%" .. math.max(#title, 7) .. "s"):format(result and format:format(result[key]) or title)
    end
    print(table.concat(cells, "  "))
  end
  print("renderer: " .. results[1].renderer)
  for _, result in ipairs(results) do
    if result.profile then
      print(("\n%s\n%s"):format(result.game, require("tools.profiler.text").describe(result.profile)))
    end
  end
end

---@param parsed Options
---@return integer status
function bench.main(parsed)
  if #parsed == 0 then
    options.reject("name one game or more")
  elseif parsed.steps == 0 then
    options.reject("--steps needs at least 1 here")
  elseif parsed.trace and #parsed > 1 then
    options.reject("--trace takes one game at a time")
  elseif parsed.result_file then
    disk.write(parsed.result_file, assert(host.json_encode(measure.game(parsed[1], parsed))))
    return 0
  end
  local results = {}
  for _, path in ipairs(parsed) do
    results[#results + 1] = not native.process_is_interrupted() and measure_apart(path, parsed) or nil
  end
  if parsed.json then
    print((host.json_encode(results, true)))
  elseif #results > 0 then
    print_table(results)
  end
  return #results == #parsed and 0 or 1
end

return bench
