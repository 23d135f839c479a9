-- The start, stage and end zones of surf, bhop and race maps. The clock starts on leaving a start and stops at the
-- end of the same track.
local keys = require("lib.map.keys")
local signals = require("lib.map.signals")
local touch = require("lib.map.touch")
local visitors = require("lib.map.visitors")

local timer = { classes = {} }

local LIMIT_SPEED = 8192 -- a start's flag

---@class gait.MapZone
---@field entity gait.Entity
---@field kind "start"|"stage"|"checkpoint"|"end"
---@field track number 0 for the main course, and else a bonus's number; -1 for all.
---@field number number? Of a stage or a checkpoint.

---@class gait.MapClock
---@field track number
---@field started number?
---@field passed table<gait.Entity, boolean>
---@field best table<number, number> By track.
---@field task gait.Task?

local KINDS = {
  trigger_momentum_timer_start = "start",
  trigger_momentum_timer_stage = "stage",
  trigger_momentum_timer_checkpoint = "checkpoint",
  trigger_momentum_timer_stop = "end",
  target_startTimer = "start",
  target_checkpoint = "checkpoint",
  target_stopTimer = "end",
}

-- The names that timer plugins look for, with their underscores left out, and a number to capture.
local PREFIXES = { "modzone", "timer", "climb", "map", "zone", "" }
local NAMES = {
  { "start", "start" },
  { "end", "end" },
  { "finish", "end" },
  { "s(%d+)start", "stage" },
  { "stage(%d+)start", "stage" },
  { "stage(%d+)", "stage" },
  { "cp(%d+)", "checkpoint" },
  { "checkpoint(%d+)", "checkpoint" },
}

---@param name string
---@return string? kind
---@return number? number
---@return number? track
local function read_name(name)
  name = name:lower():gsub("[_%s]", "")
  local before, track, after = name:match("^(%a-)bonus(%d*)(.*)$")
  if not track then
    before, track, after = name:match("^(%a-)b(%d+)(.*)$")
  end
  name = track and before .. after or name
  local bare = name:gsub("zone$", ""):gsub("button$", "")
  for _, prefix in ipairs(PREFIXES) do
    for _, form in ipairs(NAMES) do
      local found = bare:match("^" .. prefix .. form[1] .. "$")
      -- A trigger that is named just "start" or "end" may be for anything.
      if found and (name ~= form[1] or track) then
        local number = tonumber(found)
        return form[2] == "stage" and number == 1 and "start" or form[2],
          number,
          track and (tonumber(track) or 1) or 0
      end
    end
  end
end

--- The zone that an entity is, by its class or its name.
---@param entity gait.Entity
---@return gait.MapZone?
function timer.zone_of(entity)
  local kind = KINDS[entity.classname]
  if kind then
    local number = keys.number(entity, "zone_number") or keys.number(entity, "stage")
    return { entity = entity, kind = kind, number = number, track = keys.number(entity, "track_number") or 0 }
  end
  local named, number, track = read_name(keys.text(entity, "targetname") or "")
  return named and { entity = entity, kind = named, number = number, track = track } or nil
end

---@param clock gait.MapClock
local function stop(clock)
  if clock.task then clock.task:stop() end
  clock.started, clock.task = nil, nil
end

--- Someone has come into a zone.
---@param zone gait.MapZone
---@param map gait.Map
---@param who gait.Player
function timer.enter(zone, map, who)
  if zone.kind ~= "end" and zone.entity.size then visitors.of(map, who).progress = zone.entity end
  if who ~= map.world.player then return end
  local clock = map.clock
  if zone.kind == "start" then
    stop(clock)
    return gait.watch("time", 0)
  end
  local is_this_track = zone.track < 0 or math.max(clock.track, 0) == zone.track
  if not clock.started or not is_this_track or clock.passed[zone.entity] then return end
  clock.passed[zone.entity] = true
  local time = gait.time() - clock.started
  gait.sound("checkpoint")
  if zone.kind ~= "end" then
    local number = zone.number and (" %.0f"):format(zone.number) or ""
    return gait.log(("%s%s: %.2f s"):format(zone.kind == "stage" and "Stage" or "Checkpoint", number, time))
  end
  stop(clock)
  local best = clock.best[clock.track] or math.huge
  gait.log(("Finished in %.2f s%s"):format(time, time < best and ", your best" or ""))
  clock.best[clock.track] = math.min(best, time)
  gait.watch("time", time)
  gait.watch("best", clock.best[clock.track])
end

--- Someone has left a zone.
---@param zone gait.MapZone
---@param map gait.Map
---@param who gait.Player
function timer.leave(zone, map, who)
  if zone.kind ~= "start" then return end
  if map.game == "source" and KINDS[zone.entity.classname] and keys.flag(zone.entity, LIMIT_SPEED) then
    local velocity = visitors.velocity(who)
    local key = keys.text(zone.entity, "bhopleavespeed") and "bhopleavespeed" or "speed_limit"
    local limit = math.abs(keys.length(zone.entity, map, key, 350))
    if velocity:flat():length() > limit then
      who:launch(velocity:flat():clamp_length(limit):with_y(velocity.y))
    end
  end
  if who ~= map.world.player then return end
  local clock = map.clock
  stop(clock)
  clock.started, clock.track, clock.passed = gait.time(), zone.track, {}
  clock.task = gait.spawn(function()
    while true do
      gait.watch("time", gait.time() - clock.started)
      gait.wait()
    end
  end)
end

--- A trigger that works the clock if the entity is a zone, and else does nothing yet.
---@param entity gait.Entity
---@param map gait.Map
---@return gait.MapTrigger
function timer.trigger_for(entity, map)
  local zone = timer.zone_of(entity)
  if not zone then return {} end
  return {
    for_all = KINDS[entity.classname] ~= nil, -- as in Momentum Mod, so its maps often lack the flag
    enter = function(who)
      timer.enter(zone, map, who)
    end,
    exit = function(who)
      timer.leave(zone, map, who)
    end,
  }
end

--- Momentum Mod's are triggers, and Defrag's are points that a trigger uses.
---@param entity gait.Entity
---@param map gait.Map
local function add_zone(entity, map)
  local trigger = timer.trigger_for(entity, map)
  touch.trigger(entity, map, trigger)
  signals.listen(entity, map, {
    use = function(who)
      if not who then return end
      trigger.enter(who)
      trigger.exit(who)
    end,
  })
end

for class in pairs(KINDS) do
  timer.classes[class] = add_zone
end

return timer
