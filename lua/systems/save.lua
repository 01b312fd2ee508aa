local types = require("core.types")

---Most games save seldom, so the code for it loads when it is first needed.
---@param name string
---@return any
local function module(name)
  return require("core.saves." .. name)
end

---@param subject string
---@param value any
---@return string
local function check_string(subject, value)
  return types.check({ subject = "cs.save." .. subject, type = "string" }, value)
end

---@param subject string
---@param slot any
---@return string
local function check_slot(subject, slot)
  return type(slot) == "number" and tostring(slot) or check_string(subject .. ": slot", slot)
end

---@api cs.save # Keeps tables and blocks in the player's folder.
---@param save table
return function(save)
  ---Saves a table, or a block with its subtree. A crash leaves the old save or the new one.
  ---@param slot string|number
  ---@param value table|Block
  ---@return true?
  ---@return string? message
  function save.write(slot, value)
    return module("slots").write(check_slot("write", slot), module("snapshots").encode(value, "cs.save.write"))
  end

  ---Reads a slot.
  ---@param slot string|number
  ---@return any value the table, or something for block:spawn
  ---@return string? reason "missing", "corrupt", "newer" or "unreadable"; with a value, "recovered"
  ---@return string? detail
  function save.read(slot)
    return module("slots").read(check_slot("read", slot))
  end

  ---Removes a slot.
  ---@param slot string|number
  ---@return true?
  ---@return string? message
  function save.delete(slot)
    return module("slots").delete(check_slot("delete", slot))
  end

  ---The slots, sorted.
  ---@return string[]
  function save.list()
    return module("slots").list()
  end

  ---A save's text, without a file.
  ---@param value table|Block
  ---@return string text
  function save.encode(value)
    return module("snapshots").encode(value, "cs.save.encode")
  end

  ---Reads what `encode` gave, as `read` does a slot.
  ---@param text string
  ---@return any value
  ---@return string? reason
  ---@return string? detail
  function save.decode(text)
    return module("snapshots").decode(check_string("decode: text", text), "the text")
  end

  ---Writes any file in the save folder, as safely as a save.
  ---@param name string
  ---@param bytes string
  ---@return true?
  ---@return string? message
  function save.write_file(name, bytes)
    return module("slots").write_file(check_string("write_file: name", name), check_string("write_file: bytes", bytes))
  end

  ---Reads a file of the save folder.
  ---@param name string
  ---@return string? bytes
  ---@return string? reason
  ---@return string? detail
  function save.read_file(name)
    return module("slots").read_file(check_string("read_file: name", name))
  end

  ---The save folder's path on the machine.
  ---@return string? path
  ---@return string? message
  function save.get_folder()
    return module("slots").folder()
  end
end
