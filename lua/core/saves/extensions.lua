-- How built-in systems tell saves about what is not a declared property. Registering is all that
-- happens at start-up; the rest of lua/core/saves loads when a game first saves or reads.
local tables = require("core.tables")

local extensions = {}

---What is being saved.
---@class Capture
---@field ids integer[] the subtree's blocks, parents first; none for a plain table
---@field is_inside table<integer, boolean> by block number
---@field [string] any for codecs and parts to keep notes in

---What is being restored.
---@class Restoration
---@field blocks table<integer, Block> by their "$id"
---@field [string] any for codecs and parts to keep notes in

---Writes one sort of object as {"$tag": payload}.
---@class Codec
---@field tag string
---@field encode fun(value: any, capture: Capture): any, string? a payload; or nil if the value is
---not of this sort, with a reason if it is but can't be saved
---@field decode fun(payload: any, restoration: Restoration): any
---@field has_identity boolean? two fields that held the same one must do so again

---@type Codec[]
extensions.codecs = {}

---@type table<string, Codec>
extensions.codecs_by_tag = {}

---@param codec Codec
function extensions.add_codec(codec)
  table.insert(extensions.codecs, codec)
  extensions.codecs_by_tag[codec.tag] = codec
end

---State that belongs to a subtree and to none of its components.
---@class SavePart
---@field capture fun(capture: Capture): any nil if there is none
---@field check fun(saved: any, restoration: Restoration) raises an error if `restore` would
---@field restore fun(saved: any, restoration: Restoration)
---@field forget (fun(id: integer))? drops the root's, when a save replaces it

---@type table<string, string>
local part_modules = {}

---Once they are loaded.
---@type table<string, SavePart>, string[]?
local parts, part_names = {}, nil

---@param name string its key in the file
---@param module string returns the SavePart, and may add codecs
function extensions.add_part(name, module)
  part_modules[name], part_names = module, nil
end

---@param name any
---@return boolean
function extensions.has_part(name)
  return part_modules[name] ~= nil
end

---Call it before the codecs are used. A module's body is too early: tools load saves before the systems.
---@return string[] names in order
function extensions.load_parts()
  if not part_names then
    for name, module in tables.sorted_pairs(part_modules) do
      parts[name] = require(module)
    end
    part_names = tables.sorted_keys(parts)
  end
  return part_names
end

---Goes through the parts by name.
---@return fun(): string?, SavePart
function extensions.parts()
  return tables.pairs_by(parts, extensions.load_parts())
end

return extensions
