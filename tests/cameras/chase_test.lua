-- The camera `chase` is calm, never in a wall, and the same at any frame rate.
local test, expect = ...
local play = require("support.play")

-- Plays `keys(seconds)` with a frame for each 1 / `rate` seconds, blended as the window does. Returns each view.
local function film(options, seconds, keys, rate)
  options.style, options.camera, rate = "adventurer", "chase", rate or 60
  local run, views, ticks = play.start(options), {}, 0
  for _ = 1, 30 do
    run:frame()
  end
  for frame = 1, math.floor(seconds * rate + 0.5) do
    local due = frame * run.rate / rate
    while ticks < due - 1e-9 do
      run:tick((keys(ticks / run.rate)))
      ticks = ticks + 1
    end
    run.game:frame(select(2, keys(frame / rate)) or {}, 1 / rate, 1 - (ticks - due))
    expect.equal(run.game.error, nil)
    local view, feet = run.view, run.player.position
    views[frame] =
      { position = view.position, yaw = view.yaw, pitch = view.pitch, fov = view.fov, feet = feet }
    if options.check then options.check(run) end
  end
  return views, run
end

local function span(views, read)
  local least, most = math.huge, -math.huge
  for _, view in ipairs(views) do
    least, most = math.min(least, read(view)), math.max(most, read(view))
  end
  return most - least
end

local function height(view)
  return view.position.y
end

local function pitch(view)
  return view.pitch
end

-- The most that the camera's step changes from one frame to the next, in metres.
local function worst_jolt(views)
  local worst = 0
  for i = 3, #views do
    worst = math.max(worst, (views[i].position - views[i - 1].position * 2 + views[i - 2].position):length())
  end
  return worst
end

local function box(center, size)
  return function(world)
    world:box { center = center, size = size }
  end
end

local function holding(keys)
  return function()
    return keys
  end
end

test("a jump moves it less than half as far as the player, and does not turn it", function()
  local views = film({}, 1.5, function(time)
    return { jump = time < 0.5, move_x = time > 0.1 and time < 0.5 and 1 or 0 }
  end)
  expect.at_least(
    span(views, function(view)
      return view.feet.y
    end),
    1.5
  )
  expect.at_most(span(views, height), 0.75)
  expect.at_most(worst_jolt(views), 0.02)
  expect.near(views[36].yaw, 0, 1e-9)
end)

test("a roll does not duck it", function()
  local views = film({}, 2, function(time)
    return { move_y = 1, roll = time > 0.5 }
  end)
  expect.at_most(span(views, height), 0.001)
  expect.at_most(worst_jolt(views), 0.02)
end)

test("it follows a roll under a gate, keeps the player in view, and comes up beyond it", function()
  for _, stop_at in ipairs { 1.45, 9 } do
    local function check(run)
      expect.equal(run.view.show_player, true)
    end
    local views, run = film({ build = box({ 0, 4.15, -7 }, { 10, 6, 0.4 }), check = check }, 4, function(time)
      return { move_y = time < stop_at and 1 or 0, roll = time > 0.8 }
    end)
    expect.at_most(run.player.position.z, -9)
    expect.at_most(worst_jolt(views), 0.15)
    expect.at_most(run.view.position.z, -7.2)
    expect.at_least(run.view.position.y, 1.8)
  end
end)

test("it rises smoothly to a hang, holds still there, and follows the climb", function()
  local views, run = film({ build = box({ 0, 1.6, -3 }, { 8, 3.2, 4 }) }, 5, function(time)
    return { move_y = time < 0.6 and 1 or 0, jump = time < 0.5 or time > 3 }
  end)
  expect.near(run.player.position.y, 3.2, 0.02)
  expect.near(views[170].position, views[130].position, 0.005)
  expect.near(views[#views].position.y - views[1].position.y, 3.2, 0.02)
  expect.at_most(worst_jolt(views), 0.03)
  expect.at_most(span(views, pitch), 0.001)
end)

test("it glides in ahead of a pillar, the end of a wall and a doorway, and goes back out", function()
  for name, scene in pairs {
    pillar = { box({ 7, 3, 2 }, { 0.6, 6, 0.6 }), { move_x = 1 } },
    wall = { box({ 9, 5, 1.5 }, { 4, 10, 0.6 }), { move_x = 1 } },
    doorway = { box({ 0, 6.3, -6 }, { 10, 8, 1 }), { move_y = 1 } },
  } do
    local views = film({ build = scene[1], params = { recentre_speed = 0 } }, 4.5, holding(scene[2]))
    local function distance(view)
      return view.position:distance(view.feet + vec3.up * 1.55)
    end
    expect.at_least(span(views, distance), 2.5, "how far it comes in for the " .. name)
    expect.at_most(worst_jolt(views), 0.08, "the jolt at the " .. name)
    expect.at_least(distance(views[#views]), 5, "the distance after the " .. name)
  end
end)

test("it keeps its distance while the player kicks between two walls", function()
  local function build(world)
    world:box { center = { -2.2, 10, 0 }, size = { 1, 20, 30 } }
    world:box { center = { 2.2, 10, 0 }, size = { 1, 20, 30 } }
  end
  local views, run = film({ build = build }, 2.5, function(time)
    return { move_x = time % 1 < 0.5 and 1 or -1, jump = time % 0.5 < 0.4, yaw = 1 }
  end)
  expect.at_least(run.player.position.y, 2)
  for _, view in ipairs(views) do
    expect.at_least(view.position:distance(view.feet), 5)
  end
end)

test("it tilts over a ledge that the player runs off, and keeps its distance", function()
  local views =
    film({ build = box({ 0, 1.5, 0 }, { 10, 3, 10 }), at = { 0, 3, 0 } }, 5, holding { move_y = 1 })
  for _, view in ipairs(views) do
    expect.at_least(view.position:distance(view.feet), 5)
  end
  expect.at_least(span(views, pitch), 10)
  expect.near(views[#views].pitch, -14, 0.5)
end)

test("it does not pulse on stairs", function()
  for _, is_up in ipairs { true, false } do
    local function build(world)
      world:stairs {
        center = { 0, 3.6, -7 },
        size = { 4, 7.2, 12 },
        steps = 40,
        rotation = { 0, is_up and 0 or 180, 0 },
      }
      world:box { center = { 0, 3.6, is_up and -23 or 9 }, size = { 4, 7.2, 20 } }
    end
    local options = { build = build, at = { 0, is_up and 0 or 7.2, 0 }, params = { run_speed = 3 } }
    local views = film(options, 4, holding { move_y = 1 })
    expect.at_least(span(views, height), 4)
    expect.at_most(worst_jolt(views), 0.03)
  end
end)

test(
  "it swings behind a run, but not toward the camera, nor just after the mouse, nor while aiming",
  function()
    local function yaw_after(keys, frame_input)
      local views = film({}, 1.1, function(time)
        return keys, frame_input and frame_input(time)
      end)
      return views[#views].yaw
    end
    expect.near(yaw_after { move_x = 1 }, -34, 4)
    expect.near(yaw_after { move_y = -1 }, 0, 1e-6)
    for _, by_hand in ipairs {
      holding { aim = true },
      function(time)
        return { look_y = time < 0.02 and 1 or 0 }
      end,
    } do
      expect.near(yaw_after({ move_x = 1 }, by_hand), 0, 1e-6)
    end
  end
)

test("it is the same at 30, 60, 144 and 240 frames a second", function()
  local function keys(time)
    -- The yaw is given, so that the player takes the same path each time.
    return {
      move_y = time < 2.5 and 1 or 0,
      run = true,
      jump = time > 0.5 and time < 0.9,
      roll = time > 1.6,
      yaw = 0,
    }, { aim = time > 3.001 and time < 3.501 }
  end
  local usual = film({ build = box({ 0, 0.5, -14 }, { 9, 1, 12 }) }, 4, keys)
  for _, rate in ipairs { 30, 144, 240 } do
    local views = film({ build = box({ 0, 0.5, -14 }, { 9, 1, 12 }) }, 4, keys, rate)
    for sixth = 1, 24 do
      local view, wanted = views[sixth * rate / 6], usual[sixth * 10]
      local when = (" after %d/6 s at %d Hz"):format(sixth, rate)
      expect.near(view.position, wanted.position, 0.08, "the position" .. when)
      expect.near(view.fov, wanted.fov, 0.2, "the field of view" .. when)
    end
  end
end)

test("it stays with any style: a rolling ball, a walker on a planet, a flier through walls", function()
  for _, style in ipairs { "ball", "planet", "noclip", "precision", "parkour" } do
    local run = play.start { style = style, camera = "chase", level = false }
    run:hold(3, function(tick)
      run:frame { look_y = tick == 20 and 200 or 0 }
      expect.at_most(
        run.view.position:distance(run.player.position),
        math.min(run.game.camera_params.distance, 12) + 3,
        style
      )
      return { move_y = 1, move_x = tick > 90 and 1 or 0, jump = tick % 50 < 9, crouch = tick > 140 }
    end)
  end
end)

test("it works with its sliders at any of their ends, and with frames of any length", function()
  math.randomseed(7)
  local run = play.start { style = "adventurer", camera = "chase", level = false }
  for _ = 1, 30 do
    for _, param in ipairs(run.game:describe_params("camera")) do
      if param.kind == "number" then
        run.game:set("camera." .. param.name, math.random(2) == 1 and param.min or param.max)
      end
    end
    run:hold(0.25, function(tick)
      run:frame(
        { aim = math.random(2) == 1, scroll = math.random(-1, 1) },
        ({ 0, 1e-6, 1 / 60, 0.25 })[math.random(4)]
      )
      return { move_y = 1, move_x = math.random(-1, 1), jump = tick < 5, roll = tick == 14 }
    end)
    expect.at_most(run.view.position:distance(run.player.position), 130)
  end
end)

test("a rewind shows what it showed then", function()
  local views, run =
    film({ build = box({ 0, 1.5, 0 }, { 10, 3, 10 }), at = { 0, 3, 0 } }, 3, holding { move_y = 1 })
  for _, frame in ipairs { 80, 20, 130 } do
    run.game:seek(run.game.history.last - #views + frame)
    run:frame()
    expect.near(run.view.position, views[frame].position, 0.02, "the position at frame " .. frame)
    expect.near(run.view.pitch, views[frame].pitch, 0.1, "the pitch at frame " .. frame)
  end
end)

test("it cuts to a teleport", function()
  local _, run = film({}, 0.5, holding { move_y = 1 })
  run:hold(1, {})
  run.player:teleport { 100, 0, 0 }
  run:tick()
  run:frame()
  local after = run.view.position
  for _ = 1, 60 do
    run:frame()
  end
  expect.near(after, run.view.position, 1e-6)
end)

test("in a random jumble, its lens is never in anything, and it always sees the player", function()
  for seed = 1, 4 do
    math.randomseed(seed)
    local function build(world)
      for _ = 1, 70 do
        local center = vec3(math.random() * 30 - 15, math.random() * 4, math.random() * 30 - 15)
        local size = vec3(0.1 + math.random() * 4, 0.1 + math.random() * 4, 0.1 + math.random() * 4)
        local rotation = { math.random(0, 1) * math.random(0, 60), math.random(0, 90), 0 }
        if center:flat():length() > 4 then world:box { center = center, size = size, rotation = rotation } end
      end
    end
    local function check(run)
      local view, player, solid = run.view, run.player, { ignore = run.player }
      local half = math.tan(math.rad(view.fov / 2))
      local lens = view.near * vec3(half * view.aspect, half, 1):length()
      expect.equal(run.world:check_sphere(view.position, lens * 0.9, solid), false, "a lens in a wall")
      local boom = view.rotation * vec3.forward
      local pivot = view.position
        + boom * math.max(0, (player.position + vec3.up - view.position):dot(boom) - 2.5)
      expect.equal(run.world:linecast(view.position, pivot, solid), nil, "what is in front of it")
    end
    local held, looking, changed = {}, {}, -1
    film({ build = build, check = check }, 15, function(time)
      if time > changed + 0.3 then
        held = {
          move_x = math.random(-1, 1),
          move_y = math.random(-1, 1),
          jump = math.random() < 0.4,
          roll = math.random() < 0.15,
        }
        looking = math.random() < 0.3 and { look_x = math.random(-60, 60), look_y = math.random(-30, 30) }
          or { aim = math.random() < 0.1 }
        changed = time
      end
      return held, looking
    end)
  end
end)
