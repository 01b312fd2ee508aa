-- The waiting tasks, as a binary heap: the one due first on top, and of those the one started first.
local queue = {}

---@type Task[]
local heap = {}
local count = 0

---@param a Task
---@param b Task
---@return boolean
local function is_before(a, b)
  return a.due < b.due or (a.due == b.due and a.serial < b.serial)
end

---Moves a task up or down from a place, until it is in order.
---@param task Task
---@param place integer
local function settle(task, place)
  while place > 1 and is_before(task, heap[bit.rshift(place, 1)]) do
    local parent = heap[bit.rshift(place, 1)]
    heap[place], parent.place, place = parent, place, parent.place --[[@as integer]]
  end
  while place * 2 <= count do
    local child = heap[place * 2]
    if place * 2 < count and is_before(heap[place * 2 + 1], child) then
      child = heap[place * 2 + 1]
    end
    if not is_before(child, task) then
      break
    end
    heap[place], child.place, place = child, place, child.place --[[@as integer]]
  end
  heap[place], task.place = task, place
end

---Adds a task, or moves one whose `due` has changed.
---@param task Task
function queue.put(task)
  if not task.place then
    count = count + 1
  end
  settle(task, task.place or count)
end

---Does nothing if the task is not there.
---@param task Task
function queue.remove(task)
  if task.place then
    local last = heap[count]
    heap[count], count = nil, count - 1
    if last ~= task then
      settle(last, task.place --[[@as integer]])
    end
    task.place = false
  end
end

---@param step integer
---@return Task? task the first, if it is due by that step
function queue.first_due(step)
  local first = heap[1]
  return first and first.due <= step and first or nil
end

return queue
