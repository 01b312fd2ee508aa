local t = require("cases")

t.relay(t.execute { t.build .. "/unit-tests" })
