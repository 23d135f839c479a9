-- Entities with no body, which pass signals on: relays, counters, timers and messages.
local keys = require("lib.map.keys")
local signals = require("lib.map.signals")
local switches = require("lib.map.switches")
local visitors = require("lib.map.visitors")

---@type table<string, gait.MapClass>
local classes = {}

local START_DELAY = 0.2 -- so that the rest of the map is set up

function classes.trigger_relay(entity, map)
  signals.listen(entity, map, {
    use = function(who)
      if not map.is_valve then signals.say(map, who, keys.text(entity, "message")) end
      signals.use_targets(entity, map, who)
    end,
  })
end

classes.target_relay = classes.trigger_relay
classes.target_secret = classes.trigger_relay
classes.target_goal = classes.trigger_relay
classes.target_explosion = classes.trigger_relay
classes.target_print = classes.trigger_relay

function classes.target_delay(entity, map)
  local wait = not keys.nonzero(entity, "delay") and (keys.nonzero(entity, "wait") or 1) or nil
  signals.listen(entity, map, {
    use = function(who)
      signals.after(map, wait, function()
        signals.use_targets(entity, map, who)
      end)
    end,
  })
end

function classes.trigger_counter(entity, map)
  local left, is_quiet = keys.nonzero(entity, "count") or 2, keys.flag(entity, 1)
  signals.listen(entity, map, {
    use = function(who)
      left = left - 1
      if left > 0 and not is_quiet then signals.say(map, who, ("%.0f more to go"):format(left)) end
      if left ~= 0 then return end
      signals.say(map, who, keys.text(entity, "message") or not is_quiet and "That was the last" or nil)
      signals.use_targets(entity, map, who)
    end,
  })
end

--- Quake II's lock: it passes a signal on only from someone who holds its "item".
function classes.trigger_key(entity, map)
  signals.listen(entity, map, {
    use = function(who)
      if not who then return end
      if not visitors.of(map, who).items[entity.keys.item or ""] then
        return signals.say(map, who, "This needs a key")
      end
      signals.remove(entity, map)
      signals.use_targets(entity, map, who)
    end,
  })
end

function classes.trigger_always(entity, map)
  signals.after(map, START_DELAY, function()
    signals.use_targets(entity, map, map.world.player)
    signals.output(entity, map, "onmapspawn")
    signals.output(entity, map, "onnewgame")
    signals.output(entity, map, "onmultinewround")
  end)
end

classes.trigger_auto = classes.trigger_always
classes.logic_auto = classes.trigger_always

--- Half-Life's: each other key is a target's name, perhaps with "#2" after it, and its value is a delay.
function classes.multi_manager(entity, map)
  local OWN, names =
    { classname = true, targetname = true, origin = true, spawnflags = true, angles = true }, {}
  for key in pairs(entity.keys) do
    if not OWN[key] then table.insert(names, key) end
  end
  table.sort(names)
  signals.listen(entity, map, {
    use = function(who)
      for _, name in ipairs(names) do
        signals.after(map, keys.number(entity, name), function()
          signals.send(map, signals.find(map, (name:gsub("#%d+$", ""))), "use", who)
        end)
      end
    end,
  })
end

function classes.func_timer(entity, map)
  local period = keys.nonzero(entity, "RefireTime") or keys.nonzero(entity, "wait") or 1
  if keys.number(entity, "UseRandomTime") == 1 then
    period = ((keys.number(entity, "LowerRandomBound") or 0) + (keys.number(entity, "UpperRandomBound") or 0))
      / 2
  end
  local task
  local function tick()
    while true do
      gait.wait(math.max(period, 0.01))
      if map.wiring.removed[entity] then return end
      signals.use_targets(entity, map)
      signals.output(entity, map, "ontimer")
    end
  end
  local is_on = keys.flag(entity, 1)
  if map.game == "source" then is_on = keys.number(entity, "StartDisabled") ~= 1 end
  local switch = switches.add(entity, map, is_on, function(on)
    if task then task:stop() end
    task = on and gait.spawn(tick) or nil
  end)
  signals.listen(entity, map, { use = switch.toggle })
end

classes.logic_timer = classes.func_timer

function classes.logic_relay(entity, map)
  local switch = switches.add(entity, map, keys.number(entity, "StartDisabled") ~= 1)
  signals.listen(entity, map, {
    trigger = function(who)
      if not switch.on then return end
      if keys.flag(entity, 1) then signals.remove(entity, map) end
      signals.output(entity, map, "ontrigger", who)
    end,
  })
  signals.after(map, START_DELAY, function()
    signals.output(entity, map, "onspawn")
  end)
end

function classes.math_counter(entity, map)
  local switch, count =
    switches.add(entity, map, keys.number(entity, "StartDisabled") ~= 1),
    keys.number(entity, "startvalue") or 0
  local least, most = keys.number(entity, "min") or 0, keys.number(entity, "max") or 0
  local function change(keep, sign)
    return function(who, text)
      if not switch.on then return end
      local before = count
      count = keep * count + sign * (keys.numbers(text)[1] or 0)
      if least == 0 and most == 0 then return end
      count = math.max(least, math.min(count, most))
      if count == most and before ~= most then signals.output(entity, map, "onhitmax", who) end
      if count == least and before ~= least then signals.output(entity, map, "onhitmin", who) end
    end
  end
  signals.listen(entity, map, { add = change(1, 1), subtract = change(1, -1), setvalue = change(0, 1) })
end

function classes.filter_activator_name(entity, map)
  signals.listen(entity, map, {
    testactivator = function(who)
      if not who then return end
      signals.output(entity, map, visitors.passes(map, entity.name, who) and "onpass" or "onfail", who)
    end,
  })
end

classes.filter_activator_class = classes.filter_activator_name
classes.filter_multi = classes.filter_activator_name

function classes.game_text(entity, map)
  local function show(who)
    signals.say(map, who or map.world.player, keys.text(entity, "message"))
  end
  signals.listen(entity, map, { use = show, display = show })
end

return classes
