-- What is particular to gallery, arcade, explorer, simple, noclip and ball.
local test, expect = ...
local play = require("support.play")

local gallery, arcade = play.at_each_rate(test, "gallery"), play.at_each_rate(test, "arcade")
local explorer, simple = play.at_each_rate(test, "explorer"), play.at_each_rate(test, "simple")
local noclip, ball = play.at_each_rate(test, "noclip"), play.at_each_rate(test, "ball")

gallery("has no run and no crouch", function(start)
  local run = start()
  expect.near(run:hold(1, { move_y = 1, run = true, crouch = true }).moved.z, -2, 1e-3)
  expect.near(run.player.height, 1.8, 1e-9)
end)

for style, layer in pairs { gallery = "environment", arcade = "ground", shooter = "ground" } do
  play.at_each_rate(test, style)("jumps only from its ground layer, once the level has one", function(start)
    local run = start()
    run.world:box { center = { 20, 0.5, 0 }, size = { 4, 1, 4 }, layer = layer }
    expect.near(run:hold(0.3, { jump = true }).high, 0, 1e-3)
    run.player:teleport { 20, 1, 0 }
    run:hold(0.2, {})
    expect.at_least(run:hold(0.3, { jump = true }).high, 1)
  end)
end

for style, limit in pairs { gallery = 70, shooter = 60, classic = 90 } do
  test(("%s: looks no further up or down than %d"):format(style, limit), function()
    local run = play.start { style = style }
    run:frame { look_y = 5000 }
    expect.equal(run.view.pitch, -limit)
    run:frame { look_y = -5000 }
    expect.equal(run.view.pitch, limit)
  end)
end

arcade("keeps the take-off direction with lock_air, until it lands", function(start)
  local run = start { params = { lock_air = true } }
  run:tick { move_y = 1, jump = true }
  run:hold(1, { move_x = 1 })
  expect.near(run.player.velocity:flat(), { 0, 0, -12 }, 1e-3)
  run:hold(1, { move_x = 1 })
  expect.near(run.player.velocity, { 12, 0, 0 }, 1e-3)
end)

arcade("climbs the ledge that its step allows", function(start)
  for step, climbed in pairs { [0.3] = 0, [0.7] = 0.6 } do
    local run = start { params = { step = step } }
    run.world:box { center = { 0, 0.3, -12 }, size = { 4, 0.6, 20 } }
    expect.near(run:hold(1, { move_y = 1 }).moved.y, climbed, 0.01)
  end
end)

explorer("walks relative to the camera", function(start)
  expect.near(start():hold(1, { move_y = 1, yaw = 90 }).moved, { -6, 0, 0 }, 1e-3)
end)

explorer("turns at 550 degrees a second, the short way, and keeps its heading", function(start)
  local run = start()
  run:hold(0.1, { move_x = 1 })
  expect.near(run.player.yaw, -55, 1e-6)
  run:hold(1, { move_y = 1, yaw = -170 })
  run:hold(1 / 30, { move_y = 1, yaw = 100 })
  expect.near(run.player.yaw % 360, 190 - 550 / 30, 1e-6)
  run:hold(1, { yaw = 0 })
  expect.near(run.player.yaw % 360, 190 - 550 / 30, 1e-6)
end)

simple("walks, falls by the world's gravity, and has no jump", function(start, rate)
  local run = start()
  local seen = run:hold(1, { move_y = 1, jump = true })
  expect.near(seen.moved, { 0, 0, -6 }, 1e-3)
  expect.equal(seen.airborne, 0)
  run.player:teleport { 0, 9.81 / 2, 0 }
  expect.near(
    run:count({}, function()
      return run.player.grounded
    end),
    rate,
    1.5
  )
end)

noclip("hangs in the air, and flies where it looks through anything", function(start)
  local run = start { at = { 0, 5, 0 } }
  expect.near(run.player.position, { 0, 5, 0 }, 1e-9)
  expect.near(run:hold(1, { move_y = 1, pitch = -90 }).moved, { 0, -10, 0 }, 1e-6)
  expect.near(run:hold(1, { move_x = 1, jump = true, pitch = 0 }).moved:length(), 10, 1e-6)
end)

ball("gathers speed, coasts, and comes to rest", function(start)
  local run = start()
  run:hold(0.1, { move_y = 1 })
  expect.at_most(run:speed(), 2)
  run:hold(4, { move_y = 1 })
  expect.near(run:speed(), 8.5, 1)
  expect.at_most(run:hold(0.3, {}).moved.z, -1.5)
  run:hold(8, {})
  expect.near(run:speed(), 0, 0.05)
end)

ball("peaks at its jump height", function(start)
  expect.near(start():hold(1.5, { jump = true }).high, 1.5, 0.01)
end)

ball("follows a teleport, and takes its body along when swapped away", function(start)
  local run = start { at = { 30, 0, 0 } }
  expect.near(run.player.position, { 30, 0, 0 }, 0.01)
  run.game:swap("classic")
  run:hold(0.2, {})
  expect.equal(#run.world:overlap_sphere({ 30, 1, 0 }, 0.9, { ignore = run.player }), 0)
  expect.that(run.player.solid and run.player.visible)
end)
