-- Runs Windows programs under wine, on a display of their own, as a user whose name is not ASCII.
local shell = require("shell")
local t = require("cases")

local wine = { USER = "Žofia Иванова" }

local environment

-- Like `t.execute`.
function wine.execute(words)
  return t.execute { "wine", cwd = words.cwd, env = environment .. " " .. (words.env or ""), unpack(words) }
end

-- Runs a shell script that may use wine and xdotool.
function wine.script(source, cwd)
  return t.execute { "sh", "-c", source, cwd = cwd, env = environment }
end

-- Calls the body with wine running, and ends all that was started.
function wine.session(body)
  local prefix = t.folder({}, "wine")
  local server = assert(io.popen("echo $$; exec Xvfb -displayfd 1 -screen 0 1280x1024x24 -noreset 2> /dev/null"))
  local process, display = server:read("*l", "*l")
  environment = shell.join {
    "DISPLAY=:" .. display, "WINEPREFIX=" .. prefix, "USER=" .. wine.USER, "LC_ALL=C.UTF-8",
    "WINEDEBUG=-all,err+all", "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe=",
  }
  wine.app_data = ("%s/drive_c/users/%s/AppData/Roaming"):format(prefix, wine.USER)
  local ok, message = pcall(function()
    -- Wine's own programs outlive the one that starts them, and must not hold a test's pipes.
    t.succeeds(wine.script("{ wineserver -p && wine wineboot; } > /dev/null 2>&1"))
    body()
  end)
  wine.script("wineserver -k; wineserver -w; kill " .. process)
  server:close()
  assert(ok, message)
end

return wine
