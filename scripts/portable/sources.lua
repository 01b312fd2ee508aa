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
    io.stderr:write("fetch ", list(missing, "debian"), "\n")
    shell.run(("scripts/portable/fetch_sources.sh %s %s"):format(shell.quote(folder), list(missing, "debian")),
      cache .. "/fetch.log")
    paths, missing = search(folder, recipes)
  end
  if #missing > 0 then
    shell.fail("%s lacks the unpacked sources of: %s", folder, list(missing, "name"))
  end
  return paths
end

return sources
