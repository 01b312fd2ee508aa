-- Has the engine build the definitions, with no script running. That finds what only a whole block shows: a clip that
-- its sheet lacks, two children of one name, a map's object with a wrong property.
local clear = require("table.clear")
local contents = require("tools.check.contents")
local core_definitions = require("core.definitions")
local definitions = require("tools.check.definitions")
local destroy = require("core.destroy")
local findings = require("tools.check.findings")
local kinds = require("core.kinds")
local mentions = require("tools.check.mentions")
local native = require("core.native")
local paths = require("tools.check.paths")
local quarantine = require("tools.check.quarantine")
local spawn = require("core.spawn")
local startup = require("tools.check.startup")
local world = require("core.world")

local rehearsal = {}

---@type CheckedFile[], CheckedFile[], { definition: any, overrides: table?, place: Place }[]
local sound_files, other_files, spawns = {}, {}, {}

---As much of a definition as is known. A C component is left out unless all of it is.
---@param value Value
---@param open table<any, boolean> the tables that hold it
---@return table|string|nil
local function build(value, open)
  if open[value.node or value] or not contents.is_whole(value) then
    return type(value.constant) == "string" and not value.is_loose and value.constant or nil
  end
  local definition = {}
  open[value.node or value] = true
  for _, field in ipairs(contents.fields(value)) do
    local item = field.values[2] and { type = "unknown" } or field.values[1]
    local real, is_known = contents.to_real(item)
    if type(field.key) == "number" then
      definition[#definition + 1] = build(item, open)
    elseif is_known then
      definition[field.key] = real
    elseif field.key == "prefab" then
      return nil
    elseif kinds.by_name[field.key] then
      definition[field.key] = false
    end
  end
  open[value.node or value] = nil
  return definition
end

---@param list Value[] definitions that have been checked
---@param overrides Value[]?
---@param place Place
function rehearsal.add(list, overrides, place)
  local changes = overrides and not overrides[2] and build(overrides[1], {})
  for _, value in ipairs((type(changes) == "table" or not overrides) and list or {}) do
    local definition = build(value, {})
    spawns[#spawns + 1] = definition and { definition = definition, overrides = changes or nil, place = place }
  end
end

---@param file CheckedFile
---@param is_sound boolean it can be read, and nothing has been found in it
function rehearsal.add_file(file, is_sound)
  table.insert(is_sound and sound_files or other_files, file)
end

---@param message string
---@return boolean
local function is_news(message)
  for _, word in message:gmatch("(['\"])(.-)%1") do
    if startup.failed[word] or paths.excused[word:match("^(.+)#") or word] then
      return false
    end
  end
  local is_unnamed_sheet = paths.has_unnamed_sheets and (message:find("cs.sheet.define") or message:find("#"))
  return not is_unnamed_sheet and not findings.has_said((message:gsub(" %[in the object.*", "")))
end

---@param definition any
---@param overrides table?
---@return string? complaint
local function try(definition, overrides)
  local stage = spawn.block(world.ROOT, {})
  local ok, failure = quarantine.attempt(spawn.block, stage[0], definition, overrides)
  stage:destroy()
  destroy.sweep()
  native.asset_end_frame()
  local message = not ok and findings.without_blocks(tostring(failure.error)):gsub(" %[in blocks/.-%]", "")
  return message and is_news(message) and message or nil
end

---@type table<CheckedFile, boolean>
local is_tried = {}

---The files that it names come first, so that a mistake is put down to the one that has it.
---@param file CheckedFile
local function try_file(file)
  if is_tried[file] then
    return
  end
  is_tried[file] = true
  for _, other in ipairs(sound_files) do
    if file.first_lines[other.name] then
      try_file(other)
    end
  end
  local complaint = try(file.name)
  -- Overrides may bring what it lacks.
  if complaint and not (complaint:find("needs points") and mentions.keys.points) then
    findings.add(startup.guess_place(file, complaint), complaint)
    core_definitions.substitute(file.name, {})
  end
end

---Call last: it takes the scripts' entry functions away.
function rehearsal.run()
  for _, kind in pairs(kinds.by_name) do
    clear(kind.entries)
  end
  for _, file in ipairs(other_files) do
    core_definitions.substitute(file.name, {})
  end
  for _, file in ipairs(sound_files) do
    try_file(file)
  end
  -- With `spawns = false` anywhere, a map's objects may never become blocks.
  for _, map in ipairs(mentions.keys.spawns and {} or definitions.maps) do
    table.insert(spawns, { definition = { tilemap = { map = map.constant } }, place = map })
  end
  for _, entry in ipairs(spawns) do
    local complaint = try(entry.definition, entry.overrides)
    if complaint then
      findings.add(entry.place, complaint)
    end
  end
end

return rehearsal
