std = "luajit"
max_line_length = 120
exclude_files = { "build" }

local game = {
  globals = { "component" },
  read_globals = { "cs", "cg", components = { other_fields = true, read_only = false } },
  -- Entry functions take (component, block, parent) whether they need them or not.
  unused_args = false,
}
files["assets/examples"] = game
files["bench/scenes"] = game
files["tests/specs"] = game
files["tests/golden"] = game
files["bench/love"] = { std = "luajit+love" }
