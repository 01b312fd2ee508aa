-- References between the blocks of one JSON definition, which can only be set once all are built.
-- A definition from such a file holds its Marks under a key that stands for the file.
local errors = require("core.errors")
local kinds = require("core.kinds")
local world = require("core.world")

local links = {}

---@class Marks
---@field is_top boolean the file's first block, at which each use of the file starts its own numbering
---@field number any its "$id"
---@field [integer] { kind: Kind, property: string, target: number }

local File = {}

---The file that each JSON definition's first block was spawned from.
---@type table<Block, string>
links.origins = setmetatable({}, { __mode = "k" })

---@param numbered table? for a file that is spawned once: gets its blocks, by their "$id"
---@return table key
function links.new_file(numbered)
  return setmetatable({ numbered = numbered }, File)
end

---@param key any
---@return boolean
function links.is_file(key)
  return getmetatable(key) == File
end

---@param build Build
---@param file table
---@param marks Marks
---@param id integer
---@param origin string? the file's path
function links.note(build, file, marks, id, origin)
  build.numberings, build.links = build.numberings or {}, build.links or {}
  if marks.is_top or not build.numberings[file] then
    build.numberings[file] = file.numbered or {}
    links.origins[world.blocks[id]] = marks.is_top and origin or nil
  end
  local numbered = build.numberings[file]
  numbered[marks.number or 0] = world.blocks[id]
  for _, link in ipairs(marks) do
    table.insert(build.links, { link = link, id = id, numbered = numbered })
  end
end

---@param build Build
function links.resolve(build)
  for _, noted in ipairs(build.links) do
    local link, block = noted.link, world.blocks[noted.id]
    local kind = link.kind
    local target = noted.numbered[link.target] or errors.raise("no block has the $id %s", link.target)
    kinds.reject_property(kind, link.property, noted.id)
    -- An override may have taken the component away, or given the property a value.
    if getmetatable(block).has[kind] and kind.get(noted.id)[link.property] == nil then
      kind.system[kind.specs[link.property].setter](block, target)
    end
  end
end

return links
