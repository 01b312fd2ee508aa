-- The blocks that have a kind of script, in the order in which they got it.
-- Nothing moves during a step, so a loop over it may call scripts that add and remove.

---@class Roster
---@field ids integer[] 0 where a block has left
---@field count integer
---@field ready integer how many were there when the step began
---@field private places table<integer, integer>? made when the step's first block leaves
local Roster = {}
Roster.__index = Roster

local roster = {}

---Those with gaps to close when the step ends.
---@type Roster[]
local untidy = {}

---@return Roster
function roster.new()
  return setmetatable({ ids = {}, count = 0, ready = 0, is_untidy = false }, Roster)
end

---@param id integer
function Roster:add(id)
  local count = self.count + 1
  self.count = count
  self.ids[count] = id
  if self.places then
    self.places[id] = count
  end
end

---Notes that a block has lost its component. Only `tidy` may follow before the number is reused.
---@param instances table
function Roster:mark_untidy(instances)
  if not self.is_untidy then
    self.is_untidy, self.instances = true, instances
    untidy[#untidy + 1] = self
  end
end

---Takes a block out at once, so that its number may join again in the same step.
---@param id integer
function Roster:strike(id)
  if not self.places then
    self.places = {}
    for place = 1, self.count do
      self.places[self.ids[place]] = place
    end
  end
  if self.places[id] then
    self.ids[self.places[id]], self.places[id] = 0, nil
  end
end

---@private
function Roster:tidy()
  local ids, instances, kept = self.ids, self.instances, 0
  for place = 1, self.count do
    local id = ids[place]
    if instances[id] then
      kept = kept + 1
      ids[kept] = id
    end
  end
  self.count, self.places, self.is_untidy = kept, nil, false
end

---Closes all gaps. No loop over a roster may be running.
function roster.tidy_all()
  for index = #untidy, 1, -1 do
    Roster.tidy(untidy[index]) ---@diagnostic disable-line: invisible
    untidy[index] = nil
  end
end

return roster
