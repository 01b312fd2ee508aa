-- Finds each library's source: in a folder that the user names, or else from the distribution.
local shell = require("portable.shell")

local sources = {}

---@param folder string
---@param recipes Recipe[]
---@return table<string, string> paths by the library's name
---@return Recipe[] missing
local function search(folder, recipes)
  local listing = shell.output(("cd %s && ls -d */ 2>/dev/null"):format(shell.quote(folder)))
  local paths, missing = {}, {}
  for _, recipe in ipairs(recipes) do
    for name in listing:gmatch("([^\n]+)/") do
      if name:lower():gsub("^lib", ""):find("^" .. recipe.folder) then
        if paths[recipe.name] then
          shell.fail("%s holds two folders of %s; keep one", folder, recipe.name)
        end
        paths[recipe.name] = folder .. "/" .. name
      end
    end
    missing[#missing + 1] = not paths[recipe.name] and recipe or nil
  end
  return paths, missing
end

---@param recipes Recipe[]
---@param key "name"|"debian"
---@return string
local function list(recipes, key)
  local words = {}
  for index, recipe in ipairs(recipes) do
    words[index] = recipe[key]
  end
  return table.concat(words, " ")
end

---@param recipes Recipe[]
---@param folder string
---@param log string
local function fetch(recipes, folder, log)
  io.stderr:write("fetch ", list(recipes, "debian"), "\n")
  local by_option = {}
  for _, recipe in ipairs(recipes) do
    local option = recipe.is_later and "--later" or ""
    by_option[option] = (by_option[option] or "") .. " " .. recipe.debian
  end
  for option, packages in pairs(by_option) do
    shell.run(("scripts/fetch_sources.sh %s %s%s"):format(option, shell.quote(folder), packages), log)
  end
end

---@param recipes Recipe[]
---@param cache string
---@param named_folder string?
---@return table<string, string> paths by the library's name
function sources.find(recipes, cache, named_folder)
  local folder = named_folder or cache .. "/sources"
  local paths, missing = search(folder, recipes)
  if #missing > 0 and not named_folder then
    if shell.output("command -v apt-get") == "" then
      shell.fail("There is no apt to fetch sources with. Unpack these in a folder, and run\n"
        .. "`make portable LIBRARY_SOURCES=folder`: %s", list(missing, "name"))
    end
    fetch(missing, folder, cache .. "/fetch.log")
    paths, missing = search(folder, recipes)
  end
  if #missing > 0 then
    shell.fail("%s lacks the unpacked sources of: %s", folder, list(missing, "name"))
  end
  return paths
end

return sources
