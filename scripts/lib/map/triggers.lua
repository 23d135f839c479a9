-- Triggers that set off other entities, and those that hurt.
local combat = require("lib.map.combat")
local keys = require("lib.map.keys")
local signals = require("lib.map.signals")
local timer = require("lib.map.timer")
local touch = require("lib.map.touch")
local visitors = require("lib.map.visitors")

---@type table<string, gait.MapClass>
local classes = {}

local DAMAGE = 5
local NO_TOUCH, TRIGGERED = 1, 4 -- Quake's flag, and Quake II's

---@param entity gait.Entity
---@param map gait.Map
---@return (fun(who: gait.Player): boolean)? faces_it For a trigger with an angle, which works only from one side.
local function facing_test(entity, map)
  if map.game ~= "quake" and map.game ~= "quake2" or not keys.nonzero(entity, "angle") then return nil end
  local way = keys.facing(entity, map)
  return function(who)
    return (who.rotation * vec3.forward):dot(way) > -1e-9
  end
end

---@param entity gait.Entity
---@param map gait.Map
---@param wait number Between firings. If it is negative, the first is the last.
---@param message string?
local function add_trigger(entity, map, wait, message)
  local ready_at = 0
  local function fire(who)
    if gait.time() < ready_at then return end
    ready_at = wait < 0 and math.huge or gait.time() + wait - 1e-9
    if not map.is_valve then signals.say(map, who, keys.text(entity, "message") or message) end
    signals.output(entity, map, "ontrigger", who)
    signals.use_targets(entity, map, who)
    if wait < 0 then signals.remove(entity, map) end
  end
  signals.listen(entity, map, { use = fire })
  if not entity.size then return end
  if not map.is_valve and keys.nonzero(entity, "health") then return combat.on_shot(entity, map, fire) end

  local is_named, is_quake = keys.text(entity, "targetname") ~= nil, map.game == "quake"
  local is_second = map.game == "quake2"
  local is_off = is_named and (is_quake or is_second) and keys.flag(entity, TRIGGERED)
    or is_named and is_second and wait < 0 and keys.flag(entity, 1)
  if
    is_quake and keys.flag(entity, NO_TOUCH)
    or (is_second or map.game == "halflife") and keys.flag(entity, 2)
  then
    return
  end

  local faces_it, trigger = facing_test(entity, map), timer.trigger_for(entity, map)
  trigger.off = is_off
  function trigger.inside(who)
    if not faces_it or faces_it(who) then fire(who) end
  end
  local switch = touch.trigger(entity, map, trigger)
  if not is_off then return end
  signals.listen(entity, map, {
    use = function()
      switch.enable()
      signals.listen(entity, map, { use = fire })
    end,
  })
end

function classes.trigger_multiple(entity, map)
  add_trigger(entity, map, keys.nonzero(entity, "wait") or map.game == "quake3" and 0.5 or 0.2)
end

classes.sensor_player = classes.trigger_multiple

function classes.trigger_once(entity, map)
  add_trigger(entity, map, -1)
end

function classes.trigger_secret(entity, map)
  add_trigger(entity, map, -1, "A secret!")
end

--- It works for those who own the whole game, and its message is for the others.
function classes.trigger_onlyregistered(entity, map)
  touch.trigger(entity, map, {
    enter = function(who)
      signals.remove(entity, map)
      signals.use_targets(entity, map, who)
    end,
  })
end

function classes.trigger_changelevel(entity, map)
  local function finish(who)
    signals.say(map, who, ("The map ends here. Next is %s"):format(keys.text(entity, "map") or "nothing"))
    signals.use_targets(entity, map, who)
  end
  touch.trigger(entity, map, { enter = finish })
  signals.listen(entity, map, { use = finish, changelevel = finish })
end

classes.target_changelevel = classes.trigger_changelevel

function classes.trigger_hurt(entity, map)
  local damage = keys.number(entity, map.game == "source" and "damage" or "dmg") or DAMAGE
  local is_named = keys.text(entity, "targetname") ~= nil
  local switch = touch.trigger(entity, map, {
    off = is_named and map.game ~= "source" and keys.flag(entity, map.game == "halflife" and 2 or 1),
    enter = function(who)
      if map.is_valve and damage <= 0 then return end -- it heals
      signals.output(entity, map, "onhurtplayer", who)
      visitors.hurt(map, who, damage)
    end,
  })
  if map.game == "quake" and not keys.flag(entity, 1, 2) then return end
  signals.listen(entity, map, { use = switch.toggle })
end

function classes.target_kill(entity, map)
  signals.listen(entity, map, {
    use = function(who)
      if who then visitors.hurt(map, who, 100) end
    end,
  })
end

return classes
