-- Finds the line of each key and item in a JSON text, which need not be valid.
local files = require("core.files")

local json_places = {}

---@class JsonPlace
---@field line integer
---@field inner table<any, JsonPlace> by key, or by index

---@param text string
---@return JsonPlace top
---@return table<string, integer> first_lines where each string first occurs
function json_places.read(text)
  local top, first_lines = { line = 1, inner = {} }, {}
  local open, line, key, position = { top }, 1, nil, 1
  -- Only these two escapes could hide where a string ends.
  text = files.clean_text(text):gsub('\\[\\"]', "??")
  while true do
    local start, last, token = text:find("([^ \t,:])", position)
    if not start or not open[1] then
      return top.inner[1] or top, first_lines
    end
    local word = token == '"' and text:match('^"([^"]*)"', start)
    last = word and start + #word + 1 or select(2, text:find("^[%w.+-]+", start)) or last
    position = last + 1
    first_lines[word or false] = first_lines[word or false] or line
    if token == "\n" then
      line = line + 1
    elseif token == "}" or token == "]" then
      open[#open] = nil
    elseif word and text:find("^%s*:", position) then
      key = word
    else
      local place, inner = { line = line, inner = {} }, open[#open].inner
      inner[key or #inner + 1], key = place, nil
      open[#open + 1] = (token == "{" or token == "[") and place or nil
    end
  end
end

return json_places
