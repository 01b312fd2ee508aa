-- The digests as the recording has them so far. Each of its checks holds only those that have changed.
local digests = require("tools.replay.digests")
local tables = require("core.tables")

local ledger = {}

---In the order of the checks' bits.
---@type string[]
local subjects = {}

---@type table<string, integer>
local known = {}

---@param names string[] that a recording has announced
function ledger.add_subjects(names)
  table.move(names, 1, #names, #subjects + 1, subjects)
end

---@param announce fun(subject: string)
---@return string check
function ledger.encode(announce)
  local newcomers = {}
  for name, digest in pairs(digests.latest) do
    newcomers[name] = digest ~= 0 and not known[name] or nil
  end
  for name in tables.sorted_pairs(newcomers) do
    subjects[#subjects + 1], known[name] = name, 0
    announce(name)
  end
  local pieces, mask_place = {}, 0
  for index, name in ipairs(subjects) do
    if index % 8 == 1 then
      mask_place = #pieces + 1
      pieces[mask_place] = "\0"
    end
    local digest = digests.latest[name]
    if digest ~= known[name] then
      known[name] = digest
      pieces[mask_place] = string.char(pieces[mask_place]:byte() + 2 ^ ((index - 1) % 8))
      pieces[#pieces + 1] = string.char(digest % 256, math.floor(digest / 256))
    end
  end
  return table.concat(pieces)
end

---@param check string
function ledger.decode(check)
  local place, mask = 1, 0
  for index, name in ipairs(subjects) do
    if index % 8 == 1 then
      place, mask = place + 1, check:byte(place) or 0
    end
    if mask % 2 == 1 then
      known[name] = (check:byte(place) or 0) + (check:byte(place + 1) or 0) * 256
      place = place + 2
    end
    mask = math.floor(mask / 2)
  end
end

---@return string[] differing sorted
function ledger.compare()
  local differing = {}
  for _, side in ipairs { known, digests.latest } do
    for name in pairs(side) do
      differing[name] = (known[name] or 0) ~= (digests.latest[name] or 0) or nil
    end
  end
  return tables.sorted_keys(differing)
end

return ledger
