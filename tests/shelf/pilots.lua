-- For each style on the shelf, a way through its level that reacts to where the player is.
local figures = require("support.figures")

local pilots = {}

local function with(keys, more)
  local all = {}
  for _, part in ipairs { keys, more or {} } do
    for key, value in pairs(part) do
      all[key] = value
    end
  end
  return all
end

local function yaw_to(run, target)
  local way = target - run.player.position
  return math.deg(math.atan(-way.x, -way.z))
end

local function grounded(run)
  return function()
    return run.player.grounded
  end
end

local function past(run, z)
  return function()
    return run.player.position.z <= z
  end
end

local function at_an_edge(run, margin)
  return function()
    local ahead = run.player.position + run.player.velocity:flat():normalized() * margin
    return run.player.grounded
      and not run.world:raycast(ahead + vec3.up, vec3.down, 2, { ignore = run.player })
  end
end

-- Heads for a point, leaning against any sideways drift.
local function toward(run, target, keys)
  return function()
    local way = (target - run.player.position):flat():normalized()
    local drift = run.player.velocity:flat():project_on_plane(way)
    return with({ move_y = 1, yaw = yaw_to(run, run.player.position + way * 4 - drift) }, keys)
  end
end

local function go(run, target, keys, near)
  run:count(toward(run, target, keys), function()
    return (target - run.player.position):flat():length() < (near or 0.5)
  end)
end

-- Runs off the edge ahead with a jump, and strafes to `target`, keeping `along` m/s along the wish.
local function strafe_jump(run, target, along)
  run:count(toward(run, target), at_an_edge(run, 0))
  run:tick(toward(run, target, { jump = true })())
  run:count(function()
    local heading = figures.heading(run)
    local side = (yaw_to(run, target) - heading + 180) % 360 > 180 and 1 or -1
    return { move_y = 1, yaw = heading + side * math.deg(math.acos(math.min(1, along / run:speed()))) }
  end, grounded(run))
end

function pilots.quake(run)
  local pads = run.world:overlap_sphere(vec3.zero, 1000, { ignore = run.player })
  for i = 2, #pads do
    strafe_jump(run, pads[i].position, 0)
  end
  go(run, pads[#pads].position)
end

function pilots.arena(run)
  local along = (320 - 2.56) / 32
  strafe_jump(run, vec3(0, 0, -70), along)
  go(run, vec3(0, 0, -82), nil, 1)
  run:count({}, function()
    return run.player.grounded and run.player.position.y > 7
  end)
  strafe_jump(run, vec3(0, 0, -190), along)
  strafe_jump(run, vec3(0, 0, -250), along)
  go(run, vec3(0, 0, -243))
end

function pilots.surf(run)
  for _, stage in ipairs {
    { edge = -6, second = -67, finish = -212 },
    { edge = -228, second = -319, finish = -470 },
  } do
    run:count(toward(run, vec3(4, 0, stage.edge - 3), { run = true }), past(run, stage.edge - 1))
    run:count({ move_x = -1, yaw = 0 }, past(run, stage.second))
    run:count({}, past(run, stage.second - 12))
    run:count({ move_x = 1 }, past(run, stage.second - 88))
    run:count({}, grounded(run))
    run:count(toward(run, vec3(4, 0, stage.finish - 9), { run = true }), past(run, stage.finish))
  end
end

function pilots.doom(run)
  for _, cell in ipairs {
    { 2, 8 },
    { 8, 8 },
    { 8, 4 },
    { 4, 4 },
    { 4, 6 },
    { 2, 6 },
    { 2, 2 },
    { 10, 2 },
    { 10, 10 },
    { 4, 10 },
    { 4, 12 },
    { 7, 12 },
    { 7, 13 },
  } do
    go(run, vec3((cell[1] - 2) * 5, 0, (cell[2] - 14) * 5), { run = true }, 1.5)
  end
end

function pilots.blocks(run)
  local sprint = { move_y = 1, run = true }
  while run.player.position.z > -71 do
    local keys = run.player.position.z > -8 and { move_y = 1 } or sprint
    run:count(keys, at_an_edge(run, 0.05))
    run:tick(with(keys, { jump = true }))
    run:count(keys, grounded(run))
  end
  go(run, vec3(0.5, 0, -76))
end

function pilots.platformer(run)
  local ahead = { move_y = 1 }
  local function jump_at(z, keys)
    run:count(ahead, past(run, z))
    run:count(with({ move_y = 1, jump = true }, keys), grounded(run))
  end
  jump_at(-10)
  jump_at(-22)
  jump_at(-43.5, { crouch = true })
  jump_at(-66)
  for _ = 1, 2 do
    run:tick(ahead)
    jump_at(0)
  end

  run:count(ahead, past(run, -108))
  local way = 1
  repeat
    run:count({ move_y = way, jump = true }, function()
      return run:speed() < 3 or run.player.grounded
    end)
    way = -way
    run:tick {}
  until run.player.grounded
  go(run, vec3(0, 0, -119))
end

function pilots.precision(run)
  local player, right = run.player, { move_x = 1 }
  local function to(x)
    run:count(right, function()
      return player.position.x >= x
    end)
  end
  local function jump_to(x, dash_after)
    run:count(function(tick)
      return { move_x = player.position.x < x - 0.5 and 1 or 0, jump = true, dash = tick == dash_after }
    end, grounded(run))
    run:tick {}
  end
  for _, leap in ipairs { { 9.5, 16 }, { 17.5, 24 }, { 25.8, 33 }, { 36.5, 49, 18 } } do
    to(leap[1])
    jump_to(leap[2], leap[3])
  end

  to(56.5)
  local way = 1
  repeat
    run:count({ move_x = way, jump = true }, function()
      return run:speed() < 1 or player.grounded
    end)
    way = -way
    run:tick {}
  until player.grounded and player.position.y > 10
  for _, leap in ipairs { { 63.5, 68.5 }, { 69.5, 75 }, { 76.5, 84 } } do
    to(leap[1])
    jump_to(leap[2])
  end
end

function pilots.parkour(run)
  local sprint = { move_y = 1, run = true, yaw = 0 }
  local function jump(keys, seconds)
    run:tick(with(keys, { jump = true }))
    run:hold(seconds, keys)
  end
  local function to(x, z)
    run:count(toward(run, vec3(x, 0, z - 4), { run = true }), past(run, z))
  end
  to(0, -13.9)
  jump(sprint, 0.7)
  jump(sprint, 0.5)
  to(0, -30)
  run:count(with(sprint, { crouch = true }), past(run, -35))
  to(0, -42)
  jump(sprint, 1.2)

  for _, board in ipairs { { from = -58, kick = -73, land = -85 }, { from = -93, kick = -105, land = -137 } } do
    to(2.3, board.from + 4)
    to(2.3, board.from - 1)
    jump(with(sprint, { yaw = -5 }), 0.1)
    run:count(with(sprint, { yaw = -5 }), past(run, board.kick))
    jump(sprint, 0.6)
    if board.land < -100 then
      jump(with(sprint, { yaw = 20 }), 0.3)
      run:count(sprint, past(run, -125))
    end
    jump(sprint, 0.3)
    to(0, board.land)
  end

  to(0, -145)
  run:count(with(sprint, { grapple = true, pitch = 36 }), past(run, -160))
  run:count(sprint, grounded(run))
  to(0, -199)
end

function pilots.ski(run)
  local player = run.player
  run:count(toward(run, vec3(0, 0, -99)), past(run, -25))
  for z = -200, -800, -100 do
    run:count(function()
      local uphill = player.ground_normal.z > 0
      return toward(
        run,
        vec3(0, 0, player.position.z - 60),
        { run = run:speed() > 12 or not uphill, fire = uphill and run:speed() > 12 }
      )()
    end, past(run, z - 15))
  end
end

function pilots.planet(run)
  local player = run.player
  local function walk_to(up)
    local function miss(yaw)
      return (player.basis * quat.euler(0, yaw, 0) * vec3.forward):angle(up)
    end
    run:count(function()
      local best = 0
      for yaw = 5, 355, 5 do
        if miss(yaw) < miss(best) then best = yaw end
      end
      return { move_y = 1, yaw = best }
    end, function()
      return player.up:angle(up) < 4
    end)
  end
  for _, way in ipairs { vec3.forward, vec3.down } do
    walk_to(way)
    run:count({ jump = true }, grounded(run))
    walk_to(way:cross(vec3.right))
    walk_to(way)
    if way == vec3.forward then walk_to(vec3.down) end
  end
end

return pilots
