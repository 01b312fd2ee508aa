-- Files and commands.
local shell = {}

function shell.quote(word)
  return "'" .. tostring(word):gsub("'", "'\\''") .. "'"
end

function shell.join(words)
  local quoted = {}
  for index, word in ipairs(words) do
    quoted[index] = shell.quote(word)
  end
  return table.concat(quoted, " ")
end

function shell.exists(path)
  return os.execute("test -e " .. shell.quote(path)) == 0
end

function shell.read(path)
  local file = assert(io.open(path, "rb"))
  local bytes = file:read("*a")
  file:close()
  return bytes
end

function shell.write(path, bytes)
  local file = io.open(path, "wb")
  if not file then
    shell.must("mkdir -p " .. shell.quote(path:match("^(.*)/")))
    file = assert(io.open(path, "wb"))
  end
  file:write(bytes)
  file:close()
end

-- Returns { status, out, err }.
function shell.run(command)
  local errors = os.tmpname()
  local pipe = assert(io.popen(("(%s\n) 2> %s < /dev/null; printf '\\n%%d' $?"):format(command, errors)))
  local out, status = pipe:read("*a"):match("^(.*)\n(%d+)$")
  pipe:close()
  local result = { status = tonumber(status), out = out, err = shell.read(errors) }
  os.remove(errors)
  return result
end

function shell.must(command)
  local result = shell.run(command)
  assert(result.status == 0, command .. ": " .. result.err)
  return result.out
end

function shell.lines(command)
  local lines = {}
  for line in shell.must(command):gmatch("[^\n]+") do
    lines[#lines + 1] = line
  end
  return lines
end

return shell
