-- A golden test is a one-file game in tests/golden, and the picture of its third frame beside it.
-- A first line such as `-- conf: { width = 200 }` gives its conf.lua.
-- ACCEPT=1 writes the pictures anew; look at them before committing them.
local pictures = require("pictures")
local shell = require("shell")
local t = require("cases")

-- Drivers round a little differently, and may differ over pixels on an edge.
local CHANNEL_TOLERANCE = 8
local SHARE_OF_PIXELS = 0.002

return function(path)
  t.test("matches its picture", function()
    local source, expected_path = shell.read(path), path:gsub("%.lua$", ".png")
    local game = t.folder {
      ["main.lua"] = source,
      ["conf.lua"] = "return " .. (source:match("^%-%- conf: ([^\n]*)") or "{}"),
    }
    shell.must("cp -R tests/fixtures " .. shell.quote(game))
    local actual = pictures.screenshot(game, 3, "--seed", 1)
    if os.getenv("ACCEPT") and not t.is_sanitized then
      actual:save_as(expected_path)
    end
    local differences = actual:count_differences(pictures.load(expected_path), CHANNEL_TOLERANCE)
    if differences > actual.width * actual.height * SHARE_OF_PIXELS then
      local kept_path = t.build .. "/failed/" .. expected_path:match("[^/]*$")
      actual:save_as(kept_path)
      error(("%d pixels differ; this run drew %s"):format(differences, kept_path))
    end
  end)
end
