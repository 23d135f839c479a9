-- Brushes that come and go.
local combat = require("lib.map.combat")
local keys = require("lib.map.keys")
local signals = require("lib.map.signals")
local switches = require("lib.map.switches")

---@type table<string, gait.MapClass>
local classes = {}

local ALWAYS_SOLID = 2 -- a func_brush's "Solidity"
local STURDY = 200 -- health; maps use more than this for glass that must never break

---@param entity gait.Entity
---@param map gait.Map
---@param is_on boolean
local function make_switchable(entity, map, is_on)
  local stays_solid, when_on = keys.number(entity, "Solidity") == ALWAYS_SOLID, {}
  for i, collider in ipairs(entity.colliders) do
    when_on[i] = { solid = collider.solid, visible = collider.visible }
  end
  local switch = switches.add(entity, map, is_on, function(on)
    for i, collider in ipairs(entity.colliders) do
      if collider.alive and when_on[i].visible then collider.visible = on end
      if collider.alive and when_on[i].solid then collider.solid = on or stays_solid end
    end
  end)
  signals.listen(entity, map, { use = switch.toggle })
end

function classes.func_brush(entity, map)
  make_switchable(entity, map, keys.number(entity, "StartDisabled") ~= 1)
end

function classes.func_wall_toggle(entity, map)
  make_switchable(entity, map, not keys.flag(entity, 1))
end

classes.func_togglewall = classes.func_wall_toggle

--- In Quake II, any of its three lowest flags has it switched, and the third starts it on.
function classes.func_wall(entity, map)
  if map.game == "quake2" and keys.flag(entity, 1, 2, 4) then
    make_switchable(entity, map, keys.flag(entity, 4))
  end
end

--- It bars an episode that has been won, and none has.
classes.func_episodegate = signals.remove

function classes.func_breakable(entity, map)
  local function shatter(who)
    if map.wiring.removed[entity] then return end
    signals.remove(entity, map)
    signals.output(entity, map, "onbreak", who)
    signals.use_targets(entity, map, who)
  end
  signals.listen(entity, map, { use = shatter, ["break"] = shatter })
  local only_by_trigger = keys.text(entity, "targetname") ~= nil
  if map.is_valve then only_by_trigger = keys.flag(entity, 1) end
  local health = keys.number(entity, "health") or 1
  if only_by_trigger or health > STURDY or map.game == "source" and health == 0 then return end
  combat.on_struck(entity, map, function(who)
    local is_underfoot = who and who.ground == entity.colliders[1]
    if not is_underfoot or map.is_valve and keys.flag(entity, 4) then shatter(who) end
  end)
end

classes.func_explosive = classes.func_breakable

return classes
