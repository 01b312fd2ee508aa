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
local TOUCH = { subject = "a number of a saved contact's touch", type = "number" }
local GRAVITY = { subject = "the saved gravity", type = "number", min = -1e9, max = 1e9 }
local SUBSTEPS = { subject = "the saved substeps", type = "integer", min = 1, max = 256 }

---@type any
local contact = ffi.new("SavedContact")

---@type any
local calls = ffi.new("SavedCalls")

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
---@return any[] saved `contact` but for its impulses
local function write_contact(capture, id)
  local told = contact.was_told
  return { capture.number_of(id), capture.number_of(contact.other), contact.piece, told[0], told[1] }
end

---@param capture Capture
---@param id integer
---@param contacts any[][]
local function capture_contacts(capture, id, contacts)
  contact.cursor = 0
  while native.saved_contact_next(id, contact) do
    if capture.is_inside[contact.other] then
      local saved = write_contact(capture, id)
      for index = 0, (contact.impulses[0] > 0 or contact.impulses[2] > 0) and 3 or -1 do
        saved[6 + index] = contact.impulses[index]
      end
      contacts[#contacts + 1] = saved
    end
  end
end

---@param capture Capture
---@return table[]? due in the order of their calls
local function capture_due(capture)
  local due, touch = {}, calls.touch
  contact.cursor = 0
  while native.saved_contact_next_due(contact, calls) do
    if capture.is_inside[calls.block] and capture.is_inside[contact.other] then
      due[#due + 1] = {
        contact = write_contact(capture, calls.block),
        new = calls.is_new, touching = calls.is_touching, dropped = calls.is_dropped,
        owed = { calls.is_owed[0], calls.is_owed[1] },
        touch = { touch[0], touch[1], touch[2], touch[3], touch[4] },
      }
    end
  end
  return due[1] and due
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
  local saved = { contacts = contacts[1] and contacts, floors = floors[1] and floors, due = capture_due(capture) }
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

---Fills in `contact` and `calls`.
---@param saved any
---@param restoration Restoration
local function read_due(saved, restoration)
  calls.block = read_contact(check(LIST, saved).contact, restoration)
  calls.is_new, calls.is_touching, calls.is_dropped = saved.new == true, saved.touching == true, saved.dropped == true
  calls.is_owed[0], calls.is_owed[1] = check(LIST, saved.owed)[1] == true, saved.owed[2] == true
  for index = 0, 4 do
    calls.touch[index] = check(TOUCH, check(LIST, saved.touch)[index + 1])
  end
end

---@param saved any
---@param restoration Restoration
function saving.check(saved, restoration)
  for _, item in ipairs(check(LIST, check(LIST, saved).contacts or {})) do
    read_contact(item, restoration)
  end
  for _, item in ipairs(check(LIST, saved.due or {})) do
    read_due(item, restoration)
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
  for _, item in ipairs(saved.due or {}) do
    -- The blocks may have lost their colliders, and with them all that would start the steps.
    steps.start()
    read_due(item, restoration)
    errors.check(native.saved_contact_restore_due(contact, calls))
  end
  for _, item in ipairs(saved.floors or {}) do
    errors.check(native.saved_contact_restore_floor(blocks_of(item, restoration)))
  end
end

return saving
