local test, expect = ...
local play = require("support.play")

local case = play.at_each_rate(test, "shooter")

local function bullets(run)
  return run.world:overlap_sphere(vec3.zero, 5000, { layers = { "bullet" } })
end

test("shooter: is 2 m high, with a radius of 0.8", function()
  local player = play.start({ style = "shooter" }).player
  expect.equal(player.height, 2)
  expect.equal(player.radius, 0.8)
end)

case("fires at once, then every tenth of a second while fire is held", function(start)
  local run = start()
  run:tick { fire = true }
  expect.equal(#bullets(run), 1)
  expect.near(bullets(run)[1].velocity, { 0, 0, -100 }, 1e-6)
  run:hold(1.95, { fire = true })
  expect.equal(#bullets(run), 20)
  run:hold(1, {})
  expect.equal(#bullets(run), 20)
end)

case("cannot fire faster by tapping", function(start)
  local run = start()
  run:hold(1, function(tick)
    return { fire = tick % 2 == 1 }
  end)
  expect.at_most(#bullets(run), 10)
end)

case(
  "has bullets that outlive a hit, stay on this side of a sheet, and go after five seconds",
  function(start)
    local run = start()
    run.world:mesh { vertices = { -99, -1, -0.81, 99, -1, -0.81, 0, 999, -0.81 } }
    run:tick { fire = true }
    local bullet = bullets(run)[1]
    run:hold(4.9, function()
      expect.at_least(bullet.position.z, -0.81)
      return {}
    end)
    expect.that(bullet.alive)
    run:hold(0.2, {})
    expect.that(not bullet.alive)
  end
)

case("is never hit or blocked by its own bullets", function(start)
  local run = start { params = { bullet_speed = 1 } }
  expect.near(run:hold(1, { fire = true, move_y = 1, pitch = -60 }).moved, { 0, 0, -10 }, 1e-3)
end)

case("knocks a crate over", function(start)
  local run = start()
  local crate = run.world:box { center = { 0, 1, -5 }, size = { 0.6, 2, 0.6 }, mass = 5 }
  run:hold(0.5, { fire = true })
  run:hold(2, {})
  expect.near(crate.position.y, 0.3, 0.05)
end)

case("tells the animator its speed, and that it is alerted while moving", function(start)
  local run = start()
  run:hold(0.2, { move_x = 1 })
  expect.near(run.player.animator:get("move_speed"), 10, 1e-3)
  expect.equal(run.player.animator:get("alerted"), true)
  run:hold(0.2, {})
  expect.equal(run.player.animator:get("alerted"), false)
end)
