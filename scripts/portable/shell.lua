-- Commands and files, for the scripts that build the portable runtimes' libraries.
local shell = {}

---@param format string
---@param ... any
function shell.fail(format, ...)
  io.stderr:write(format:format(...), "\n")
  os.exit(1)
end

---@param word string
---@return string
function shell.quote(word)
  return "'" .. word:gsub("'", "'\\''") .. "'"
end

---What a command prints, without the last line break.
---@param command string
---@return string
function shell.output(command)
  local pipe = assert(io.popen(command))
  local text = pipe:read("*a")
  pipe:close()
  return (text:gsub("\n$", ""))
end

---Runs commands with their output in a log, whose end is shown if one of them fails.
---@param commands string
---@param log string
function shell.run(commands, log)
  if os.execute(("(set -e\n%s\n) > %s 2>&1"):format(commands, shell.quote(log))) ~= 0 then
    shell.fail("%s\nThat failed. The whole log is %s", shell.output("tail -n 25 " .. shell.quote(log)), log)
  end
end

---@param path string
---@return string?
function shell.read(path)
  local file = io.open(path, "rb")
  if file then
    local bytes = file:read("*a")
    file:close()
    return bytes
  end
end

---Leaves a file alone that would not change, since make goes by its date.
---@param path string
---@param bytes string
function shell.write(path, bytes)
  if shell.read(path) ~= bytes then
    local file = assert(io.open(path, "wb"))
    assert(file:write(bytes))
    assert(file:close())
  end
end

return shell
