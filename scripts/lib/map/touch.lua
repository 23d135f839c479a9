-- Lets entities react when players and actors touch them. It uses the world's events, so an entity costs nothing
-- while nobody is near it.
local keys = require("lib.map.keys")
local signals = require("lib.map.signals")
local switches = require("lib.map.switches")
local visitors = require("lib.map.visitors")

local touch = {}

local FOR_PLAYERS, FOR_EVERYTHING = 1, 64 -- a Hammer trigger's flags

--- Adds `react` to a collider's callback for `event`, such as "on_trigger_enter". Any earlier callback still runs.
--- `react` is skipped if the other party has been destroyed.
---@param collider gait.Collider
---@param event string
---@param react fun(other: gait.Collider|gait.Player)
function touch.listen(collider, event, react)
  local earlier = collider[event]
  collider[event] = function(self, other)
    if earlier then earlier(self, other) end
    if other.alive then react(other) end
  end
end

--- Like `touch.listen`, but for several colliders, and only for players and actors.
---@param colliders gait.Collider[]
---@param event string
---@param react fun(who: gait.Player)
function touch.on(colliders, event, react)
  local function if_visitor(other)
    if other.launch then react(other) end
  end
  for _, collider in ipairs(colliders) do
    touch.listen(collider, event, if_visitor)
  end
end

--- Attaches a collider to an entity, so that removing the entity destroys it.
---@param entity gait.Entity
---@param map gait.Map
---@param collider gait.Collider
---@return gait.Collider
function touch.adopt(entity, map, collider)
  map.wiring.extras[entity] = map.wiring.extras[entity] or {}
  table.insert(map.wiring.extras[entity], collider)
  return collider
end

--- Makes an invisible box trigger for an entity, aligned with the map's axes.
---@param entity gait.Entity
---@param map gait.Map
---@param center vec3
---@param size vec3
---@return gait.Collider
function touch.box(entity, map, center, size)
  local function sane(length)
    return math.min(math.max(length, 0.01), 1e6)
  end
  local field = map.world:box {
    name = entity.classname,
    center = center:clamp_length(1e7),
    size = vec3(sane(size.x), sane(size.y), sane(size.z)),
    rotation = map.loaded.rotation,
    trigger = true,
    visible = false,
  }
  return touch.adopt(entity, map, field)
end

--- Makes such a box, and calls `react` on each tick that someone is in it.
---@param entity gait.Entity
---@param map gait.Map
---@param center vec3
---@param size vec3
---@param react fun(who: gait.Player)
function touch.field(entity, map, center, size, react)
  local field = touch.box(entity, map, center, size)
  touch.on({ field }, "on_trigger_enter", react)
  touch.on({ field }, "on_trigger_stay", react)
end

--- The callbacks and options of `touch.trigger`.
---@class gait.MapTrigger
---@field enter fun(who: gait.Player)? Called when someone enters the first of its brushes.
---@field inside fun(who: gait.Player, dt: number)? Called on each tick that someone is inside. On the first, `dt` is 0.
---@field exit fun(who: gait.Player)? Called when someone leaves the last of its brushes.
---@field off boolean? It starts switched off.
---@field for_all boolean? Players trigger it, whatever its spawnflags say.

--- Makes all of an entity's brushes act as one trigger. Like any Hammer trigger, it obeys its "filtername", can be
--- enabled and disabled, and fires outputs on entering and leaving. The result has the field `on`, and the functions
--- `enable`, `disable` and `toggle`.
---@param entity gait.Entity
---@param map gait.Map
---@param trigger gait.MapTrigger
---@return gait.MapSwitch
function touch.trigger(entity, map, trigger)
  local colliders = {}
  for _, collider in ipairs(entity.colliders) do
    if collider.trigger then table.insert(colliders, collider) end
  end
  local is_on = not trigger.off and keys.number(entity, "StartDisabled") ~= 1
  local switch = switches.add(entity, map, is_on, function(on)
    for _, collider in ipairs(colliders) do
      if collider.alive then collider.trigger = on end
    end
  end)
  if
    map.game == "source"
    and not trigger.for_all
    and keys.number(entity, "spawnflags")
    and not keys.flag(entity, FOR_PLAYERS, FOR_EVERYTHING)
  then
    return switch
  end

  local filter, visits = keys.text(entity, "filtername"), {}
  local function stay(who)
    local visit, now = visits[who], gait.time()
    if not visit or visit.time == now then return end
    local dt = now - (visit.time or now)
    visit.time = now
    if not visitors.passes(map, filter, who) then return end
    if not visit.admitted then
      visit.admitted = true
      signals.output(entity, map, "onstarttouch", who)
      signals.output(entity, map, "onstarttouchall", who)
      if trigger.enter then trigger.enter(who) end
    end
    if trigger.inside and not map.wiring.removed[entity] then trigger.inside(who, dt) end
  end

  touch.on(colliders, "on_trigger_enter", function(who)
    visits[who] = visits[who] or { brushes = 0 }
    visits[who].brushes = visits[who].brushes + 1
    stay(who)
  end)
  if trigger.inside or filter then touch.on(colliders, "on_trigger_stay", stay) end
  touch.on(colliders, "on_trigger_exit", function(who)
    local visit = visits[who]
    if not visit then return end
    visit.brushes = visit.brushes - 1
    if visit.brushes > 0 then return end
    visits[who] = nil
    if not visit.admitted then return end
    signals.output(entity, map, "onendtouch", who)
    signals.output(entity, map, "onendtouchall", who)
    if trigger.exit then trigger.exit(who) end
  end)
  return switch
end

return touch
