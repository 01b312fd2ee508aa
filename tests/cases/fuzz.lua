-- A short seeded run of what `make fuzz` does at length.
local fuzz = require("fuzz")
local t = require("cases")

for _, reader in ipairs(fuzz.readers) do
  t.test(("damaged input for %s is accepted, or refused with a reason"):format(reader.name), function()
    local accepted = assert(reader.start()(1, reader.batch))
    assert(accepted > 0 and accepted < reader.batch, accepted)
  end)
end
