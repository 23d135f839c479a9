-- Makes a map's doors, lifts, buttons, trains, triggers and zones work as they do in its game:
--   map_entities(world:load("arena.map"))
-- Gait's own classes are in `scripts/lib/map`, and serve as examples for yours.
local choose_spawn = require("lib.map.spawn")
local combat = require("lib.map.combat")
local doors = require("lib.map.doors")
local keys = require("lib.map.keys")
local modes = require("lib.map.modes")
local signals = require("lib.map.signals")
local timer = require("lib.map.timer")
local touch = require("lib.map.touch")
local visitors = require("lib.map.visitors")

--- A function that sets up one entity of a class.
---@alias gait.MapClass fun(entity: gait.Entity, map: gait.Map)

--- The options of `map_entities`.
---@class gait.MapOptions
---@field on_hurt fun(who: gait.Player, damage: number)? Called on entering a hazard, or being crushed. Default: respawn.
---@field classes table<string, gait.MapClass>? Set-up functions by class name, which add to Gait's or replace them.
---@field mode "easy"|"normal"|"hard"|"deathmatch"? Default: "normal", unless the map has only deathmatch starts.

--- The running map, which each class's function receives.
---@class gait.Map
---@field loaded gait.Loaded What `world:load` returned.
---@field options gait.MapOptions The options that `map_entities` was given.
---@field world gait.World The world that the map is in.
---@field game "quake"|"quake2"|"quake3"|"halflife"|"source" The game whose rules the map follows.
---@field is_valve boolean True for Half-Life and Source.
---@field mode string The mode being played, such as "normal".
---@field entities gait.Entity[] The entities in this mode. After set-up, only those with names.
---@field named table<string, gait.Entity> The first entity with each name.
---@field all_named table<string, gait.Entity[]> Every entity with each name. The keys are in lower case.
---@field left_out table<string, boolean> The names of the entities that this mode leaves out.
---@field children table<string, gait.Entity[]> The entities with each "parentname". The keys are in lower case.
---@field gravity table<gait.Player, number> How fast each player fell when last thrown, in m/s².
---@field wiring gait.MapWiring
---@field visitors table<gait.Player, gait.MapVisitor>
---@field doors gait.MapDoor[] Those that may be linked.
---@field monsters gait.Entity[] Those whose death sets something off.
---@field clock gait.MapClock

local GAMES = { quake = true, quake2 = true, quake3 = true, halflife = true, source = true }
local INVISIBLE = 10 -- a "rendermode" of Valve's

---@type table<string, gait.MapClass>
local classes = {}
for _, family in ipairs {
  doors.classes,
  timer.classes,
  require("lib.map.buttons"),
  require("lib.map.logic"),
  require("lib.map.platforms"),
  require("lib.map.pushes"),
  require("lib.map.teleports"),
  require("lib.map.triggers"),
  (require("lib.map.walls")),
} do
  for name, set_up in pairs(family) do
    classes[name] = set_up
  end
end

--- A trigger of a class that Gait does not know still has its outputs, and may be a zone by its name.
---@param entity gait.Entity
---@param map gait.Map
local function other_trigger(entity, map)
  touch.trigger(entity, map, timer.trigger_for(entity, map))
end

---@param entity gait.Entity
---@param map gait.Map
---@return gait.MapClass?
local function class_of(entity, map)
  local name = entity.classname
  local family = name:match("^(%a+)_")
  if family == "func" and name ~= "func_timer" and not (entity.colliders[1] and entity.size) then
    return nil
  end
  if classes[name] or not entity.line then return classes[name] end
  if map.game == "source" then return family == "trigger" and other_trigger or nil end
  if family == "monster" then return combat.monster end
  return (family == "item" or family == "weapon" or family == "ammo" or family == "key") and combat.item
    or nil
end

---@param colliders gait.Collider[]
local function drop_destroyed(colliders)
  local count, kept = #colliders, 0
  for i = 1, count do
    local collider = colliders[i]
    colliders[i] = nil
    if collider.alive then
      kept = kept + 1
      colliders[kept] = collider
    end
  end
end

---@param lists table<string, gait.Entity[]>
---@param name string?
---@param entity gait.Entity
local function file_under(lists, name, entity)
  if not name or name == "" then return end
  lists[name:lower()] = lists[name:lower()] or {}
  table.insert(lists[name:lower()], entity)
end

--- Removes the entities that this mode leaves out, and lists the rest.
---@param map gait.Map
local function take_entities(map)
  for _, entity in ipairs(map.loaded.entities) do
    if modes.leaves_out(entity, map) then
      signals.remove(entity, map)
      if entity.name then map.left_out[entity.name] = true end
    else
      table.insert(map.entities, entity)
      if entity.name then map.named[entity.name] = map.named[entity.name] or entity end
      file_under(map.all_named, entity.name, entity)
      file_under(map.children, (keys.text(entity, "parentname") or ""):match("^[^,]*"), entity)
    end
    drop_destroyed(entity.colliders)
  end
end

---@param entity gait.Entity
local function hide_if_invisible(entity)
  local mode = keys.nonzero(entity, "rendermode")
  if mode ~= INVISIBLE and not (mode and keys.number(entity, "renderamt") == 0) then return end
  for _, collider in ipairs(entity.colliders) do
    collider.visible = false
  end
end

--- Only these can be sent a signal. Whatever a script keeps is copied and hashed with the game, so the rest are let go.
---@param entities gait.Entity[]
---@return gait.Entity[]
local function those_with_names(entities)
  local named = {}
  for _, entity in ipairs(entities) do
    if entity.name then table.insert(named, entity) end
  end
  return named
end

---@param loaded gait.Loaded
---@return string
local function game_of(loaded)
  for _, entity in ipairs(loaded.entities) do
    if GAMES[entity.keys._gait_game or ""] then return entity.keys._gait_game end
  end
  return "quake"
end

--- Starts the entities of a loaded model. It destroys the colliders that the mode leaves out, and removes them from
--- `loaded`. It also sets `loaded.spawn` for the mode, and adds any broken links to `loaded.warnings`.
---@param loaded gait.Loaded
---@param options gait.MapOptions?
---@return gait.Map?
local function map_entities(loaded, options)
  options = options or {}
  local game, mode = game_of(loaded), options.mode or modes.usual(loaded.entities)
  modes.check(mode)
  drop_destroyed(loaded.colliders)
  if not loaded.colliders[1] then return nil end
  ---@type gait.Map
  local map = {
    loaded = loaded,
    options = options,
    world = loaded.colliders[1].world,
    game = game,
    is_valve = game == "halflife" or game == "source",
    mode = mode,
    entities = {},
    named = {},
    all_named = {},
    left_out = {},
    children = {},
    gravity = {},
    wiring = signals.new_wiring(),
    visitors = {},
    doors = {},
    monsters = {},
    clock = { track = 0, passed = {}, best = {} },
  }
  map.wiring.player_inputs = visitors.inputs(map)
  take_entities(map)
  if map.entities[1] and map.entities[1].line then choose_spawn(map) end
  for _, entity in ipairs(map.entities) do
    drop_destroyed(entity.colliders) -- a class of the caller's may have destroyed some
    if map.is_valve then hide_if_invisible(entity) end
    local set_up = (options.classes or {})[entity.classname] or class_of(entity, map)
    if set_up then set_up(entity, map) end
  end
  doors.link(map)
  drop_destroyed(loaded.colliders)
  map.entities = those_with_names(map.entities)
  return map
end

return map_entities
