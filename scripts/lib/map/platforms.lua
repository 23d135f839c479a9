-- Things to ride: lifts, trains, and what turns or bobs.
local Mover = require("lib.map.mover")
local Slider = require("lib.map.slider")
local keys = require("lib.map.keys")
local signals = require("lib.map.signals")
local switches = require("lib.map.switches")
local touch = require("lib.map.touch")
local visitors = require("lib.map.visitors")

---@type table<string, gait.MapClass>
local classes = {}

local LIFT_LIP, LIFT_INSET, LIFT_HEADROOM = 8, 25, 8 -- in units
local MAX_STOPS_IN_A_TICK = 16 -- corners may all be in one place

--- A lift is drawn at its top. It rests at its bottom, unless it has a name: then it waits at the top until it is used.
function classes.func_plat(entity, map)
  local unit, up = keys.unit(entity, map), map.loaded.rotation * vec3.up
  local height = keys.length(entity, map, "height", 0)
  if height == 0 then height = entity.size.y - keys.length(entity, map, "lip", LIFT_LIP) end
  local speed = keys.length(entity, map, "speed", (map.game == "quake" or map.is_valve) and 150 or 200)
  local toggles = map.is_valve and keys.flag(entity, 1)
  local is_used_by_name = map.game == "quake3" and keys.text(entity, "targetname")
  local parked = keys.text(entity, "targetname") ~= nil and not is_used_by_name
  local slider = Slider.new(entity, map, {
    pose = function(amount)
      return up * (height * (amount - 1))
    end,
    seconds = math.abs(height / speed),
    wait = toggles and -1 or map.game == "quake3" and 1 or 3,
    open = parked,
  })
  signals.listen(entity, map, {
    use = function(who)
      slider:go((toggles or is_used_by_name) and 1 - slider.goal or 0, who)
      parked = false
    end,
  })
  if toggles or is_used_by_name then return end

  -- The column that its rider passes through, clear of its edges.
  local is_low = not map.is_valve and keys.flag(entity, 1)
  local bottom, top = math.min(-height, 0), math.max(-height, 0) + LIFT_HEADROOM * unit
  if is_low then
    bottom, top = -height, LIFT_HEADROOM * unit - height
  end
  local size = (entity.size - vec3.one * (2 * LIFT_INSET * unit)):with_y(top - bottom)
  touch.field(entity, map, entity.center + up * ((entity.size.y + bottom + top) / 2), size, function(who)
    if parked then return end
    slider:hold(1)
    if slider.amount == 0 then slider:go(1, who) end
  end)
end

--- The point of a train that follows its path.
---@param entity gait.Entity
---@param map gait.Map
---@return vec3
local function anchor_of(entity, map)
  if entity.classname == "func_tracktrain" then
    return entity.position - keys.vector(map, { 0, 0, keys.length(entity, map, "height", 0) })
  end
  if map.is_valve then return entity.center end
  if map.game == "quake3" then return entity.position end
  local x, y, z = entity.size:unpack()
  return entity.center - keys.vector(map, { x, z, y }) / 2 -- its lowest corner
end

---@param entity gait.Entity
---@param map gait.Map
---@return boolean
local function starts_moving(entity, map)
  if entity.classname == "func_tracktrain" then return keys.nonzero(entity, "speed") ~= nil end
  if map.game == "quake3" or map.game == "quake2" and keys.flag(entity, 1) then return true end
  return not keys.text(entity, "targetname")
end

function classes.func_train(entity, map)
  local corner = signals.target_of(entity, map)
  if not corner then return end
  local anchor, is_on_track = anchor_of(entity, map), entity.classname == "func_tracktrain"
  local speed = keys.length(entity, map, is_on_track and "startspeed" or "speed", 100)
  local at, is_running, journey, activator = corner.position, false, 0, nil
  local mover = Mover.new(entity, map, function(who)
    visitors.hurt(map, who, keys.nonzero(entity, "dmg") or 2)
  end)
  mover:place(at - anchor)
  corner = signals.find(map, keys.text(corner, "target"))[1]

  local step
  local function set_running(running)
    is_running, journey = running and corner ~= nil, journey + 1
    mover:run(is_running and step or nil)
  end

  --- Turns to the next corner. True if it goes straight on.
  local function arrive()
    local reached = corner
    local wait = map.is_valve and keys.flag(reached, 1) and -1 or keys.number(reached, "wait") or 0
    corner = signals.find(map, keys.text(reached, "target"))[1]
    if map.game ~= "quake" and keys.nonzero(reached, "speed") then
      speed = keys.length(reached, map, "speed", 0)
    end
    if wait ~= 0 or not corner then mover:run(nil) end
    if wait < 0 or not corner then set_running(false) end
    local this_journey = journey
    if wait > 0 then
      signals.after(map, wait, function()
        if journey == this_journey then set_running(true) end
      end)
    end
    signals.output(reached, map, "onpass", activator)
    signals.send(
      map,
      signals.find(map, keys.text(reached, map.is_valve and "message" or "pathtarget")),
      "use",
      activator
    )
    return wait == 0 and is_running
  end

  function step(dt)
    for _ = 1, MAX_STOPS_IN_A_TICK do
      local leaps = map.game == "quake2" and keys.flag(corner, 1)
        or map.is_valve and corner.classname == "path_corner" and keys.flag(corner, 2)
      if leaps then
        at = corner.position
        mover:leap(at - anchor)
      end
      local needed = at:distance(corner.position) / math.abs(speed)
      at = needed <= dt and corner.position or at:lerp(corner.position, dt / needed)
      dt = dt - needed
      if dt < 0 or not arrive() then break end
    end
    mover:place(at - anchor)
  end

  local function start(who)
    activator = who
    if not is_running then set_running(true) end
  end
  local function stop()
    set_running(false)
  end
  local function toggle(who)
    (is_running and stop or start)(who)
  end
  local can_stop = map.is_valve or map.game == "quake2" and keys.flag(entity, 2)
  signals.listen(entity, map, {
    use = can_stop and toggle or start,
    toggle = toggle,
    start = start,
    startforward = start,
    resume = start,
    stop = stop,
  })
  if starts_moving(entity, map) then start() end
end

classes.func_tracktrain = classes.func_train

function classes.func_rotating(entity, map)
  local axis, angle = keys.axis(entity, map, 4, 8), 0
  local speed = keys.nonzero(entity, "maxspeed") or keys.nonzero(entity, "speed") or 100
  local mover = Mover.new(entity, map)
  local function step(dt)
    angle = (angle + speed * dt) % 360
    mover:place(vec3.zero, quat.about(axis, angle))
  end
  local switch = switches.add(entity, map, map.game == "quake3" or keys.flag(entity, 1), function(on)
    mover:run(on and step or nil)
  end)
  signals.listen(entity, map, { use = switch.toggle, start = switch.enable, stop = switch.disable })
  for _, collider in ipairs(map.is_valve and keys.flag(entity, 64) and entity.colliders or {}) do
    if collider.solid then collider.solid = false end
  end
end

--- Its "speed" is the seconds of one swing there and back.
function classes.func_bobbing(entity, map)
  local way = keys.vector(
    map,
    keys.flag(entity, 1) and { 1, 0, 0 } or keys.flag(entity, 2) and { 0, 1, 0 } or { 0, 0, 1 }
  )
  local swing, period = way * keys.length(entity, map, "height", 32), keys.nonzero(entity, "speed") or 4
  local mover, phase = Mover.new(entity, map), -(keys.number(entity, "phase") or 0)
  local function step(dt)
    phase = (phase + dt / math.max(math.abs(period), 0.01)) % 1
    mover:place(swing * math.sin(2 * math.pi * phase))
  end
  step(0)
  mover:run(step)
end

return classes
