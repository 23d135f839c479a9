local test, expect = ...
local play = require("support.play")

local case = play.at_each_rate(test, "classic")

local function box(center, size, extra)
  return function(world)
    local fields = extra or {}
    fields.center, fields.size = center, size
    return world:box(fields)
  end
end

case("runs at 9 and crouches at 3, and cannot run crouched", function(start)
  local run = start()
  expect.near(run:hold(1, { move_y = 1, run = true }).moved.z, -9, 1e-3)
  expect.near(run:hold(1, { move_y = 1, crouch = true }).moved.z, -3, 1e-3)
  expect.near(run:hold(1, { move_y = 1, crouch = true, run = true }).moved.z, -3, 1e-3)
end)

case("takes off at jump_speed with the formula 'speed'", function(start)
  local run = start { params = { jump_formula = "speed", jump_height = 3 } }
  expect.near(run:hold(1, { jump = true }).high, 7.7 ^ 2 / (2 * 19.8), 0.01)
end)

case("takes the time given to speed up and to stop", function(start, rate)
  local run = start { params = { speed_up_time = 0.5, stop_time = 1 } }
  expect.near(
    run:count({ move_y = 1 }, function()
      return run:speed() > 5.999
    end),
    0.5 * rate,
    1
  )
  expect.near(
    run:count({}, function()
      return run:speed() < 0.001
    end),
    rate,
    1
  )
end)

case("falls faster with fall_gravity, from the same apex", function(start, rate)
  local seen = start({ params = { fall_gravity = 4 } }):hold(1, { jump = true })
  expect.near(seen.high, 1.5, 0.01)
  expect.near(seen.airborne, 1.5 * math.sqrt(3 / 19.8) * rate, 1.5)
end)

case("falls no faster than top_fall_speed", function(start)
  local run = start { at = { 0, 200, 0 }, settle = 2, params = { top_fall_speed = 12 } }
  expect.near(run.player.velocity.y, -12, 1e-3)
end)

case("blends the take-off velocity with the input by air_control", function(start)
  for _, control in ipairs { 0, 0.25, 1 } do
    local run = start { params = { air_control = control } }
    run:tick { move_y = 1, jump = true }
    run:hold(0.3, { move_x = 1 })
    expect.near(run.player.velocity:flat(), { 6 * control, 0, -6 * (1 - control) }, 1e-3)
  end
end)

case("has a ground sphere that ignores what the player carries", function(start)
  local run = start { params = { ground_check = "sphere" } }
  run.player:attach(run.world:sphere { center = vec3.zero, radius = 0.3 }, { 0, 0.3, 0 })
  local seen = run:hold(0.5, function(tick)
    return { jump = tick % 2 == 1 }
  end)
  expect.near(seen.high, 1.5, 0.01)
end)

case("crouches to half height with its feet fixed, and eases the eye", function(start)
  local run = start()
  local standing_eye = run.player.eye
  expect.near(run:hold(0.1, { crouch = true }).moved, vec3.zero, 1e-6)
  expect.near(run.player.height, 0.9, 1e-9)
  expect.near(
    run.player.eye,
    standing_eye / 2 * (1 + math.exp(-1)),
    1e-6,
    "the eye after a tenth of a second"
  )
end)

case("stays down under a ceiling, and stands by itself past it", function(start)
  local run = start { build = box({ 0, 1.5, -3 }, { 4, 1, 3 }) }
  run:hold(1, { move_y = 1, crouch = true })
  run:hold(0.5, {})
  expect.near(run.player.height, 0.9, 1e-9)
  run:hold(1, { move_y = 1 })
  expect.near(run.player.height, 1.8, 1e-9)
end)

case("stands up in a corner, whose walls are no ceiling", function(start)
  local run = start { build = box({ 0, 2, -1 }, { 9, 4, 1 }, { rotation = { 0, 45, 0 } }) }
  run.world:box { center = { 0, 2, -1 }, size = { 9, 4, 1 }, rotation = { 0, -45, 0 } }
  run.player:teleport { 0, 0, 2 }
  run:hold(1.5, { move_y = 1, crouch = true })
  run:tick { move_y = 1 }
  expect.near(run.player.height, 1.8, 1e-9)
end)

case("is held on a slope by the slope force alone, and bounces without it", function(start)
  local function ticks_in_the_air(slope_force)
    local run = start {
      params = { snap = false, slope_force = slope_force },
      at = { 0, 30, -1 },
      build = function(world)
        play.downhill(world, 39, 30)
      end,
    }
    return run:hold(1.5, { move_y = 1, run = true }).airborne
  end
  expect.equal(ticks_in_the_air(6), 0)
  expect.at_least(ticks_in_the_air(0), 20)
end)

test("draws its ground sphere, head box and slope ray, coloured by what they find", function()
  local function color_of(kind, run)
    for _, gizmo in ipairs(run.game.gizmos) do
      if gizmo.kind == kind then return gizmo.color[2] > gizmo.color[1] and "green" or "red" end
    end
  end
  local run = play.start { params = { ground_check = "sphere" } }
  expect.equal(color_of("sphere", run), "green")
  expect.equal(color_of("ray", run), "red")

  run:tick { crouch = true }
  local roof = run.world:box { center = { 0, 1.5, 0 }, size = { 4, 0.2, 4 } }
  run:tick {}
  expect.equal(color_of("box", run), "red")
  roof:destroy()
  run:tick {}
  expect.equal(color_of("box", run), "green")

  play.downhill(run.world, 20, 30)
  run.player:teleport { 0, 30, -3 }
  run:tick {}
  expect.equal(color_of("sphere", run), "red")
  run:hold(1, {})
  expect.equal(color_of("ray", run), "green")
end)

case("slides a light crate, but not a heavy one", function(start)
  local function pushed(mass)
    local run = start { build = box({ 0, 0.5, -2 }, { 1, 1, 1 }, { mass = mass }) }
    run:hold(2, { move_y = 1 })
    return -2 - run.built.position.z
  end
  expect.at_least(pushed(2), 1)
  expect.near(pushed(200), 0, 0.01)
end)

case("pushes a body once a tick, by its wanted velocity", function(start, rate)
  local run = start { build = box({ 0, 1, -1.4 }, { 2, 1.9, 1 }, { mass = 1000 }) }
  run.world.gravity = 0
  run.built:teleport { 0, 1.2, -1.4 }
  run:count({ move_y = 1 }, function()
    return run.player.position.z < -0.49 and run:speed() < 5.9
  end)
  local before = run.built.velocity.z
  run:tick { move_y = 1 }
  expect.near(run.built.velocity.z - before, -6 * 0.1 * 60 / rate / 1000, 1e-5)
end)

case("does not push what it stands on", function(start)
  local run = start { build = box({ 0, 0.25, 0 }, { 8, 0.5, 8 }, { mass = 1 }), at = { 0, 0.5, 3 } }
  run:hold(0.9, { move_y = 1 })
  expect.near(run.built.position, { 0, 0.25, 0 }, 0.01)
end)
