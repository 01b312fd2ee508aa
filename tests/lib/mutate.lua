-- Damages a file's bytes, by math.random. Most changes to text keep its syntax, to get past the parser.
local mutate = {}

local random = math.random

local function pick(list)
  return list[random(#list)]
end

local function replace(bytes, first, last, new)
  return bytes:sub(1, first - 1) .. new .. bytes:sub(last + 1)
end

local EDGES = { 0, 1, 2, 3, 8, 16, 32, 0x7f, 0x80, 0xff, 0x100, 0x1000, 0x4000, 0x7fff, 0x8000, 0xffff, 0x10000,
  0x1000000, 0x7fffffff, 0x80000000, 0xfffffff0, 0xffffffff }

local function edge_bytes()
  local number, bytes = pick(EDGES), ""
  for _ = 1, pick { 1, 2, 2, 4 } do
    bytes, number = bytes .. string.char(number % 256), math.floor(number / 256)
  end
  return random(2) == 1 and bytes or bytes:reverse()
end

local function write_edge(bytes, place)
  local new = edge_bytes()
  return replace(bytes, place, place + #new - 1, new)
end

local BINARY = {
  write_edge, write_edge, write_edge,
  function(bytes, place)
    return replace(bytes, place, place, string.char(random(0, 255)))
  end,
  function(bytes, place)
    return replace(bytes, place, place, string.char((bytes:byte(place) + random(-4, 4)) % 256))
  end,
  function(bytes, place)
    return replace(bytes, place, place, string.char(bit.bxor(bytes:byte(place), 2 ^ random(0, 7))))
  end,
  function(bytes, place)
    local from = random(#bytes)
    local part = bytes:sub(from, from + random(0, 31))
    return replace(bytes, place, place + #part - 1, part)
  end,
  function(bytes, place)
    return pick { bytes:sub(1, place), replace(bytes, place, place + random(0, 7), ""),
      replace(bytes, place, place - 1, edge_bytes()) }
  end,
}

local NUMBERS = { "0", "-1", "1", "2", "3", "4", "0.5", "-0.5", "255", "1000", "16384", "65535", "65536", "999999",
  "-999999", "4194303", "1e9", "-1e9", "1e18", "1e300", "-1e308", "1e-300", "2147483647", "2147483649", "4294967295" }
local VALUES = { "null", "true", "false", '""', '"a"', "[]", "{}", "[1]", "[[]]", "[null]", '{"a":1}', "1", "-1",
  '{"$number":"nan"}', '{"$number":"inf"}', '{"$table":1}', '{"$block":1}', '{"$task":1}' }
local STRINGS = { '""', '"."', '"../.."', '"#"', '"#1"', '"%s%n"', '"é日"', '"' .. ("long"):rep(300) .. '"' }

local NUMBER, STRING = "%f[%w#.-]%-?%d[%d.]*", '"[^"%s:,=]*"'
local JSON_VALUES = { "%b{}", "%b[]", '%b""%f[,}%]]', NUMBER }
local MEMBERS = { '"[%w_$]+": ?[^,{}%[%]]+,', '"[%w_$]+": ?%b{},', '"[%w_$]+": ?%b[],', "%b{},",
  ' %w+="[^"]*"', "<[^<>]*/>", "<(%w+)[ >].-</%1>", "[^\n]*\n" }

-- Makes a change that replaces the next match of one of the patterns.
local function rewrite(patterns, make)
  return function(text, place)
    local pattern = pick(patterns)
    local first, last = text:find(pattern, place)
    if not first then
      return nil
    end
    local other_first, other_last = text:find(pattern, random(#text))
    return replace(text, first, last, make(text:sub(first, last), text:sub(other_first or first, other_last or last)))
  end
end

local edge_number = rewrite({ NUMBER }, function() return pick(NUMBERS) end)

local TEXT = {
  edge_number, edge_number, edge_number, edge_number,
  rewrite({ NUMBER }, function(old) return (tonumber(old) or 0) + random(-2, 2) end),
  rewrite({ STRING }, function(_, other) return random(3) == 1 and pick(STRINGS) or other end),
  rewrite(JSON_VALUES, function() return pick(VALUES) end),
  rewrite(JSON_VALUES, function(_, other) return other end),
  rewrite(MEMBERS, function() return "" end),
  rewrite(MEMBERS, function(old, other) return pick { other, old .. other, old:rep(random(2, 20)) } end),
  function(text, place)
    return random(3) == 1 and pick(BINARY)(text, place) or nil
  end,
}

-- Makes one to four changes. Half fall between `first` and `last`, by default where headers are.
function mutate.some(bytes, first, last)
  local is_text = not bytes:find("%z")
  local left = pick { 1, 1, 1, 2, 2, 3, 4 }
  while left > 0 and #bytes > 0 do
    local is_aimed = not is_text and random(2) == 1
    local place = math.min(is_aimed and random(first or 1, last or 200) or random(#bytes), #bytes)
    local changed = pick(is_text and TEXT or BINARY)(bytes, place)
    bytes, left = changed or bytes, changed and left - 1 or left
  end
  return bytes
end

return mutate
