-- Makes a Quake map's jump pads, teleporters and hazards work:
--   map_entities(world:load("arena.map"))
-- Figures here are Quake's, in its units; `quake_unit` turns them into metres.
local GRAVITY, PUSH_SPEED, EXIT_SPEED, ORIGIN_HEIGHT, DAMAGE = 800, 1000, 300, 24, 5
local MAX_SPEED = 2000 -- along each axis
local SAMPLE_TIME = 0.05
local ANGLE_UP, ANGLE_DOWN = -1, -2

---@class gait.MapOptions
---@field on_hurt fun(who: gait.Player, damage: number)? Called on entering a hazard. Default: respawn.
---@field classes table<string, fun(entity: gait.Entity, map: gait.Map)>? More classes, or your own for these.

--- What a class is given beside its entity.
---@class gait.Map
---@field loaded gait.Loaded
---@field options gait.MapOptions
---@field named table<string, gait.Entity> The first entity with each name.
---@field gravity table<gait.Player, number> How fast each player fell when last thrown, in m/s².

---@param entity gait.Entity
---@param key string
---@return number? number The first in the key's value, if it has one of a sane size.
local function number(entity, key)
  local value = tonumber((entity.keys[key] or ""):match("%S+") or "")
  return value and math.abs(value) < 1e6 and value or nil
end

--- Metres to one of Quake's units. Only a map's entities have lines, and only a map is drawn in those units.
---@param entity gait.Entity
---@param map gait.Map
---@return number
local function quake_unit(entity, map)
  return entity.line and map.loaded.unit or 1 / 32
end

--- Calls `react` when a player or an actor does `event` in any of the entity's brushes.
---@param entity gait.Entity
---@param event string
---@param react fun(who: gait.Player)
local function on(entity, event, react)
  for _, collider in ipairs(entity.colliders) do
    collider[event] = function(_, other)
      if other.launch then react(other) end
    end
  end
end

--- The entity that this one's "target" names. One that is missing is a warning.
---@param entity gait.Entity
---@param map gait.Map
---@return gait.Entity?
local function target_of(entity, map)
  local target = map.named[entity.keys.target or ""]
  if not target then
    local where = entity.line and "on line " .. entity.line or ("'%s'"):format(entity.name or "")
    local warning = "the %s %s does nothing: no entity has the name of its target, '%s'"
    table.insert(map.loaded.warnings, warning:format(entity.classname, where, entity.keys.target or ""))
  end
  return target
end

---@param entity gait.Entity
---@return vec3
local function facing(entity)
  local angle = number(entity, "angle")
  if angle == ANGLE_UP then return vec3.up end
  if angle == ANGLE_DOWN then return vec3.down end
  return quat.euler(-(number(entity, "angles") or 0), entity.yaw, 0) * vec3.forward
end

--- The velocity of a pad with no target. Maps count on Quake's limit: the default speed is five times it.
---@param entity gait.Entity
---@param map gait.Map
---@return vec3
local function shove(entity, map)
  local speed, unit = number(entity, "speed"), quake_unit(entity, map)
  local velocity = facing(entity) * (10 * (speed and speed * map.loaded.unit or PUSH_SPEED * unit))
  local function limit(part)
    return math.max(-MAX_SPEED * unit, math.min(part, MAX_SPEED * unit))
  end
  return vec3(limit(velocity.x), limit(velocity.y), limit(velocity.z))
end

--- The velocity of a throw that peaks at `to`.
---@param from vec3
---@param to vec3
---@param gravity number
---@return vec3
local function arc(from, to, gravity)
  local time = math.sqrt(2 * math.max(to.y - from.y, 0.1) / gravity)
  return ((to - from) / time):with_y(gravity * time)
end

--- Gravity is each style's own, so a pad learns it by watching the flight, and then mends its aim.
---@param who gait.Player
---@param to vec3
---@param map gait.Map
local function correct_arc(who, to, map)
  gait.wait(SAMPLE_TIME)
  if not who.alive then return end
  local rise, since = who.velocity.y, gait.time()
  gait.wait(SAMPLE_TIME)
  if not who.alive or #who.contacts > 0 or who.velocity.y <= 0 then return end
  local gravity = (rise - who.velocity.y) / (gait.time() - since)
  if gravity < 1 or math.abs(gravity / map.gravity[who] - 1) < 0.02 then return end
  map.gravity[who] = gravity
  who:launch(arc(who.position, to, gravity))
end

---@type table<string, fun(entity: gait.Entity, map: gait.Map)>
local classes = {}

function classes.trigger_push(entity, map)
  local unit, target = quake_unit(entity, map), entity.keys.target and target_of(entity, map)
  if entity.keys.target and not target then return end
  local velocity = shove(entity, map)
  local once = (number(entity, "spawnflags") or 0) % 2 == 1 -- the lowest flag
  local function push(who)
    map.gravity[who] = map.gravity[who] or GRAVITY * unit
    who:launch(target and arc(who.position, target.position, map.gravity[who]) or velocity)
    for _, collider in ipairs(once and entity.colliders or {}) do
      if collider.alive then collider:destroy() end
    end
  end
  on(entity, "on_trigger_enter", push)
  on(entity, "on_trigger_stay", push) -- a tall one is a wind tunnel
  if not target then return end
  on(entity, "on_trigger_exit", function(who)
    if map.gravity[who] then gait.spawn(correct_arc, who, target.position, map) end
  end)
end

function classes.trigger_teleport(entity, map)
  local exit, unit = target_of(entity, map), quake_unit(entity, map)
  if not exit then return end
  -- Quake's destinations stand on the floor; those of the later games are at a player's origin.
  local drop = exit.classname == "misc_teleporter_dest" and ORIGIN_HEIGHT * unit or 0
  on(entity, "on_trigger_enter", function(who)
    who:teleport(exit.position + vec3.down * drop)
    who:face(exit.yaw)
    who:launch(quat.euler(0, exit.yaw, 0) * vec3.forward * (EXIT_SPEED * unit))
  end)
end

function classes.trigger_hurt(entity, map)
  local on_hurt, damage = map.options.on_hurt, number(entity, "dmg") or DAMAGE
  on(entity, "on_trigger_enter", function(who)
    if on_hurt then return on_hurt(who, damage) end
    who:respawn()
  end)
end

--- Brings the entities of a loaded model to life. Broken links are added to `loaded.warnings`.
---@param loaded gait.Loaded
---@param options gait.MapOptions?
local function map_entities(loaded, options)
  ---@type gait.Map
  local map = { loaded = loaded, options = options or {}, named = {}, gravity = {} }
  for _, entity in ipairs(loaded.entities) do
    if entity.name then map.named[entity.name] = map.named[entity.name] or entity end
  end
  for _, entity in ipairs(loaded.entities) do
    local set_up = (map.options.classes or {})[entity.classname] or classes[entity.classname]
    if set_up then set_up(entity, map) end
  end
end

return map_entities
