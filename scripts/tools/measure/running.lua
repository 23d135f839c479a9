-- Speeds, starting, stopping and turning round.
local running = {}

local STEADY, REACHED = 0.0005, 0.99

--- In seconds and in metres. The runway leaves room on the floor to stop or jump.
running.LONGEST_RUN_UP, running.RUNWAY = 30, 600

---@class gait.Pace
---@field speed number
---@field ticks integer Until 99% of it.
---@field run_up integer Ticks until it has settled.
---@field run_up_distance number
---@field speeds number[] After each tick.
---@field keys gait.Keys
---@field is_endless boolean It was still gaining when the run-up was ended.
---@field stopping_distance number? After letting go; only of the plain pace.
---@field slowing number[]? The speed after each tick of that.

--- Holds the keys from rest until one half second is as fast as the last. The player is left at that speed.
---@param track gait.Track
---@param keys gait.Keys
---@return gait.Pace?
local function pace(track, keys)
  track:reset()
  local speeds, places, window, speed = {}, {}, track:ticks_in(0.5), 0
  local is_endless
  repeat
    local before, start = speed, track:travelled()
    for _ = 1, window do
      track:tick(keys)
      table.insert(speeds, track:speed())
      table.insert(places, track:travelled())
    end
    speed = (track:travelled() - start) / (window * track.dt)
    local steady = #speeds > window and math.abs(speed - before) <= STEADY * math.abs(speed)
    local wavering = speed < before
    is_endless = not (steady or wavering)
      and (#speeds * track.dt > running.LONGEST_RUN_UP or track:travelled() > running.RUNWAY)
  until steady or wavering or is_endless
  if speed < 0.001 then return nil end

  local function first_at(share)
    for tick, reached in ipairs(speeds) do
      if reached >= share * speed then return tick end
    end
    return #speeds
  end
  local run_up = math.min(#speeds, math.max(first_at(1 - STEADY), track:ticks_in(0.1)))
  return {
    speed = speed,
    ticks = first_at(REACHED),
    run_up = run_up,
    run_up_distance = places[run_up],
    speeds = speeds,
    keys = keys,
    is_endless = is_endless,
  }
end

--- Lets go at full speed. Returns the distance until it stands, and the speed after each tick.
---@param track gait.Track
---@return number?, number[]
local function stop(track)
  local start, speeds = track:travelled(), {}
  local stopped = track:wait(running.LONGEST_RUN_UP, {}, function()
    table.insert(speeds, track:speed())
    return track:speed() < 0.001
  end)
  return stopped and math.max(0, track:travelled() - start), speeds
end

---@param track gait.Track
---@param top gait.Pace
---@return number?
local function turn_around_time(track, top)
  running.run_up(track, top)
  local ticks = track:wait(running.LONGEST_RUN_UP, { ahead = -1 }, function()
    return track:speed() <= -REACHED * top.speed
  end)
  return ticks and ticks * track.dt
end

--- Starts afresh and gets up to a pace, which takes its `run_up_distance`.
---@param track gait.Track
---@param wanted gait.Pace
---@param build (fun(world: gait.World): gait.Collider)?
function running.run_up(track, wanted, build)
  track:reset(nil, build)
  track:repeat_tick(wanted.run_up, wanted.keys)
end

--- A key that changes nothing has no speed of its own.
---@param m gait.Measurement
---@param keys gait.Keys
---@return gait.Pace?
local function other_pace(m, keys)
  local top = m:get("top_pace")
  local other = top and pace(m.track, keys)
  return other and math.abs(other.speed / top.speed - 1) > 0.005 and other or nil
end

---@type table<string, gait.Trial>
running.trials = {
  top_pace = function(m)
    local top = pace(m.track, { ahead = 1 })
    if top then
      top.stopping_distance, top.slowing = stop(m.track)
    end
    return top
  end,
  run_pace = function(m)
    return other_pace(m, { ahead = 1, run = true })
  end,
  crouch_pace = function(m)
    return other_pace(m, { ahead = 1, crouch = true })
  end,
  fastest_pace = function(m)
    local top, run = m:get("top_pace"), m:get("run_pace")
    return run and run.speed > top.speed and run or top
  end,
  top_speed = function(m)
    return m:part("top_pace", "speed")
  end,
  run_speed = function(m)
    return m:part("run_pace", "speed")
  end,
  crouch_speed = function(m)
    return m:part("crouch_pace", "speed")
  end,
  time_to_top_speed = function(m)
    return m:seconds(m:part("top_pace", "ticks"))
  end,
  stopping_distance = function(m)
    return m:part("top_pace", "stopping_distance")
  end,
  turn_around_time = function(m)
    return m:get("top_pace") and turn_around_time(m.track, m:get("top_pace"))
  end,
  speed_curve = function(m)
    local top = m:get("top_pace")
    return top and { rising = top.speeds, slowing = top.slowing }
  end,
}

return running
