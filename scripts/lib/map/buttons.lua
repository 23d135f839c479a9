-- Buttons. A touch stands in for the use key of Valve's games.
local Slider = require("lib.map.slider")
local combat = require("lib.map.combat")
local keys = require("lib.map.keys")
local signals = require("lib.map.signals")
local switches = require("lib.map.switches")
local timer = require("lib.map.timer")
local touch = require("lib.map.touch")

---@type table<string, gait.MapClass>
local classes = {}

local USUAL = { speed = 40, lip = 4 }
local DONT_MOVE, TOGGLE, LOCKED = 1, 32, 2048 -- Valve's flags

---@return vec3
local function stay_put()
  return vec3.zero
end

function classes.func_button(entity, map)
  local pose, seconds = Slider.straight(entity, map, USUAL)
  if map.is_valve and keys.flag(entity, DONT_MOVE) or entity.classname == "func_rot_button" then
    pose, seconds = stay_put, 0
  end
  local toggles = map.is_valve and keys.flag(entity, TOGGLE)
  local is_locked = switches.add_lock(entity, map, map.game == "source" and keys.flag(entity, LOCKED))
  local zone = timer.zone_of(entity)

  local slider = Slider.new(entity, map, {
    pose = pose,
    seconds = seconds,
    wait = toggles and -1 or keys.nonzero(entity, "wait") or map.game == "quake2" and 3 or 1,
    on_arrive = function(pressed, who)
      signals.output(entity, map, pressed and "onin" or "onout", who)
      if pressed or toggles then signals.use_targets(entity, map, who) end
    end,
  })

  local function press(who)
    if is_locked() then return signals.output(entity, map, "onuselocked", who) end
    if slider.amount ~= slider.goal or slider.goal == 1 and not toggles then return end
    slider:go(1 - slider.goal, who)
    signals.output(entity, map, "onpressed", who)
    if not map.is_valve then signals.say(map, who, keys.text(entity, "message")) end
    if zone and who then
      timer.enter(zone, map, who)
      timer.leave(zone, map, who)
    end
  end
  signals.listen(entity, map, { use = press, press = press })

  if keys.nonzero(entity, "health") or map.game == "source" and keys.flag(entity, 512) then
    return combat.on_shot(entity, map, function(who)
      signals.output(entity, map, "ondamaged", who)
      press(who)
    end)
  end
  if map.game == "quake2" and keys.text(entity, "targetname") then return end
  touch.on(entity.colliders, "on_collision_enter", press)
  if not map.is_valve then touch.on(entity.colliders, "on_collision_stay", press) end
end

classes.func_rot_button = classes.func_button

return classes
