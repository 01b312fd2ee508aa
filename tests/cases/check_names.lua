local checking = require("checking")
local t = require("cases")

local SPINNER = [[
component.props = { speed = 1, target = cg.prop { type = "block" } }
function component.reverse(component) component.speed = -component.speed end
]]

t.test("every syntax error is found, and nothing follows from one", function()
  checking.expect({
    ["components/broken.lua"] = "component.props = { a = 1 }\nif a = 1 then end -- ! 'then' expected",
    ["systems/broken2.lua"] = "_G.LIVES = 3\nreturn { a = 1 b = 2 } -- ! '}' expected",
    ["blocks/broken.lua"] = "return { sprite = }} -- ! unexpected symbol",
    ["lib/never_required.lua"] = "local a = 1\na += 1 -- ! '=' expected",
    ["lib/required.lua"] = "local a = 1 != 2 -- ! unexpected symbol",
    ["components/user.lua"] = "local lib = require('lib.required') component.props = { a = 1 }",
    ["components/user2.lua"] = "local lib, a = require('lib.required'), cs.broken2.a",
    ["wide.lua"] = "\255\254r\0e\0",
    ["main.lua"] = t.init [[
      block:spawn { broken = { a = 2 }, user = { a = 2 }, "broken" }
      print(cs.broken2.a, cs.broken.get_a(block), block.broken:go(), LIVES)
      cs.draw.circel() -- ! has no 'circel']],
  }, { ["wide.lua:1"] = "UTF-16" })
end)

t.test("undeclared globals", function()
  checking.expect {
    ["conf.lua"] = "return {\n title = cs and 'a' } -- ! conf.lua runs before there is a `cs`",
    ["legacy.lua"] = "Legacy = {} function Legacy.start() STARTED = true end if love then love.run() end",
    ["pure.lua"] = "return function(width)\n return widht * 2 end -- ! 'widht'; did you mean 'width'?",
    ["uses_engine.lua"] = "return function()\n cs.draw.text(scoer) end -- ! reading the undeclared global 'scoer'",
    ["blocks/rock.lua"] = "return { transform = { x = START } } -- ! 'START'",
    ["systems/best.lua"] = "return { f = function()\n return component.x end } -- ! `component` is set only",
    ["main.lua"] = [[
      local early = function() return later() end -- ! reading the undeclared global 'later'
      local function later() return later end
      function component.init(component, block)
        _G.score, _G["lives"] = 0, 3
        rawset(_G, "level", 1)
        require("legacy")
        score, lives = score + level, lives - 1
        print(Legacy, STARTED, _G.DEBUG, rawget(_G, "CHEAT") and CHEAT, bit.band(1, 2), jit.os, unpack {})
        local speed = 1
        sped = speed + 1 -- ! writing the undeclared global 'sped'; did you mean 'speed'?
        do local inner = 1 end
        print(inner) -- ! 'inner'
        repeat local done = true until done
        for index = 1, index do end -- ! 'index'
        local own = own -- ! 'own'
        love.graphics.print("a") -- ! 'love'
        parent:destroy() -- ! 'parent'
        print(math.clamp(1, 2, 3)) -- ! math has no 'clamp'
        function helper() end -- ! writing the undeclared global 'helper'
      end]],
  }
end)

t.test("misspelt names of cs and cg, however they are reached", function()
  checking.expect {
    ["components/spinner.lua"] = SPINNER,
    ["systems/score.lua"] = [[
      local score = { total = 0 }
      function score.add(points) score.total, score.last = score.total + points, points end
      return score]],
    ["systems/lives.lua"] = "local lives = {} function lives.reset() end return lives",
    ["shortcuts.lua"] = "return { draw = cs.draw }",
    ["menus.lua"] = "local menus = {} function menus.title() end return menus",
    ["main.lua"] = [[
      local draw, systems = cs.draw, cg.systems
      local g, late = draw, nil
      local rectangle = cs.draw.rectangel -- ! cs.draw has no 'rectangel'; did you mean 'rectangle'?
      local function paint(with)
        with.cirlce("fill", 1, 2, 3) -- ! has no 'cirlce'
      end
      function component.init(component, block)
        late = cs.audio
        cs.draw.glow, cs.score.bonus = print, 1
      end
      function component.draw(component, block)
        cs.drwa.line(1, 2, 3, 4) -- ! there is no system cs.drwa; did you mean 'draw'?
        draw.setColor(1, 1, 1) -- ! did you mean 'set_color'?
        g["lien"](1, 2, 3, 4) -- ! has no 'lien'
        systems.timer.afer() -- ! cs.timer has no 'afer'
        late.paly() -- ! cs.audio has no 'paly'
        require("shortcuts").draw.txt("a") -- ! has no 'txt'
        require("menus").titel() -- ! has no 'titel'; did you mean 'title'?
        cs
          .draw
          .poligon() -- ! has no 'poligon'
        paint(draw)
        cg.vec(1, 2) -- ! cg has no 'vec'
        cs.spinner.get_sped(block) -- ! cs.spinner has no 'get_sped'
        cs.score.ad(1) -- ! cs.score has no 'ad'; did you mean 'add'?
        cs.score.reset() -- ! cs.score has no 'reset'
        print(cs.score.totl) -- ! did you mean 'total'?
        print(cs.score.last, cs.score.bonus, cs.score.total, cs.draw.glow, cs.spinner.reverse(block), cs.timing.dt)
        print("cs.draw.nothing", cs.draw[block.name]) -- cs.draw.nothing
        local cs, draw = { own = {} }, { own = 1 }
        print(cs.own.field, draw.own)
      end]],
  }
end)

t.test("entry functions that would never be called, or not as they expect", function()
  checking.expect {
    ["components/a.lua"] = [[
      function component.on_keypresed(component, block, parent, key) end -- ! did you mean 'on_keypressed'?
      function component.on_key_released() end -- ! 'on_keyreleased'
      component.on_colide = function() end -- ! 'on_collide'
      component["on_destory"] = function() end -- ! 'on_destroy'
      function component:on_collision(block, parent, other) end -- ! 'on_collide'
      function component.onMousePressed() end -- ! 'on_mousepressed'
      function component.on_update() end -- ! 'update'
      function component.textinput(component, text) end -- ! 'on_textinput'
      function component.updte(component, block, parent, dt) end -- ! 'update'
      function component.Draw() end -- ! 'draw'
      function component.load(component, block) end -- ! 'init'
      local kind = component
      function kind.on_seperate() end -- ! 'on_separate']],
    ["components/b.lua"] = [[
      function component:update(dt) end -- ! update is called with (component, block, parent, dt), of which `self`
      function component.on_keypressed(key) end -- ! (component, block, parent, key, scancode, is_repeat)
      function component.on_collide(component, other) end -- ! on_collide is called with
      function component.init(block) end -- ! init is called with]],
    ["components/d.lua"] = [[
      component.prop = { speed = 1 } -- ! nothing reads component.prop; did you mean 'props'?
      component.drawLayer = 2 -- ! 'draw_layer'
      function component.inti(component) end -- ! 'init'
      function component.draw_screne() end -- ! 'draw_screen'
      component.run_order, component.versions = 1, {}
      print(component.versions)]],
    ["components/e.lua"] = [[
      local component = {}
      function component.update(component, block) end -- ! put it in the global `component`
      return component]],
    ["components/enemies/bat.lua"] = "-- ! only a file directly in components/\ncomponent.a, component.b = 1, 2",
    ["components/c.lua"] = [[
      function component:update(block, parent, dt) self:on_collided() block:send("on_restored") end
      function component.on_keypressed(_, _, _, key) end
      for _, name in ipairs {} do component[name] = print end
      function component.on_collided() end
      function component.on_restored() end
      function component.on_hit(component, damage) end
      function component.on_death(component) end
      function component.reload(component) end
      function component.drag(component, x, y) end
      function component.start(component) end
      function component.drawn(component) end
      function component.unit(component) end
      function component.on_start(component) end]],
  }
end)

t.test("the members of blocks, components and assets", function()
  checking.expect {
    ["components/spinner.lua"] = SPINNER .. [[
      function component.update(component, block, parent, dt)
        component.age = (component.age or 0) + dt
        block.transform.rotation = component.sped * dt -- ! spinner has no 'sped'; did you mean 'speed'?
        component:revers() -- ! did you mean 'reverse'?
        component.reverse() -- ! spinner:reverse is a method: call it with a colon
        component.target.transform:rotat(1) -- ! transform has no property "rotat"
        if component.targte then end -- ! did you mean 'target'?
        if component.is_angry then print(component.age, component.block.name) end
      end]],
    ["main.lua"] = [[
      local font = cs.font.load("text.ttf", 12)
      function component.init(component, block)
        local ship = block:spawn { name = "ship", spinner = {}, { name = "body", { name = "arm" } } }
        component.ship = ship
        local look = ship.sprite
        look.colour = "#ffffff" -- ! sprite has no property "colour"; did you mean 'color'?
        ship.transform.x = "left" -- ! transform.x must be a finite number
        ship.collider.on_floor = true -- ! it is read-only
        ship.health = 3 -- ! can't set block.health
        print(ship.x) -- ! did you mean 'transform.x'?
        ship.tranform.y = 1 -- ! a block has no 'tranform'; did you mean 'transform'?
        ship:destory() -- ! a block has no method 'destory'
        ship.spawn {} -- ! block:spawn is a method: call it with a colon
        ship.spinner:reveres() -- ! spinner has no 'reveres'
        ship:send("revrese") -- ! no component has a method 'revrese'
        cs.timer.after(component, 1, "finsh") -- ! did you mean 'finish'?
        cs.tween.to(ship.transform, 1, { scale = 2 }) -- ! transform has no property "scale"
        print(font:getWidth("a")) -- ! did you mean 'get_width'?
        for _, child in ipairs(block.children) do child.sprite.flipx = true end -- ! no property "flipx"
        ship.body.transform.x, ship.body.visible, ship.name, ship.body.arm.enabled = 1, false, "other", false
        cs.timer.every(component, 1, "finish")
        cs.timer.every(block, 1, "destroy")
        print(block.ship.body:destroy(), block.unknown_child, block:child("a"), font.height)
      end
      function component.finish(component)
        component.ship.transform.z = 1 -- ! transform has no property "z"
      end
      function component.on_collide(component, block, parent, other, contact)
        other.body:apply_impuls(1, 2) -- ! did you mean 'apply_impulse'?
        print(contact.normal.x) -- ! contact has no 'normal'
      end]],
  }
end)

t.test("arguments: their number, types, choices, options, keys and actions", function()
  checking.expect {
    ["components/spinner.lua"] = SPINNER,
    ["main.lua"] = [[
      function component.init(component, block)
        cs.input.bind("jump", "space", "pad:a")
        cs.input.bind("fire", { "x", "ctrl" }) -- ! there is no key "ctrl"
        cs.input.set_bindings { left = { "a" } }
        cs.audio.play("sounds/jump.wav", { volum = 1 }) -- ! takes no "volum"; did you mean 'volume'?
        cs.tween.to(block.transform, 1, { x = 1 }, "quadout") -- ! did you mean 'quad_out'?
        cs.spinner.set_speed(block, "fast") -- ! spinner.speed must be a number
        cs.transform.rotate(0.5) -- ! cs.transform.rotate: block must be Block, not 0.5
        cs.ui.open(component, { pauses = true,
          cs.ui.button { text = "Go", on_click = print }, -- ! cs.ui.button takes no "on_click"
          cs.ui.label { color = "red" }, -- ! must be a colour
        })
      end
      function component.update()
        if cs.input.pressed("jmup") then end -- ! no action "jmup" is bound; did you mean 'jump'?
        if cs.keyboard.is_down("a", "Space") then end -- ! there is no key "Space"
        print(cs.input.axis("left", "jump"), cs.keyboard.is_down("é", "lshift"))
      end
      function component.on_keypressed(component, block, parent, key)
        if key == "escape" then end
        if key == "esc" then end -- ! there is no key "esc"; did you mean 'escape'?
      end
      function component.draw(component, block)
        cs.draw.circle("full", 1, 2, 3) -- ! mode must be one of "fill", "line", not "full"
        cs.draw.rectangle(1, 2, 3, 4) -- ! mode must be
        cs.draw.circle("fill", 1, 2) -- ! cs.draw.circle: radius is missing
        cs.draw.set_color(1, 1) -- ! b is missing
        cs.draw.set_color("#fff") -- ! must be a colour
        cs.draw:line(1, 2, 3, 4) -- ! cs.draw.line is not a method: call it with a dot
        cs.draw.rectangle("fill", 0, 0, cs.window.get_screen_size())
        cs.draw.arc("fill", 1, 2, 3, 0, 1)
        cs.draw.set_color(block.alive and "#ff0000" or { 1, 1, 1 })
        cs.draw.set_color(1, 1, 1)
        cs.draw.text({ "#ff0000", "red" })
        cs.draw.text(12)
        cs.draw.set_font()
      end]],
  }
end)
