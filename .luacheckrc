std = "luajit"
max_line_length = 120
exclude_files = { "build", "tests/specs/fixtures" }

local game = {
  globals = { "component" },
  read_globals = {
    "cg",
    components = { other_fields = true, read_only = false },
    cs = { other_fields = true, read_only = false },
  },
  -- Entry functions take (component, block, parent) whether they need them or not.
  unused_args = false,
}
files["assets"] = game
files["bench/scenes"] = game
files["bench/town/cgame"] = game
files["scripts/art"] = game
files["tests/players"] = game
files["tests/players/*.lua"] = { read_globals = { "bot" } }
files["tests/specs"] = game
files["tests/golden"] = game
files["tests/abuse"] = game
files["tests/fuzz/game"] = game
files["tests/fuzz/recorded"] = game
files["tests/fixtures"] = game
files["bench/love"] = { std = "luajit+love" }
files["bench/town/love"] = files["bench/love"]
files["bench/scenes/startup"] = game
