-- Jump pads, wind and boosts.
local ease = require("lib.ease")
local keys = require("lib.map.keys")
local signals = require("lib.map.signals")
local touch = require("lib.map.touch")
local visitors = require("lib.map.visitors")

---@type table<string, gait.MapClass>
local classes = {}

local GRAVITY, PUSH_SPEED, MAX_SPEED = visitors.GRAVITY, 1000, 2000 -- in units; the last is along each axis
local FASTEST = 1e4 -- m/s, far beyond any map's wish
local SAMPLE_TIME = 0.05

--- The velocity of a pad with no target. Maps count on Quake's limit: the default speed is five times it.
---@param entity gait.Entity
---@param map gait.Map
---@return vec3
local function shove(entity, map)
  local velocity = keys.facing(entity, map) * (10 * keys.length(entity, map, "speed", PUSH_SPEED))
  return ease.clamp_axes(velocity, MAX_SPEED * keys.unit(entity, map))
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

--- Quake's sets the velocity in each tick, so a tall one is a wind tunnel.
---@param entity gait.Entity
---@param map gait.Map
local function add_pad(entity, map)
  local target = entity.keys.target and signals.target_of(entity, map)
  if entity.keys.target and not target then return end
  local velocity, once = shove(entity, map), keys.flag(entity, 1)
  touch.trigger(entity, map, {
    inside = function(who)
      map.gravity[who] = map.gravity[who] or GRAVITY * keys.unit(entity, map)
      who:launch(target and arc(who.position, target.position, map.gravity[who]) or velocity)
      if once then signals.remove(entity, map) end
    end,
    exit = function(who)
      if target then gait.spawn(correct_arc, who, target.position, map) end
    end,
  })
end

--- Takes someone along, over the ground, without changing their own velocity.
---@param who gait.Player
---@param displacement vec3
local function carry(who, displacement)
  local was_grounded = who.grounded
  who:move(displacement)
  if was_grounded and not who.grounded and displacement.y <= 0 then who:snap_down(who.step) end
end

--- Valve's is a current. Its level part carries whoever is inside, and is theirs to keep on leaving; its upward part is
--- an acceleration.
---@param entity gait.Entity
---@param map gait.Map
local function add_current(entity, map)
  local is_source = map.game == "source"
  local way = is_source and keys.direction(entity, map, "pushdir") or keys.facing(entity, map)
  local push = (way * keys.length(entity, map, "speed", 100)):clamp_length(FASTEST)
  local along, unit = push:flat(), keys.unit(entity, map)
  local trigger = { off = not is_source and keys.flag(entity, 2) }
  if keys.flag(entity, is_source and 128 or 1) then
    function trigger.enter(who)
      who:launch(visitors.velocity(who) + push)
      signals.remove(entity, map)
    end
  else
    function trigger.inside(who, dt)
      local lifts_off = who.grounded and push.y > 1e-6
      if dt > 0 then carry(who, along * dt + vec3.up * (lifts_off and unit or 0)) end
      if math.abs(push.y) > 1e-6 then visitors.lift(who, push.y * dt) end
    end
    function trigger.exit(who)
      if along:length() > 1e-6 then who:launch(visitors.velocity(who) + along) end
    end
  end
  local switch = touch.trigger(entity, map, trigger)
  signals.listen(entity, map, { use = switch.toggle })
end

function classes.trigger_push(entity, map)
  (map.is_valve and add_current or add_pad)(entity, map)
end

function classes.target_push(entity, map)
  local target, unit = keys.text(entity, "target") and signals.target_of(entity, map), keys.unit(entity, map)
  local velocity = target and arc(entity.position, target.position, GRAVITY * unit)
    or keys.facing(entity, map) * keys.length(entity, map, "speed", PUSH_SPEED)
  signals.listen(entity, map, {
    use = function(who)
      if who then who:launch(velocity:clamp_length(FASTEST)) end
    end,
  })
end

function classes.func_conveyor(entity, map)
  if not map.is_valve or keys.flag(entity, 1) then return end
  local way = keys.text(entity, "movedir") and keys.direction(entity, map, "movedir")
    or keys.facing(entity, map)
  local belt, times = (way * keys.length(entity, map, "speed", 100)):flat():clamp_length(FASTEST), {}
  touch.on(entity.colliders, "on_collision_enter", function(who)
    times[who] = gait.time()
  end)
  touch.on(entity.colliders, "on_collision_stay", function(who)
    if who.grounded then carry(who, belt * (gait.time() - (times[who] or gait.time()))) end
    times[who] = gait.time()
  end)
end

function classes.trigger_gravity(entity, map)
  touch.trigger(entity, map, {
    enter = function(who)
      visitors.set_gravity(map, who, ease.clamp(keys.number(entity, "gravity") or 1, -100, 100))
    end,
  })
end

--- With a target, the flight to it takes as long as a straight line would at that speed.
function classes.trigger_catapult(entity, map)
  local speed = math.abs(keys.length(entity, map, "playerSpeed", 450))
  local target = signals.find(map, keys.text(entity, "launchTarget"))[1]
  touch.trigger(entity, map, {
    enter = function(who)
      local velocity = keys.direction(entity, map, "launchDirection") * speed
      if target then
        local line = target.position - who.position
        velocity = line:normalized() * speed
          + vec3.up * (GRAVITY * map.loaded.unit * line:length() / speed / 2)
      end
      who:launch(velocity:clamp_length(FASTEST))
      signals.output(entity, map, "oncatapulted", who)
    end,
  })
end

classes.trigger_momentum_catapult = classes.trigger_catapult

--- Momentum Mod's boost. Its flags once started eleven bits lower, and its "pushdir" was then a vector.
function classes.trigger_momentum_push(entity, map)
  local SET, SET_IF_SLOWER, ADD_IF_SLOWER = 0, 2, 3 -- any other "increase" adds
  local IS_FORCE, ON_ENTER, ON_EXIT, OLD, NEW = 1, 4, 8, 256, 524288 -- each flag is a multiple of the lowest
  local is_old = keys.flag(entity, OLD, 2 * OLD, 4 * OLD, 8 * OLD)
    and not keys.flag(entity, NEW, 2 * NEW, 4 * NEW, 8 * NEW)
  local function has(bit)
    return keys.flag(entity, bit * (is_old and OLD or NEW))
  end
  local numbers = keys.numbers(keys.text(entity, "pushdir"))
  local is_vector = is_old or has(IS_FORCE) or (numbers[3] or 0) ~= 0
  local way = is_vector and keys.vector(map, numbers) or keys.direction(entity, map, "pushdir")
  local push = has(IS_FORCE) and way * map.loaded.unit
    or way:normalized() * keys.length(entity, map, "force", 300)
  local mode = keys.number(entity, "increase") or ADD_IF_SLOWER

  local function boost(who)
    local velocity = visitors.velocity(who)
    if (mode == SET_IF_SLOWER or mode == ADD_IF_SLOWER) and velocity:length() >= push:length() then return end
    local replaces = mode == SET or mode == SET_IF_SLOWER
    who:launch((replaces and push or velocity + push):clamp_length(FASTEST))
  end
  touch.trigger(
    entity,
    map,
    { enter = (has(ON_ENTER) or not has(ON_EXIT)) and boost or nil, exit = has(ON_EXIT) and boost or nil }
  )
end

function classes.trigger_momentum_setspeed(entity, map)
  local function speed(key, default)
    return (keys.number(entity, key) or default) * map.loaded.unit
  end
  local along = keys.direction(entity, map, "Direction"):flat():normalized()
    * speed("HorizontalSpeedAmount", 500)
  local function set(who)
    local velocity = visitors.velocity(who)
    local level = keys.number(entity, "KeepHorizontalSpeed") == 1 and velocity:flat() or along
    local rise = keys.number(entity, "KeepVerticalSpeed") == 1 and velocity.y
      or speed("VerticalSpeedAmount", 100)
    who:launch(level:with_y(rise):clamp_length(FASTEST))
  end
  local repeats = keys.number(entity, "EveryTick") == 1
  touch.trigger(entity, map, { enter = set, inside = repeats and set or nil })
end

return classes
