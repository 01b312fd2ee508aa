-- cgame --help | describe.lua man|bash|zsh|fish VERSION
-- Prints the man page or a shell's completion. They are made from the help, so they can't drift from it.
package.path = "scripts/?.lua"
local quote = require("portable.shell").quote

local form, version = ...

---@alias HelpCommand { name: string?, synopsis: string, text: string }
---@alias HelpOption { name: string, value: string, text: string }

---@type HelpCommand[], HelpOption[], string[]
local commands, options, notes = {}, {}, {}

-- Two spaces or more come before a description, and an indented line goes on with the entry above.
local latest
for line in io.lines() do
  local head, text = (line:gsub("^usage:", "      ") .. "  "):match("^ *(.-)  +(.-) *$")
  if head:find("^cgame ") then
    latest = { name = head:match("^cgame (%l+)"), synopsis = head, text = text }
    commands[#commands + 1] = latest
  elseif line:find("^  %-") then
    latest = { name = head:match("^%S+"), value = head:match(" (.*)") or "", text = text }
    options[#options + 1] = latest
  elseif line:find("^ +%[") then
    latest.synopsis, latest.text = latest.synopsis .. " " .. head, latest.text .. text
  elseif line:find("^ ") then
    latest.text = (latest.text .. " " .. line):gsub(" +", " "):gsub("^ ", "")
  elseif line ~= "" then
    notes[#notes + 1] = line
  end
end
assert(#commands > 1 and #options > 1, "this is not cgame's help")

---The options of a command, or with nil those of running a game, as words.
---@param command HelpCommand?
---@return string
local function options_of(command)
  local names = {}
  for name in (command and command.synopsis or ""):gmatch("[ %[](%-%-?%l[%l-]*)") do
    names[#names + 1] = name
  end
  for _, option in ipairs(command and {} or options) do
    names[#names + 1] = option.name
  end
  return table.concat(names, " ")
end

---Fills in a template for each item, and joins the results.
---@param items table[]
---@param make fun(item: table): string?
---@return string
local function each(items, make)
  local parts = {}
  for _, item in ipairs(items) do
    parts[#parts + 1] = make(item)
  end
  return table.concat(parts)
end

---@param text string
---@return string
local function roff(text)
  return (text:gsub("[\\-]", "\\%0"):gsub("^[.']", "\\&%0"))
end

local names = each(commands, function(command) return command.name and command.name .. " " end)

---@param template string with a place for the command and one for its options
---@return string
local function for_each_command(template)
  return each(commands, function(command)
    return command.name and template:format(command.name, options_of(command))
  end)
end

local FIELDS = {
  VERSION = version,
  COMMAND_NAMES = names,
  RUN_OPTIONS = options_of(),
  CASES = for_each_command("        %s) offered='%s' ;;\n"),
  MAN_NOTES = roff(table.concat(notes, " ")),
  MAN_COMMANDS = each(commands, function(command)
    return (".TP\n.B %s\n%s\n"):format(roff(command.synopsis), roff(command.text))
  end),
  MAN_OPTIONS = each(options, function(option)
    return (".TP\n\\fB%s\\fR \\fI%s\\fR\n%s\n"):format(roff(option.name), roff(option.value), roff(option.text))
  end),
  FISH_COMMANDS = each(commands, function(command)
    return command.name and ("complete -c cgame -n __fish_is_first_arg -a %s -d %s\n")
      :format(command.name, quote(command.text))
  end),
  FISH_OPTIONS = each(options, function(option)
    return ("complete -c cgame -n 'not __fish_seen_subcommand_from %s' -l %s -d %s\n")
      :format(names, option.name:sub(3), quote(option.text))
  end) .. for_each_command("complete -c cgame -n '__fish_seen_subcommand_from %s' %s\n")
    :gsub(" %-%-(%l)", " -l %1"):gsub(" %-o%f[%s]", " -s o"),
}

local template = assert(io.open("scripts/install/template." .. form)):read("*a")
io.write((template:gsub("@([%u_]+)@", function(name) return (FIELDS[name]:gsub("\n$", "")) end)))
