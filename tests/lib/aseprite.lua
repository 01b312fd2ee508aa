-- Writes Aseprite files, from the format's specification.
local aseprite = {}

-- Takes pairs of a size in bytes and a little-endian number.
local function pack(...)
  local fields, bytes = { ... }, {}
  for index = 1, #fields, 2 do
    local number = fields[index + 1] % 2 ^ 32
    for _ = 1, fields[index] do
      bytes[#bytes + 1], number = string.char(number % 256), math.floor(number / 256)
    end
  end
  return table.concat(bytes)
end

local function text(value)
  return pack(2, #value) .. value
end

-- A zlib stream of one stored block.
local function deflate(bytes)
  local low, high = 1, 0
  for index = 1, #bytes do
    low = (low + bytes:byte(index)) % 65521
    high = (high + low) % 65521
  end
  return "\x78\x01\x01" .. pack(2, #bytes, 2, 65535 - #bytes) .. bytes .. pack(2, low, 2, high):reverse()
end

local function from_hex(hex)
  return (hex:gsub("%s", ""):gsub("..", function(pair) return string.char(tonumber(pair, 16)) end))
end

function aseprite.chunk(type, bytes)
  return pack(4, #bytes + 6, 2, type) .. bytes
end

function aseprite.layer(layer)
  local type = layer.type or layer.tileset and 2 or 0
  return aseprite.chunk(0x2004, pack(2, layer.flags or 1, 2, type, 2, layer.depth or 0, 4, 0, 2, layer.blend or 0,
    4, layer.opacity or 255) .. text(layer.name or "layer") .. (layer.tileset and pack(4, layer.tileset) or ""))
end

-- It has `pixels` in hex, `tiles`, or the frame that it is a `link` to.
function aseprite.cel(cel)
  local type, size = cel.link and 1 or cel.tiles and 3 or cel.is_raw and 0 or 2, pack(2, cel.w or 1, 2, cel.h or 1)
  local rest = cel.link and pack(2, cel.link)
  if cel.tiles then
    local tiles = ""
    for _, tile in ipairs(cel.tiles) do
      tiles = tiles .. pack(4, tile)
    end
    rest = size .. pack(2, 32, 4, 2 ^ 29 - 1, 4, 2 ^ 31, 4, 2 ^ 30, 4, 2 ^ 29, 10, 0) .. deflate(tiles)
  elseif cel.pixels then
    rest = size .. (cel.is_raw and from_hex(cel.pixels) or deflate(from_hex(cel.pixels)))
  end
  return aseprite.chunk(0x2005, pack(2, cel.layer or 0, 2, cel.x or 0, 2, cel.y or 0, 1, cel.opacity or 255,
    2, cel.type or type, 2, cel.z or 0, 5, 0) .. rest)
end

-- With no pixels, it is in another file.
function aseprite.tileset(count, side, pixels)
  local packed = pixels and deflate(from_hex(pixels))
  return aseprite.chunk(0x2023, pack(4, 0, 4, pixels and 6 or 5, 4, count, 2, side, 2, side, 16, 1) .. text("tiles")
    .. (packed and pack(4, #packed) .. packed or pack(8, 0)))
end

function aseprite.palette(first, colors)
  local entries = from_hex(colors):gsub("....", "\0\0%0")
  return aseprite.chunk(0x2019, pack(4, 256, 4, first, 4, first + #entries / 6 - 1, 8, 0) .. entries)
end

function aseprite.tag(name, from, to, direction, repeats)
  return aseprite.chunk(0x2018, pack(10, 1, 2, from, 2, to, 1, direction or 0, 12, repeats or 0) .. text(name))
end

function aseprite.slice(name, frame, x, y, w, h)
  return aseprite.chunk(0x2022, pack(4, 1, 8, 0) .. text(name) .. pack(4, frame, 4, x, 4, y, 4, w, 4, h))
end

-- Its items are frames, each a list of chunks.
function aseprite.file(file)
  local frames = ""
  for _, chunks in ipairs(file) do
    local bytes = table.concat(chunks)
    frames = frames .. pack(4, #bytes + 16, 2, 0xf1fa, 2, #chunks, 4, 100, 4, #chunks) .. bytes
  end
  return pack(4, #frames + 128, 2, 0xa5e0, 2, #file, 2, file.w or 1, 2, file.h or 1, 2, file.depth or 32,
    4, file.flags or 1, 10, 100, 100, file.transparent or 0) .. frames
end

return aseprite
