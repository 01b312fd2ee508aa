-- Contacts and floors in a save, so that each collision event comes once and stacks stay at rest.
-- A save of the root also holds the settings of cs.physics.
local errors = require("core.errors")
local ffi = require("ffi")
local native = require("core.native")
local steps = require("systems.physics.steps")
local types = require("core.types")
local world = require("core.world")

local saving = {}

local check = types.check

local LIST = { subject = "a list in the saved physics", type = "table" }
local PIECE = { subject = "a saved contact's piece", type = "integer", min = -1, max = 2 ^ 32 - 1 }
local IMPULSE = { subject = "a saved contact's impulse", type = "number", min = -1e30, max = 1e30, optional = true }
local GRAVITY = { subject = "the saved gravity", type = "number", min = -1e9, max = 1e9 }
local SUBSTEPS = { subject = "the saved substeps", type = "integer", min = 1, max = 256 }

---@type any
local contact = ffi.new("SavedContact")

---@type any
local gravity = ffi.new("double[2]")

---@param a any[]
---@param b any[]
---@return boolean
local function comes_before(a, b)
  local index = a[1] ~= b[1] and 1 or a[2] ~= b[2] and 2 or 3
  return a[index] < b[index]
end

---@param capture Capture
---@param id integer
---@param piece number
---@return any[] saved the blocks of `contact`, and which of them have had on_collide
local function write_sides(capture, id, piece)
  return { capture.number_of(id), capture.number_of(contact.other), piece, contact.was_told[0], contact.was_told[1] }
end

---@param capture Capture
---@param id integer
---@param contacts any[][]
local function capture_contacts(capture, id, contacts)
  contact.cursor = 0
  while native.saved_contact_next(id, contact) do
    if capture.is_inside[contact.other] then
      local saved = write_sides(capture, id, contact.piece)
      for index = 0, (contact.impulses[0] > 0 or contact.impulses[2] > 0) and 3 or -1 do
        saved[6 + index] = contact.impulses[index]
      end
      contacts[#contacts + 1] = saved
    end
  end
end

---@param capture Capture
---@return any[][]? partings in the order of their calls
local function capture_partings(capture)
  local partings = {}
  contact.cursor = 0
  repeat
    local id = native.saved_contact_next_parting(contact)
    if capture.is_inside[id] and capture.is_inside[contact.other] then
      partings[#partings + 1] = write_sides(capture, id, 0)
    end
  until id == 0
  return partings[1] and partings
end

---@param capture Capture
---@return table?
function saving.capture(capture)
  local contacts, floors = {}, {}
  for _, id in ipairs(capture.ids) do
    capture_contacts(capture, id, contacts)
    local floor = native.saved_contact_floor(id)
    floors[#floors + 1] = capture.is_inside[floor] and { capture.number_of(id), capture.number_of(floor) } or nil
  end
  table.sort(contacts, comes_before)
  local saved = { contacts = contacts[1] and contacts, floors = floors[1] and floors, partings = capture_partings(capture) }
  if capture.is_inside[world.ROOT] then
    native.physics_get_gravity(gravity, gravity + 1)
    saved.gravity, saved.substeps = { gravity[0], gravity[1] }, native.physics_get_substeps()
  end
  return next(saved) and saved
end

---@param saved any a contact or a floor
---@param restoration Restoration
---@return integer, integer
local function blocks_of(saved, restoration)
  local first, second = restoration.blocks[check(LIST, saved)[1] or 0], restoration.blocks[saved[2] or 0]
  if not first or not second then
    errors.raise("a saved contact is of a block that the save does not have")
  end
  return first[0], second[0]
end

---@param saved any
---@param restoration Restoration
---@return integer id of its first side
local function read_contact(saved, restoration)
  local id, other = blocks_of(saved, restoration)
  contact.other, contact.piece = other, check(PIECE, saved[3])
  contact.was_told[0], contact.was_told[1] = saved[4] == true, saved[5] == true
  for index = 0, 3 do
    contact.impulses[index] = check(IMPULSE, saved[6 + index]) or 0
  end
  return id
end

---@param saved any
---@param restoration Restoration
function saving.check(saved, restoration)
  for _, item in ipairs(check(LIST, check(LIST, saved).contacts or {})) do
    read_contact(item, restoration)
  end
  for _, item in ipairs(check(LIST, saved.partings or {})) do
    read_contact(item, restoration)
  end
  for _, item in ipairs(check(LIST, saved.floors or {})) do
    blocks_of(item, restoration)
  end
  if saved.gravity then
    check(GRAVITY, check(LIST, saved.gravity)[1])
    check(GRAVITY, saved.gravity[2])
    check(SUBSTEPS, saved.substeps)
  end
end

---@param saved table
---@param restoration Restoration
function saving.restore(saved, restoration)
  if saved.gravity and restoration.root then
    native.physics_set_gravity(saved.gravity[1], saved.gravity[2])
    native.physics_set_substeps(saved.substeps)
  end
  for _, item in ipairs(saved.contacts or {}) do
    errors.check(native.saved_contact_restore(read_contact(item, restoration), contact))
  end
  for _, item in ipairs(saved.partings or {}) do
    steps.start()
    errors.check(native.saved_contact_restore_parting(read_contact(item, restoration), contact))
  end
  for _, item in ipairs(saved.floors or {}) do
    errors.check(native.saved_contact_restore_floor(blocks_of(item, restoration)))
  end
end

return saving
