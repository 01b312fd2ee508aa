-- What `cgame api` says of the public interface, against the manual and against a running game.
local shell = require("shell")
local t = require("cases")

local interface = t.succeeds(t.cgame { "api", "--json" })

-- Runs source that has `sections` and `complain`, and expects no complaints.
local function check(source)
  local prelude = [[
    local sections = assert(cs.json.read("api.json"))
    local function complain(...) print(table.concat({ ... }, " ")) end
  ]]
  t.equal(t.succeeds(t.play { ["api.json"] = interface, ["main.lua"] = t.init(prelude .. source) }), "")
end

-- The sanitized build has further systems.
if not t.is_sanitized then
  t.test("docs/reference.md is up to date", function()
    assert(t.succeeds(t.cgame { "api" }) == shell.read("docs/reference.md"), "run `make reference`")
  end)
end

t.test("every public name has a line of doc, and every parameter a type", function()
  check [[
    sections.entry.doc = "Stands in the reference's own text."
    for name, section in pairs(sections) do
      if (section.doc or "") == "" then complain(name, "has no doc") end
      for key, member in pairs(section.members) do
        if (member.doc or "") == "" then complain(name, key, "has no doc") end
        for _, value in ipairs(member.parameters or { member }) do
          if not value.type then complain(name, key, value.name, "has no type") end
        end
      end
    end]]
end)

t.test("the names in cs and cg are exactly those declared", function()
  check [[
    local tables = { cg = cg }
    for name, system in pairs(cs) do
      tables["cs." .. name] = name ~= "main" and system or nil
    end
    for name, real in pairs(tables) do
      for key, value in pairs(real) do
        local member = sections[name] and sections[name].members[key]
        -- A read-only property has a setter only to explain that.
        local is_refusal = key:find("^set_") and sections[name].class and sections[name].members["get_" .. key:sub(5)]
        if not member and not is_refusal or member and (member.parameters ~= nil) ~= (type(value) == "function") then
          complain(name, key, "is not declared as it is")
        end
      end
    end
    for name, section in pairs(sections) do
      for key in pairs((name == "cg" or name:find("^cs%.")) and section.members or {}) do
        if rawget(tables[name] or {}, key) == nil then complain(name, key, "does not exist") end
      end
    end]]
end)

t.test("objects have the members that are declared", function()
  check [[
    local clip = cs.clip.new(8000, 1, { 0, 0 })
    local objects = {
      Block = block, Clip = clip, Voice = cs.audio.play(clip), Font = cs.font.load(), Image = cs.canvas.new(1, 1),
      Mesh = cs.mesh.new(3), Pixels = cs.pixels.new(1, 1), Color = cg.color(1, 1, 1), Generator = cs.random.new(),
      Task = cs.timer.after(block, 1, print), Widget = cs.ui.row {}, Slider = cs.ui.slider {}, Stats = cs.debug.stats(),
      Transform = block.transform, Collider = block:add("collider"), Tilemap = block:add("tilemap"),
    }
    for name, object in pairs(objects) do
      for key, member in pairs(sections[name].members) do
        local ok, value = pcall(function() return object[key] end)
        if not ok or (member.parameters ~= nil) ~= (type(value) == "function") then
          complain(name, key, "is not there")
        end
      end
    end
    for key in pairs(objects.Stats) do
      if not sections.Stats.members[key] then complain("Stats", key, "is not declared") end
    end]]
end)
