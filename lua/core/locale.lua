-- Keeps C's numbers in the "C" locale, whatever a game sets. The readers of maps and fonts depend on the decimal point,
-- while LuaJIT's own numbers never follow the locale.
local locale = {}

local set_locale = os.setlocale

function locale.guard()
  rawset(os, "setlocale", function(...)
    local name = set_locale(...)
    set_locale("C", "numeric")
    return name
  end)
end

return locale
