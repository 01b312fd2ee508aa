-- Gives a Windows executable an icon, in a new section of resources.
local errors = require("core.errors")
local ffi = require("ffi")
local native = require("core.native")

local exe_icon = {}

local SIDES = { 16, 24, 32, 48, 64, 128, 256 }

local ICON, ICON_GROUP = 3, 14
local IS_DIRECTORY = 0x80000000
local READABLE_DATA = 0x40000040
local SECTION_HEADER_SIZE = 40

-- Offsets from the "PE" mark of a 64-bit executable.
local PE = {
  section_count = 6, optional_size = 20, optional_start = 24, section_alignment = 56, file_alignment = 60,
  image_size = 80, headers_size = 84, checksum = 88, resources = 152,
}

---Little-endian numbers. Each digit of the layout is one's size in bytes.
---@param layout string
---@param ... integer
---@return string
local function pack(layout, ...)
  local bytes = {}
  for index, number in ipairs { ... } do
    for place = 0, tonumber(layout:sub(index, index)) - 1 do
      bytes[#bytes + 1] = math.floor(number / 256 ^ place) % 256
    end
  end
  return string.char(unpack(bytes))
end

---@param bytes string
---@param multiple integer
---@return string
local function pad(bytes, multiple)
  return bytes .. ("\0"):rep(-#bytes % multiple)
end

---@alias Resource string|{ [integer]: Resource, id: integer } bytes, or a directory of them by ascending id

---@param resource Resource
---@param offset integer its place in the section
---@param address integer the section's place in memory
---@return string
local function encode(resource, offset, address)
  if type(resource) == "string" then
    return pad(pack("4444", address + offset + 16, #resource, 0, 0) .. resource, 8)
  end
  local head, body = pack("44422", 0, 0, 0, 0, #resource), ""
  local body_offset = offset + #head + 8 * #resource
  for _, child in ipairs(resource) do
    local is_directory, place = type(child) == "table", body_offset + #body
    head = head .. pack("44", is_directory and child.id or 0, place + (is_directory and IS_DIRECTORY or 0))
    body = body .. encode(child, place, address)
  end
  return head .. body
end

---The three levels that Windows expects: type, number, and one language for all.
---@param image string
---@return Resource
local function icon_resources(image)
  local icons, group = { id = ICON }, pack("222", 0, 1, #SIDES)
  local size = ffi.new("size_t[1]")
  for id, side in ipairs(SIDES) do
    local pointer = errors.check(native.icon_encode(image, side, size), "conf.lua: icon")
    local png = native.take_bytes(pointer, size[0])
    icons[id] = { id = id, png }
    group = group .. pack("11112242", side, side, 0, 0, 1, 32, #png, id)
  end
  return { id = 0, icons, { id = ICON_GROUP, { id = 1, group } } }
end

---@param exe string one that has no resources yet
---@param image string a path in the game
---@return string
function exe_icon.add(exe, image)
  ---@param offset integer
  ---@param c_type string
  ---@return integer
  local function read(offset, c_type)
    return ffi.cast(c_type .. "*", ffi.cast("const char *", exe) + offset)[0]
  end
  ---@param offset integer
  ---@param bytes string
  local function write(offset, bytes)
    exe = exe:sub(1, offset) .. bytes .. exe:sub(offset + #bytes + 1)
  end

  local pe = read(60, "uint32_t")
  local count, address = read(pe + PE.section_count, "uint16_t"), read(pe + PE.image_size, "uint32_t")
  local header = pe + PE.optional_start + read(pe + PE.optional_size, "uint16_t") + count * SECTION_HEADER_SIZE
  local has_room = header + SECTION_HEADER_SIZE <= read(pe + PE.headers_size, "uint32_t")
  if not has_room or read(pe + PE.resources, "uint32_t") ~= 0 then
    errors.raise("the Windows runtime has no room for an icon")
  end
  local file_alignment = read(pe + PE.file_alignment, "uint32_t")
  local resources = encode(icon_resources(image), 0, address)
  local section = pad(resources, file_alignment)
  exe = pad(exe, file_alignment)
  write(header, pad(".rsrc", 8) .. pack("44444444", #resources, address, #section, #exe, 0, 0, 0, READABLE_DATA))
  write(pe + PE.section_count, pack("2", count + 1))
  write(pe + PE.image_size, pack("4", address + #pad(resources, read(pe + PE.section_alignment, "uint32_t"))))
  write(pe + PE.resources, pack("44", address, #resources))
  -- Only drivers need one, and a wrong one looks like tampering.
  write(pe + PE.checksum, pack("4", 0))
  return exe .. section
end

return exe_icon
