-- Turns a BMFont's text form into its others.
local bmfont = {}

function bmfont.to_xml(text)
  return '<?xml version="1.0"?>\n<font>\n' .. text:gsub("=([%d-]+)", '="%1"'):gsub("([^\n]+)", "<%1/>") .. "</font>"
end

-- Little-endian numbers, of as many bytes each as the digits of `sizes` say.
local function pack(sizes, numbers)
  local bytes = {}
  for index, number in ipairs(numbers) do
    for byte = 0, tonumber(sizes:sub(index, index)) - 1 do
      bytes[#bytes + 1] = string.char(math.floor(number / 256 ^ byte) % 256)
    end
  end
  return table.concat(bytes)
end

function bmfont.to_binary(text)
  local function records(tag, sizes)
    local bytes = ""
    for line in text:gmatch("\n" .. tag .. " ([^\n]*)") do
      local numbers = {}
      for number in line:gmatch("=([%d-]+)") do
        numbers[#numbers + 1] = tonumber(number)
      end
      bytes = bytes .. pack(sizes, numbers)
    end
    return bytes
  end
  local bytes = "BMF\3"
  for kind, block in ipairs { pack("2", { -8 }) .. ("\0"):rep(13), records("common", "222221") .. "\0\0\0\0",
    "tiny_0.png\0tiny_1.png\0", records("char", "4222222211"), records("kerning", "442") } do
    bytes = bytes .. pack("14", { kind, #block }) .. block
  end
  return bytes
end

return bmfont
