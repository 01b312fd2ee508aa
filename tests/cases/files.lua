-- cs.file, and opening a URL.
local shell = require("shell")
local t = require("cases")

t.test("a folder, a build, an archive and a fused game have the same files", function()
  local game = t.folder {
    ["levels/b.txt"] = "\239\187\191one\r\n\r\ntwo\rthree", ["levels/a é.bin"] = "\0\255", ["levels/empty"] = "",
    ["levels/deep/c.json"] = "[1]", ["levels/b.txt~"] = "", [".secret"] = "", ["hollow/.keep"] = "",
    ["old/cgame.manifest"] = "", ["old/main.lua"] = "",
    ["main.lua"] = [[
      print(unpack(cs.file.list()))
      print(unpack(cs.file.list("./levels/")))
      print(cs.file.get_kind("levels"), cs.file.get_kind("levels\\b.txt"), cs.file.get_kind("."), #cs.file.list("no"))
      print(cs.file.exists("hollow"), cs.file.exists("cgame.manifest"), cs.file.exists("../game/main.lua"))
      print(cs.file.read("levels/a é.bin") == "\0\255", cs.file.read("levels/empty") == "", (cs.file.read(".secret")))
      for line in cs.file.lines("levels/b.txt") do io.write("<", line, ">") end
      print(cs.json.read("levels/deep/../deep/c.json")[1])
      print(cs.file.read("levels/B.txt"))
      print(cs.file.read("levels"))]],
  }
  local out = t.folder()
  t.succeeds(t.cgame { "build", game, "-o", out .. "/built" })
  t.succeeds(t.cgame { "build", game, "-o", out .. "/game.cgame" })
  t.succeeds(t.cgame { "fuse", game, "-o", out .. "/fused" })
  for _, result in ipairs {
    t.play(game), t.play(out .. "/built"), t.play(out .. "/game.cgame"),
    t.execute { out .. "/fused", "--headless", "--steps", 1 },
  } do
    t.equal(t.succeeds(result), table.concat({
      "levels\tmain.lua", "a é.bin\tb.txt\tdeep\tempty", "folder\tfile\tfolder\t0", "false\tfalse\tfalse",
      "true\ttrue\tnil", "<one><><two><three>1",
      "nil\t'levels/B.txt' is in the wrong letter case: the file is 'levels/b.txt'", "nil\t'levels' is not a file", "",
    }, "\n"))
  end
end)

t.test("a folder that links to itself does not hang a listing", function()
  local game = t.folder { ["main.lua"] = "print(cs.file.exists('loop'), unpack(cs.file.list()))" }
  shell.must(("cd %s && mkdir loop && ln -s . loop/a && ln -s . loop/b"):format(shell.quote(game)))
  t.equal(t.succeeds(t.play(game)), "true\tloop\tmain.lua\n")
end)

t.test("a URL goes to the opener as one untouched argument, and other schemes never do", function()
  local bin = t.folder { ["xdg-open"] = '#!/bin/sh\necho "opened $#: $1"\n' }
  shell.must("chmod +x " .. shell.quote(bin .. "/xdg-open"))
  local game = t.folder { ["main.lua"] = "print(cs.system.open_url(cg.args[1]))" }
  local function open(url)
    -- The opener keeps the pipe open, so its line is always read.
    return t.succeeds(t.cgame { game, "--headless", "--steps", 1, "--", url,
      env = "PATH=" .. shell.quote(bin) .. ':"$PATH"' })
  end
  for _, url in ipairs { "HTTPS://game.invalid/?q=$(echo x) `y`;'z\" é&a=%20", "mailto:me@game.invalid" } do
    t.contains(open(url), "opened 1: " .. url .. "\n", "true\n")
  end
  for _, url in ipairs { "file:///game.txt", "--help", " http://a.invalid", "a.invalid", "http://a.invalid\nb" } do
    local output = open(url)
    t.contains(output, "nil\tan address")
    t.lacks(output, "opened")
  end
end)
