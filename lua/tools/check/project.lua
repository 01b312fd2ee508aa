-- The game's Lua files as syntax.
local bundle = require("tools.bundle")
local files = require("core.files")
local findings = require("tools.check.findings")
local lexer = require("tools.check.syntax.lexer")
local mentions = require("tools.check.mentions")
local scripts = require("core.scripts")
local statements = require("tools.check.syntax.statements")

local project = {}

---@class CheckedFile
---@field path string
---@field role "kind"|"system"|"block"|"conf"|"module"
---@field name string? of the kind, the system or the definition
---@field nodes table<string, Syntax[]> by tag
---@field body Syntax
---@field first_lines table<string, integer> where each string or key first occurs
---@field locals table<string, boolean>
---@field globals table<string, boolean> those that it names
---@field optional_globals table<string, boolean> those that it asks about, as in `if love then`
---@field tested_names table<any, boolean> the globals and keys that its conditions look at
---@field ignored_lines table<integer, boolean>
---@field is_ignored boolean?
---@field is_required boolean?
---@field is_library boolean? a module that never names the engine, and so may have been written for others too
---@field is_broken boolean? it does not compile

---@type CheckedFile[]
project.files = {}

---@type table<string, CheckedFile>
project.by_path = {}

---Every path in the game.
---@type string[]
project.paths = {}

local TAGS = { "constant", "unknown", "vararg", "function", "table", "name", "index", "call", "operation" }

---@type Source
local source

---@param path string
---@return string role
---@return string? name
local function role_of(path)
  local folder, name = path:match("^(%l+)/(.*)%.%a+$")
  if path == source.main then
    return "kind", "main"
  elseif folder == "blocks" then
    return "block", name
  elseif source.is_single_file then
    return "module"
  elseif (folder == "components" or folder == "systems") and not name:find("/") then
    return folder == "systems" and "system" or "kind", name
  end
  return path == "conf.lua" and "conf" or "module"
end

---A file with nothing read from it.
---@param path string
---@return CheckedFile
function project.blank(path)
  local file = {
    path = path, nodes = {}, first_lines = {}, locals = {}, globals = {}, optional_globals = {}, tested_names = {},
    ignored_lines = {},
  }
  file.role, file.name = role_of(path)
  file.body = { tag = "function", file = file, line = 1, parameters = {}, returns = {} }
  for _, tag in ipairs(TAGS) do
    file.nodes[tag] = {}
  end
  return file
end

---A comment that stands alone is about the next line. What fails under `pcall` may be meant to.
---@param file CheckedFile
---@param tokens Tokens
local function note_ignored(file, tokens)
  for _, comment in ipairs(tokens.comments) do
    local scope = comment.text:match("%f[%w]check: ignore%f[%W] *(%a*)")
    file.is_ignored = file.is_ignored or scope == "file"
    if scope then
      file.ignored_lines[comment.line + (comment.is_alone and 1 or 0)] = true
    end
  end
  for _, call in ipairs(file.nodes.call) do
    local tried = (call.callee.name == "pcall" or call.callee.name == "xpcall") and call.arguments[1]
    for line = call.line, tried and tried.last_line or 0 do
      file.ignored_lines[line] = true
    end
  end
end

---@param file CheckedFile
local function note_names(file)
  for _, node in ipairs(file.nodes.constant) do
    if type(node.value) == "string" then
      file.first_lines[node.value] = file.first_lines[node.value] or node.line
    end
  end
  for _, node in ipairs(file.nodes.name) do
    file.globals[node.name] = not node.variable or file.globals[node.name]
    file.optional_globals[node.name] = not node.variable and node.use == "test" or file.optional_globals[node.name]
  end
  file.is_library = file.role == "module" and not (file.globals.cs or file.globals.cg or file.globals.components)
end

---@param file CheckedFile
local function read(file)
  local bytes, message = files.read(file.path, scripts.SIZE_LIMIT)
  local chunk
  if bytes then
    chunk, message = scripts.compile(file.path, bytes)
  end
  if not chunk then
    local line, rest = tostring(message):match("^.-:(%d+): (.*)$")
    findings.add({ file = file, line = tonumber(line) or 1 }, rest or tostring(message))
    file.is_broken = true
    mentions.note_broken(bytes or "")
  elseif bytes and not scripts.is_bytecode(bytes) then
    local tokens = lexer.split(files.clean_text(bytes))
    statements.read_file(file, tokens)
    note_ignored(file, tokens)
    note_names(file)
    mentions.note_script(file)
  end
end

---Reads a Lua file of the game's, unless that has been done.
---@param path string
---@return CheckedFile?
function project.open(path)
  if not project.by_path[path] and files.kind(path) == "file" then
    project.by_path[path] = project.blank(path)
    table.insert(project.files, project.by_path[path])
    read(project.by_path[path])
  end
  return project.by_path[path]
end

---@param name any
---@return CheckedFile?
function project.open_module(name)
  for template in (type(name) == "string" and package.path or ""):gmatch("[^;]+") do
    local path = files.normalize((template:gsub("%?", { ["?"] = name:gsub("%.", "/") })))
    if path and project.open(path) then
      return project.by_path[path]
    end
  end
end

---Of a one-file game, only that file and what it is found to use are read.
---@param game_source Source
function project.start(game_source)
  source = game_source
  project.paths = source.is_single_file and {} or bundle.find_files(source)
  mentions.note_data(project.paths)
  project.open(source.main)
  for _, path in ipairs(project.paths) do
    if path:lower():find("%.lua$") then
      project.open(path)
    end
  end
end

return project
