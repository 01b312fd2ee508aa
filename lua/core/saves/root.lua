-- A save of the root, spawned on the root, takes the place of the running game. The root and its
-- scripts' components stay the same objects, since one of them is usually what is loading.
local builds = require("core.builds")
local destroy = require("core.destroy")
local extensions = require("core.saves.extensions")
local kinds = require("core.kinds")
local naming = require("core.naming")
local native = require("core.native")
local props = require("core.props")
local resume = require("core.saves.resume")
local shapes = require("core.shapes")
local tables = require("core.tables")
local world = require("core.world")

local root = {}

local ROOT = world.ROOT

---Gives the save's fields something to refer to for a component of the root's, until `replace` or `undo`.
---@param loading BlockRestoration
---@param kind Kind
function root.prepare(loading, kind)
  if kind.roster and not kind.instances[ROOT] then
    builds.add_component(kind, ROOT, {})
    table.insert(loading.added_to_root, kind)
  elseif not kind.roster and not kind.is_on_every_block then
    loading.root_proxies[kind] = kind.new_proxy()
  end
end

---@param loading BlockRestoration
function root.undo(loading)
  for _, kind in ipairs(loading.added_to_root) do
    destroy.discard_component(kind, ROOT)
  end
end

---@param build Build
local function destroy_old_children(build)
  local is_new, child = tables.indices(builds.tops(build)), native.block_first_child(ROOT)
  -- What an on_destroy spawns is reached too, and belongs to the old game.
  while child ~= 0 do
    if not is_new[world.blocks[child]] then
      destroy.block(child)
    end
    child = native.block_next_sibling(child)
  end
end

---@param kind Kind
local function reset_script(kind)
  local component = kind.instances[ROOT]
  for key in pairs(component) do
    if kinds.is_saved_field(key) then
      component[key] = nil
    end
  end
  for _, spec in ipairs(kind.saved) do
    component[spec.name] = props.copy_default(spec.default)
  end
end

---@param loading BlockRestoration
---@return SavedComponent[]
---@return table<Kind, boolean>
local function find_own_components(loading)
  local own, is_kept = {}, {}
  for _, kind in ipairs(loading.kinds) do
    for _, component in ipairs(loading.components[kind]) do
      if component.block == loading.root then
        own[#own + 1], is_kept[kind] = component, kind.roster ~= nil or kind.is_on_every_block
      end
    end
  end
  return own, is_kept
end

---Ends the root's timers and the like, and puts its settings and its transform back to their defaults.
function root.reset()
  local block = world.blocks[ROOT]
  for _, part in extensions.parts() do
    if part.forget then
      part.forget(ROOT)
    end
  end
  for name, value in tables.sorted_pairs(shapes.DEFAULT_SETTINGS) do
    block[name] = value
  end
  for _, kind in ipairs(getmetatable(block).kinds) do
    for _, spec in ipairs(kind.is_on_every_block and kind.properties or {}) do
      kind.system[spec.setter](block, spec.default)
    end
  end
end

---@param loading BlockRestoration
---@param build Build
function root.replace(loading, build)
  local block, own, is_kept = world.blocks[ROOT], find_own_components(loading)
  destroy_old_children(build)
  loading.added_to_root = {}
  for _, kind in ipairs(getmetatable(block).kinds) do
    if not is_kept[kind] and kind.name ~= "main" then
      destroy.component(kind, ROOT)
    end
  end
  root.reset()
  for _, component in ipairs(own) do
    local kind = component.kind
    if kind.roster then
      reset_script(kind)
    end
    resume.begin(component)
    if loading.root_proxies[kind] then
      kind.adopt(ROOT, loading.root_proxies[kind])
    end
  end
  for _, component in ipairs(own) do
    resume.finish(component)
  end
  for _, saved in ipairs(loading.saved_blocks) do
    if saved.parent == loading.root then
      naming.set(saved.id, loading.reader:value(saved.json.name))
    end
  end
end

return root
