local test, expect = ...
local yard = require("world.yard")

local G = 9.81

local function ball(world, center, fields)
  fields = fields or {}
  fields.center, fields.radius, fields.mass = center, fields.radius or 0.5, fields.mass or 1
  return world:sphere(fields)
end

local function bullet(world, center, velocity, filter)
  return ball(
    world,
    center,
    { radius = 0.05, mass = 0.1, layer = "bullet", velocity = velocity, filter = filter }
  )
end

-- Each has its top at y = 0 round the origin.
local GROUNDS = {
  box = yard.floor,
  mesh = function()
    local world = gait.world()
    yard.terrain(world, 12)
    return world
  end,
  hull = function()
    local world = gait.world()
    world:cylinder { center = { 0, -1, 0 }, radius = 20, height = 2 }
    return world
  end,
  brushes = function()
    local world = gait.world()
    for x = -12, 11 do
      for z = -6, 5 do
        local center = { x + 0.5, -0.5, z + 0.5 }
        world:cylinder {
          center = center,
          radius = math.sqrt(0.5),
          height = 1,
          sides = 4,
          rotation = { 0, 45, 0 },
        }
      end
    end
    return world
  end,
  tiles = function()
    local world = gait.world()
    for x = -12, 11 do
      for z = -6, 5 do
        world:box { center = { x + 0.5, -0.5, z + 0.5 }, size = { 1, 1, 1 } }
      end
    end
    return world
  end,
}

test("impulses, forces and torques obey Newton", function()
  local world = gait.world()
  world.gravity = 0
  local crate = yard.crate(world, 0, 0, 0, 6)
  expect.equal(crate.mass, 6)
  crate:impulse { 12, 0, 0 }
  expect.equal(crate.velocity, vec3(2, 0, 0))
  crate:impulse({ 0, 0, 3 }, { 0.5, 0, 0 })
  expect.near(crate.velocity, { 2, 0, 0.5 }, 1e-12)
  expect.near(crate.angular_velocity, { 0, -math.deg(1.5), 0 }, 1e-9)

  crate.velocity, crate.angular_velocity = vec3.zero, vec3.zero
  crate:force { 0, 6, 0 }
  crate:force { 0, 6, 0 }
  crate:torque { 2, 0, 0 }
  world:step(0.5)
  world:step(0.5)
  expect.near(crate.velocity, { 0, 1, 0 }, 1e-9, "the velocity after a force that lasts one step")
  expect.near(crate.angular_velocity, { math.deg(1), 0, 0 }, 1e-9)
end)

test("drag and gravity_scale change the fall", function()
  local world = gait.world()
  local balloon = ball(world, { 0, 0, 0 }, { gravity_scale = -0.5 })
  local feather = ball(world, { 9, 0, 0 }, { gravity_scale = 0, drag = 2, velocity = { 1, 0, 0 } })
  yard.run(world, 1)
  expect.near(balloon.position.y, G / 4, 1e-9)
  expect.near(feather.velocity.x, math.exp(-2), 1e-9)
end)

for _, rate in ipairs(yard.RATES) do
  local function at_rate(name, body)
    test(("%s at %d Hz"):format(name, rate), body)
  end

  at_rate("a thrown body follows the parabola", function()
    local world = gait.world()
    local stone = ball(world, vec3.zero, { velocity = { 3, 5, 0 } })
    yard.run(world, 2, rate)
    expect.near(stone.position, { 6, 10 - 2 * G, 0 }, 1e-9)
    expect.near(stone.velocity, { 3, 5 - 2 * G, 0 }, 1e-9)
  end)

  for name, make in pairs(GROUNDS) do
    at_rate("every shape lands on the " .. name .. " and sleeps", function()
      local world = make()
      local heights = {
        [world:box { center = { 0, 3, 0 }, size = { 1, 1, 1 }, rotation = { 20, 30, 10 }, mass = 5 }] = 0.5,
        [world:box { center = { 0, 2, 3 }, size = { 2, 0.04, 1 }, rotation = { 20, 0, 5 }, mass = 5 }] = 0.02,
        [ball(world, { 4, 9, 0 })] = 0.5,
        [world:capsule { a = { -4, 2, 0 }, b = { -5, 2.5, 0 }, radius = 0.3, mass = 2 }] = 0.3,
      }
      yard.run(world, 6, rate, function()
        for body, height in pairs(heights) do
          expect.at_least(body.position.y, height - 0.01)
        end
      end)
      for body, height in pairs(heights) do
        expect.near(body.position.y, height, 0.002)
        expect.equal(body.sleeping, true)
      end
    end)

    at_rate("crates slide and balls roll over the " .. name .. " without feeling seams", function()
      local world = make()
      local crate = yard.crate(world, -9, 0.5, -3.3)
      local marble = ball(world, { -9, 0.5, 2 }, { velocity = { 9, 0, 1 } })
      crate.velocity = { 12, 0, 3 }
      yard.run(world, 2.5, rate, function()
        expect.near(crate.position.y, 0.5, 0.002)
        expect.near(marble.position.y, 0.5, 0.002)
      end)
      local slid = vec3(12, 0, 3):normalized() * (153 / (2 * 0.6 * G))
      expect.near(crate.position, vec3(-9, 0.5, -3.3) + slid, 0.15)
    end)
  end

  at_rate("a stack of five stands, and falls when its foot is taken away", function()
    local world, stack = yard.floor(), {}
    for i = 1, 5 do
      stack[i] = yard.crate(world, i % 2 * 0.1, i * 1.02 - 0.5, 0)
      stack[i].rotation = { 0, 7 * i, 0 }
    end
    yard.run(world, 3, rate)
    expect.near(stack[5].position, { 0.1, 4.5, 0 }, 0.01)
    expect.equal(stack[5].sleeping, true)
    stack[1]:destroy()
    yard.run(world, 3, rate)
    expect.near(stack[5].position.y, 3.5, 0.01)
  end)

  at_rate("a heavy crate rests on a light one", function()
    local world = yard.floor()
    yard.crate(world, 0, 0.5, 0, 1)
    local safe = yard.crate(world, 0.1, 1.5, 0, 200)
    yard.run(world, 3, rate)
    expect.near(safe.position, { 0.1, 1.5, 0 }, 0.01)
    expect.equal(safe.sleeping, true)
  end)

  at_rate("a ball bounces to bounce squared of its height, and comes to rest", function()
    local world = yard.floor()
    local rubber, highest = ball(world, { 0, 2.5, 0 }, { bounce = 0.8 }), 0
    yard.run(world, 10, rate, function(_, time)
      if time > 0.7 then highest = math.max(highest, rubber.position.y - 0.5) end
    end)
    expect.near(highest, 2 * 0.64, 0.01)
    expect.equal(rubber.sleeping, true)
  end)

  at_rate("a rolling ball comes to rest", function()
    local world = yard.floor()
    local marble = ball(world, { 0, 0.5, 0 }, { velocity = { 3, 0, 0 } })
    yard.run(world, 8, rate)
    expect.equal(marble.sleeping, true)
    expect.near(marble.position.x, 6.8, 0.3)
  end)

  at_rate("friction decides whether a crate stays on a slope", function()
    for friction, slides in pairs { [0.55] = false, [0.4] = true, [0] = true } do
      local world, tilt = gait.world(), quat.euler(25, 30, 0)
      world:box { size = { 99, 1, 99 }, rotation = tilt, friction = friction }
      local crate = world:box {
        center = tilt * vec3.up,
        size = { 1, 1, 1 },
        rotation = tilt,
        mass = 3,
        friction = friction,
      }
      yard.run(world, 2, rate)
      local pull = G * math.max(0, math.sin(math.rad(25)) - friction * math.cos(math.rad(25)))
      expect.near(crate.position:distance(tilt * vec3.up), 2 * pull, slides and 0.1 or 0.005)
    end
  end)

  at_rate("bodies that collide keep their momentum", function()
    local world = gait.world()
    world.gravity = 0
    local a = ball(world, vec3.zero, { velocity = { 4, 0, 0 }, bounce = 1 })
    local b = ball(world, { 3.1, 0, 0 }, { mass = 3 })
    yard.run(world, 1, rate)
    expect.near(a.velocity, { -2, 0, 0 }, 0.01)
    expect.near(b.velocity, { 2, 0, 0 }, 0.01)
  end)

  at_rate("a bullet knocks a post over, and stays on its own side", function()
    local world = yard.floor()
    local post = world:box { center = { 20, 0.75, 0 }, size = { 0.3, 1.5, 0.6 }, mass = 5 }
    yard.run(world, 1, rate)
    local shot = bullet(world, { 0, 1.5, 0 }, { 100, 0, 0 })
    yard.run(world, 0.25, rate)
    expect.at_most(shot.position.x, post.position.x + 0.5)
    yard.run(world, 3, rate)
    expect.near(post.position.y, 0.15, 0.01)
  end)

  at_rate("a bullet that just misses is not deflected", function()
    for start = 0, 1.6, 0.1 do
      local world = gait.world()
      world.gravity = 0
      world:box { center = { 10, -0.5, 0 }, size = { 1, 1, 1 } }
      local shot = bullet(world, { start, 0.07, 0 }, { 100, 0, 0 })
      yard.run(world, 0.2, rate)
      expect.equal(shot.velocity, vec3(100, 0, 0))
    end
  end)

  at_rate("a character can stand on a crate, and is not thrown when it is kicked", function()
    for _, kick in ipairs { vec3(0, 100, 0), vec3(100, 0, 0), vec3(60, 60, 0) } do
      local world = yard.floor()
      local crate, ch = yard.crate(world, 0, 0.5, 0), world:character { position = { 0, 1.2, 0 } }
      local function stand(dt)
        ch:simple_move(vec3.zero, dt)
        expect.at_most(ch.position.y, 1.2)
      end
      yard.run(world, 2, rate, stand)
      expect.that(ch.ground == crate and crate.sleeping, "it is not at rest on the crate")
      crate:impulse(kick)
      yard.run(world, 2, rate, stand)
      expect.at_most(ch.position:flat():length(), 0.5)
    end
  end)

  at_rate("a boulder stops at a character, and does not press it into the wall", function()
    local world = yard.floor()
    yard.sheet(world, 0.5)
    local ch = world:character {}
    local boulder = ball(
      world,
      { -9, 1, 0 },
      { radius = 1, mass = 5000, velocity = { 20, 0, 0 }, friction = 0 }
    )
    yard.run(world, 2, rate, function(dt)
      ch:simple_move(vec3.zero, dt)
    end)
    expect.near(ch.position, vec3.zero, 0.01)
    expect.at_most(boulder.position.x, -1.39)
  end)
end

test("a body falls when the character under it walks away, or the floor goes", function()
  local world, floor = yard.floor()
  local ch, hat = world:character {}, yard.crate(world, 0, 2.3, 0)
  yard.run(world, 2)
  expect.near(hat.position.y, 2.3, 0.01)
  ch:move { 3, 0, 0 }
  yard.run(world, 2)
  expect.equal(hat.sleeping, true)
  floor.solid = false
  yard.run(world, 1)
  expect.near(hat.position.y, 0.5 - G / 2, 0.01)
end)

test("a change of gravity wakes every body", function()
  local world = yard.floor()
  local crate = yard.crate(world, 0, 0.5, 0)
  yard.run(world, 1)
  world.gravity = -2
  yard.run(world, 1)
  expect.near(crate.position.y, 1.5, 0.02)
end)

test("a body's filter holds both ways", function()
  for _, kind in ipairs { "ignore", "except" } do
    local world = yard.floor()
    local owner = world:character {}
    local filter = kind == "ignore" and { ignore = owner } or { except = { "player" } }
    local shot = bullet(world, { -1, 1, 0 }, { 100, 0, 0 }, filter)
    local crate = world:box { center = { 0, 0.5, 3 }, size = { 1, 1, 1 }, mass = 1, filter = filter }
    yard.run(world, 0.1)
    expect.near(shot.position.x, 9, 1e-6)
    expect.equal(select(2, owner:move { 0, 0, 3 }), false, "being blocked")
    yard.run(world, 0.1)
    expect.near(crate.position, { 0, 0.5, 3 }, 0.001)
    expect.equal(
      select(2, world:character({ position = { 3, 0, 3 }, layer = "mob" }):move { -2.15, 0, 0 }),
      true
    )
  end

  local world = yard.floor()
  local lower, upper = yard.crate(world, 0, 0.5, 0), yard.crate(world, 0, 1.5, 0)
  yard.run(world, 1)
  lower.filter = { ignore = upper }
  yard.run(world, 1)
  expect.near(upper.position.y, 0.5, 0.002)
end)

test("bodies rest on round things too", function()
  local world = gait.world()
  for z = -0.5, 0.5 do
    world:capsule { a = { -9, 0, z }, b = { 9, 0, z }, radius = 0.2 }
  end
  world:sphere { center = { 20, 0, 0 }, radius = 1 }
  local heights = {
    [world:box { center = { 0, 1, 0 }, size = { 1, 0.2, 2 }, mass = 1 }] = 0.3,
    [world:capsule { a = { 3, 1, -1 }, b = { 3, 1, 1 }, radius = 0.1, mass = 1 }] = 0.3,
    [world:capsule { a = { -4, 1, 0 }, b = { -6, 1, 0 }, radius = 0.5, mass = 1 }] = math.sqrt(0.24),
    [ball(world, { 6, 1, 0 })] = math.sqrt(0.24),
    [yard.crate(world, 20, 2, 0)] = 1.5,
  }
  yard.run(world, 3)
  for body, height in pairs(heights) do
    expect.near(body.position.y, height, 0.003)
  end
end)

test("a body made inside a solid comes out gently", function()
  for _, name in ipairs { "box", "hull" } do
    local world = GROUNDS[name]()
    local crate, marble = yard.crate(world, 0, -0.3, 0), ball(world, { 3, -0.3, 0 })
    yard.run(world, 2, 60, function()
      expect.at_most(math.max(crate.position.y, marble.position.y), 0.52)
    end)
    expect.near(crate.position.y, 0.5, 0.005)
    expect.near(marble.position.y, 0.5, 0.005)
  end
end)

test("what overhangs its support falls, and what does not stays", function()
  for _, mass in ipairs { 1, 50 } do
    for overhang, falls in pairs { [0.45] = false, [0.55] = true } do
      local world = yard.floor()
      yard.crate(world, 0, 0.5, 0, 50)
      local top = yard.crate(world, overhang, 1.5, 0, mass)
      yard.run(world, 4)
      expect.near(top.position.y, falls and 0.5 or 1.5, 0.01)
    end
  end
end)

test("a see-saw sinks on its heavier side", function()
  local world = yard.floor()
  world:capsule { a = { 0, 0.2, -2 }, b = { 0, 0.2, 2 }, radius = 0.2 }
  world:box { center = { 0, 0.45, 0 }, size = { 6, 0.1, 1 }, mass = 10 }
  local light, heavy = yard.crate(world, -2.4, 1, 0, 2), yard.crate(world, 2.4, 1, 0, 3)
  yard.run(world, 4)
  expect.near(light.position.y - heavy.position.y, 0.64, 0.05)
end)

test("dominoes topple each other", function()
  local world, row = yard.floor(), {}
  for i = 1, 12 do
    row[i] = world:box { center = { 0.6 * i, 0.5, 0 }, size = { 0.12, 1, 0.5 }, mass = 1, friction = 0.4 }
  end
  yard.run(world, 1)
  row[1]:impulse({ 0.5, 0, 0 }, { 0.6, 0.9, 0 })
  yard.run(world, 6)
  for _, domino in ipairs(row) do
    expect.at_most(domino.position.y, 0.25)
    expect.equal(domino.sleeping, true)
  end
end)

test("bodies go from the floor onto a ramp, and off its far end, without catching", function()
  for _, rate in ipairs(yard.RATES) do
    local world = yard.floor()
    world:ramp { center = { 0, 0.5, -7 }, size = { 9, 1, 10 }, friction = 0 }
    local puck = world:box { center = { -2, 0.1, 0 }, size = { 1, 0.2, 1 }, mass = 1, friction = 0 }
    local marble = ball(world, { 2, 0.5, 0 }, { friction = 0, rolling_friction = 0 })
    puck.velocity, marble.velocity = { 0, 0, -12 }, { 0, 0, -12 }
    yard.run(world, 1.3, rate)
    for _, body in ipairs { puck, marble } do
      expect.near(body.velocity.z, -11.05, 0.15)
    end
  end
end)

test("a body that has left the level by a kilometre stops and sleeps, until it is brought back", function()
  local world = yard.floor()
  local stone = ball(world, { 900, 0, 0 })
  local balloon = ball(world, { 0, 5, 0 }, { gravity_scale = -1 })
  local rocket = ball(world, { 5, 5, 0 }, { velocity = { 0, 300, 0 } })
  yard.run(world, 20)
  expect.that(stone.sleeping and balloon.sleeping, "a lost body is awake")
  expect.near(stone.position.y, -1080, 80)
  expect.at_least(rocket.velocity.y, 100, "the speed of one that will come back")
  stone:teleport { 0, 3, 0 }
  yard.run(world, 2)
  expect.near(stone.position.y, 0.5, 0.01)
end)
