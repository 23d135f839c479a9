-- Measures a style in its game's own units, to compare with that game's figures.
local expect = require("support.expect")
local play = require("support.play")

local figures = {}

function figures.within_a_percent(got, wanted, what)
  expect.near(got, wanted, math.abs(wanted) / 100, what)
end

function figures.within_a_tick(got, wanted, what)
  expect.near(got, wanted, 1, what or "the count of ticks")
end

-- Holds `keys` until the speed is `top`, which it then stays at. Returns the ticks that took.
function figures.speed_up(run, keys, top)
  local ticks = run:count(keys, function()
    return run:speed() >= top * 0.9999
  end)
  run:hold(2, keys)
  figures.within_a_percent(run:speed(), top, "the top speed")
  return ticks
end

-- Lets go. Returns the ticks until it stands, and the distance slid.
function figures.stop(run)
  local start = run.player.position
  local ticks = run:count({}, function()
    return run:speed() < 1e-9
  end)
  return ticks, run.player.position:distance(start)
end

-- Holds `keys` (jump, if none are given) until it has landed. Returns the apex, and the ticks in the air.
function figures.jump(run, keys)
  local floor, apex = run.player.position.y, 0
  local ticks = run:count(keys or { jump = true }, function()
    apex = math.max(apex, run.player.position.y - floor)
    return apex > 0.001 and run.player.grounded
  end)
  return apex, ticks
end

-- A player so high up that it will not land, flying toward -Z.
function figures.in_flight(style, speed, params)
  local run = play.start { style = style, params = params, at = { 0, 500, 0 }, settle = 0.1 }
  run.player:launch { 0, 0, -speed }
  return run
end

function figures.heading(run)
  local velocity = run.player.velocity
  return velocity:flat() == vec3.zero and 0 or math.deg(math.atan(-velocity.x, -velocity.z))
end

-- Strafes with the wish at whichever angle gains most, which leaves `along` of the speed along the wish.
-- `axis` is the key held. Returns the speed reached.
function figures.strafe(run, ticks, speed, along, axis)
  local heading = 0
  for _ = 1, ticks do
    local wish = heading + math.deg(math.acos(math.min(1, along / speed)))
    run:tick(axis == "move_x" and { move_x = -1, yaw = wish - 90 } or { move_y = 1, yaw = wish })
    speed, heading = run:speed(), figures.heading(run)
  end
  return speed
end

return figures
