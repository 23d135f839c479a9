-- Gait has no weapons and no monsters, yet maps wait for a button to be shot, a monster to die or an item to be
-- taken. These stand in for that, so that a map can be finished.
local keys = require("lib.map.keys")
local signals = require("lib.map.signals")
local touch = require("lib.map.touch")
local visitors = require("lib.map.visitors")

local combat = {}

local SHOOTING_RANGE, FIGHTING_RANGE, ITEM_SIZE, ITEM_DROP = 1024, 512, 48, 256 -- in units
local AIM_ANGLE, AIM_TIME, FIGHT_TIME, GLANCE_TIME = 10, 1, 2, 0.25
local KEY_COLORS = { item_key1 = "#cfd8e6", item_key2 = "#ffc53d" }

--- True if nothing is between someone's eye and a point, but for the entity's own brushes.
---@param entity gait.Entity
---@param who gait.Player
---@param point vec3
---@return boolean
local function in_sight(entity, who, point)
  local hit = who.world:linecast(who.position + who.up * who.eye, point, { ignore = who })
  if not hit then return true end
  for _, collider in ipairs(entity.colliders) do
    if hit.collider == collider then return true end
  end
  return false
end

--- Calls `look` a few times a second for each visitor within range.
---@param entity gait.Entity
---@param map gait.Map
---@param range number
---@param look fun(who: gait.Player)
local function watch(entity, map, range, look)
  local size = vec3.one * (2 * range * keys.unit(entity, map))
  local field, tasks = touch.box(entity, map, entity.center or entity.position, size), {}
  local function keep_looking(who)
    gait.wait(GLANCE_TIME)
    while field.alive and who.alive do
      look(who)
      gait.wait(GLANCE_TIME)
    end
  end
  touch.on({ field }, "on_trigger_enter", function(who)
    tasks[who] = gait.spawn(keep_looking, who)
  end)
  touch.on({ field }, "on_trigger_exit", function(who)
    if tasks[who] then tasks[who]:stop() end
    tasks[who] = nil
  end)
end

--- Calls `shot` when someone bumps into the entity, or a rigid body such as a bullet hits it.
---@param entity gait.Entity
---@param map gait.Map
---@param shot fun(who: gait.Player?)
function combat.on_struck(entity, map, shot)
  local function struck(other)
    shot(other.launch and other or map.world.player)
  end
  for _, collider in ipairs(entity.colliders) do
    touch.listen(collider, collider.trigger and "on_trigger_enter" or "on_collision_enter", struck)
  end
end

--- The same, and also when someone stands still and faces it for a second: it may be out of reach.
---@param entity gait.Entity
---@param map gait.Map
---@param shot fun(who: gait.Player?)
function combat.on_shot(entity, map, shot)
  combat.on_struck(entity, map, shot)
  local since = {}
  watch(entity, map, SHOOTING_RANGE, function(who)
    local toward = (entity.center - who.position):flat()
    local aims = who.velocity:length() < 0.1
      and (toward:length() < who.height or toward:angle(who.rotation * vec3.forward) < AIM_ANGLE)
      and in_sight(entity, who, entity.center)
    since[who] = aims and (since[who] or gait.time()) or nil
    if not aims or gait.time() - since[who] < AIM_TIME then return end
    since[who] = nil
    shot(who)
  end)
end

--- A monster dies two seconds after it is woken, or seen from near by. Only one whose death matters is set up.
---@param entity gait.Entity
---@param map gait.Map
function combat.monster(entity, map)
  local target = signals.find(map, keys.text(entity, "target"))[1]
  local patrols = target and (target.classname == "path_corner" or target.classname == "point_combat")
  local death_target = keys.text(entity, "deathtarget")
  if not (target and not patrols or death_target or keys.text(entity, "killtarget")) then return end

  local function fight(who)
    signals.remove(entity, map)
    signals.after(map, FIGHT_TIME, function()
      signals.send(map, signals.find(map, death_target), "use", who)
      signals.use_targets(entity, map, who)
    end)
  end
  table.insert(map.monsters, entity)
  signals.listen(entity, map, { use = fight })
  if entity.classname == "monster_boss" then return end -- it is not there until it is woken
  watch(entity, map, FIGHTING_RANGE, function(who)
    if in_sight(entity, who, entity.position) then fight(who) end
  end)
end

--- Wakes the monsters that wait inside a teleporter, out of everyone's sight.
---@param teleporter gait.Entity
---@param map gait.Map
---@param who gait.Player?
function combat.release_monsters(teleporter, map, who)
  local half = teleporter.size / 2 + vec3.one * (ITEM_SIZE * keys.unit(teleporter, map))
  for _, monster in ipairs(map.monsters) do
    local x, y, z = (map.loaded.rotation:inverse() * (monster.position - teleporter.center)):unpack()
    if math.abs(x) < half.x and math.abs(y) < half.y and math.abs(z) < half.z then
      signals.send(map, { monster }, "use", who)
    end
  end
end

--- A key, or any other item that has a target, is a ball to pick up.
---@param entity gait.Entity
---@param map gait.Map
function combat.item(entity, map)
  local class, unit = entity.classname, keys.unit(entity, map)
  local is_key = KEY_COLORS[class] or class:match("^key_")
  if not (is_key or keys.text(entity, "target") or keys.text(entity, "killtarget")) then return end
  local above = entity.position:clamp_length(1e7) + vec3.up * (6 * unit)
  local floor = map.world:raycast(above, vec3.down, ITEM_DROP * unit, { except = { "player" } })
  local center = (floor and floor.point or above) + vec3.up * (ITEM_SIZE / 2 * unit)
  local color = KEY_COLORS[class] or "#6fb7ff"
  local radius = math.min(math.max(10 * unit, 0.01), 100)
  touch.adopt(
    entity,
    map,
    map.world:sphere { center = center, radius = radius, color = color, solid = false }
  )
  touch.field(entity, map, center, vec3.one * (ITEM_SIZE * unit), function(who)
    signals.remove(entity, map)
    visitors.of(map, who).items[class] = true
    gait.sound("checkpoint", { position = center })
    signals.say(map, who, keys.text(entity, "message") or is_key and "You have a key" or nil)
    signals.use_targets(entity, map, who)
  end)
end

return combat
