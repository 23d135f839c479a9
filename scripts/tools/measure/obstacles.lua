-- The highest step, steepest slope, highest ledge and widest gap, each found by bisection on real geometry.
local Track = require("tools.measure.track")
local figures = require("tools.measure.figures").by_key
local jumping = require("tools.measure.jumping")
local running = require("tools.measure.running")

local obstacles = {}

local WIDTH, DEPTH = 40, 400

--- Builds a block that begins `distance` ahead.
---@param distance number
---@param height number
---@return fun(world: gait.World): gait.Collider
local function block(distance, height)
  return function(world)
    return world:box { center = { 0, height / 2, -distance - DEPTH / 2 }, size = { WIDTH, height, DEPTH } }
  end
end

--- Holds the keys until the player is over the block's top, or has had `patience` seconds to get there.
---@param track gait.Track
---@param keys gait.Keys
---@param distance number
---@param height number
---@param patience number
---@return boolean
local function gains(track, keys, distance, height, patience)
  return track:wait(patience, keys, function()
    return track:travelled() >= distance and track:height() >= height - 0.002
  end) ~= nil
end

---@param track gait.Track
---@param top gait.Pace
---@param height number
---@return boolean
local function walks_onto(track, top, height)
  local distance = top.run_up_distance + track.player.radius
  running.run_up(track, top, block(distance, height))
  return gains(track, top.keys, distance, height, 0.2 + 2 * track.player.radius / top.speed)
end

---@param track gait.Track
---@param top gait.Pace
---@return boolean
local function is_solid(track, top)
  return walks_onto(track, top, 2 * track.player.height)
    or track:travelled() <= top.run_up_distance + track.player.radius
end

---@param track gait.Track
---@param top gait.Pace
---@return number
local function max_step(track, top)
  return Track.greatest(0, 2 * track.player.height, figures.max_step.precision, function(height)
    return walks_onto(track, top, height)
  end)
end

--- A slope is climbed if the player is still gaining on it after any momentum is spent. Where the mover
--- knows the ground, the player must be on it: air control can creep up a face that is too steep to stand on.
---@param track gait.Track
---@param top gait.Pace
---@return number
local function max_slope(track, top)
  local foot = track.player.radius
  return Track.greatest(0, 89, figures.max_slope.precision, function(degrees)
    local length, height = DEPTH * math.cos(math.rad(degrees)), DEPTH * math.sin(math.rad(degrees))
    track:reset(nil, function(world)
      return world:ramp { center = { 0, height / 2, -foot - length / 2 }, size = { WIDTH, height, length } }
    end)
    local has_stood = not (track.player.grounded and track.player.solid)
    track:hold(0.5 + 2 * foot / top.speed, top.keys)
    local before = track:height()
    track:wait(0.3, top.keys, function()
      has_stood = has_stood or track.player.grounded
      return false
    end)
    return has_stood and track:height() - before > 0.002 and track:travelled() > foot
  end)
end

--- The wall stands where the jump peaks.
---@param track gait.Track
---@param pace gait.Pace
---@param leap gait.Flight
---@return number
local function max_ledge(track, pace, leap)
  local distance = pace.run_up_distance + leap.apex_distance + track.player.radius
  local keys = { ahead = 1, jump = true, run = pace.keys.run }
  return Track.greatest(
    0,
    leap.height + 2 * track.player.height,
    figures.max_ledge.precision,
    function(height)
      running.run_up(track, pace, block(distance, height))
      return gains(track, keys, distance, height, leap.ticks * track.dt + 0.7)
    end
  )
end

--- The jump, if there is one, comes at the edge, or as long after it as coyote time allows.
---@param track gait.Track
---@param pace gait.Pace
---@param leap gait.Flight?
---@param coyote number
---@return number
local function max_gap(track, pace, leap, coyote)
  local height, edge = 20, pace.run_up_distance
  local flying = { ahead = 1, jump = leap ~= nil, run = pace.keys.run }
  local reach = (leap and leap.distance or 0) + pace.speed * (coyote + 0.5) + 2 * track.player.radius

  local function crosses(gap, late_ticks)
    track:reset(vec3.up * height, function(world)
      local runway =
        world:box { center = { 0, height / 2, (DEPTH - edge) / 2 }, size = { WIDTH, height, DEPTH + edge } }
      return runway, block(edge + gap, height)(world)
    end)
    track:repeat_tick(pace.run_up + late_ticks, pace.keys)
    local fell = false
    local ended = track:wait(15, flying, function()
      fell = track:height() < height - track.player.height
      return fell or (track:travelled() >= edge + gap and track:height() >= height - 0.002)
    end)
    return ended ~= nil and not fell
  end

  -- A style that feels for the ground its own way may have lost it by the very edge.
  return Track.greatest(0, reach, figures.max_gap.precision, function(gap)
    return crosses(gap, math.floor(coyote / track.dt + 0.5)) or crosses(gap, -2)
  end)
end

--- A style that passes through walls has no highest step, and none of the other figures.
---@type table<string, gait.Trial>
obstacles.trials = {
  is_solid = function(m)
    return m:get("top_pace") and is_solid(m.track, m:get("top_pace"))
  end,
  fastest_jump = function(m)
    return m:get("held_jump") and jumping.leap(m.track, m:get("fastest_pace"))
  end,
  max_step = function(m)
    return m:get("is_solid") and max_step(m.track, m:get("top_pace"))
  end,
  max_slope = function(m)
    return m:get("is_solid") and max_slope(m.track, m:get("top_pace"))
  end,
  max_ledge = function(m)
    local leap = m:get("is_solid") and m:get("fastest_jump")
    return leap and max_ledge(m.track, m:get("fastest_pace"), leap)
  end,
  max_gap = function(m)
    return m:get("is_solid")
      and max_gap(m.track, m:get("fastest_pace"), m:get("fastest_jump"), m:get("coyote_window") or 0)
  end,
}

return obstacles
