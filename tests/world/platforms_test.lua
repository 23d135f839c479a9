local test, expect = ...
local yard = require("world.yard")

local function deck(world, size)
  return world:box { name = "deck", center = { 0, -0.5, 0 }, size = size or { 10, 1, 10 }, kinematic = true }
end

local function stand(world, x, fields)
  local ch = world:character(fields or {})
  ch:teleport { x, 0.01, 0 }
  ch:move { 0, -0.1, 0 }
  return ch
end

test("move_to takes effect over the next step", function()
  local world = gait.world()
  local lift = deck(world)
  lift:move_to({ 0, 0.5, 0 }, { 0, 30, 0 })
  expect.equal(lift.position.y, -0.5)
  world:step(0.5)
  expect.equal(lift.position, vec3(0, 0.5, 0))
  expect.near(lift.velocity, { 0, 2, 0 }, 1e-9)
  expect.near(lift.angular_velocity, { 0, 60, 0 }, 1e-9)
  expect.near(world:raycast({ 0, 9, 0 }, vec3.down, 99).point.y, 1, 1e-9)

  lift:move_to { 1, 0.5, 0 }
  world:step(0.5)
  expect.near(lift.rotation * vec3.forward, quat.euler(0, 30, 0) * vec3.forward, 1e-9)
  world:step(0.5)
  expect.equal(lift.velocity, vec3.zero)
  expect.equal(lift.angular_velocity, vec3.zero)
end)

test("a teleported platform carries nobody, and forgets where it was going", function()
  local world = gait.world()
  local lift, ch = deck(world), stand(world, 0)
  lift:move_to { 0, 3, 0 }
  lift:teleport { 50, 0, 0 }
  world:step(0.1)
  expect.equal(lift.position, vec3(50, 0, 0))
  expect.near(ch.position, vec3.zero, 1e-3)
end)

for _, rate in ipairs(yard.RATES) do
  local function at_rate(name, body)
    test(("%s at %d Hz"):format(name, rate), body)
  end

  at_rate("a rider turns with a turntable and knows its ground's velocity", function()
    local world = gait.world()
    local turntable, ch = deck(world), stand(world, 3)
    yard.run(world, 1, rate, function(_, time)
      turntable:move_to(turntable.position, { 0, 90 * time, 0 })
    end)
    expect.near(ch.position, { 0, 0, -3 }, 0.001)
    expect.near(ch.yaw, 90, 1e-6)
    expect.near(ch.ground_velocity, { -3 * math.pi / 2, 0, 0 }, 0.01)
    expect.equal(ch.grounded, true)
    ch:move { 0, 1, 0 }
    expect.equal(ch.ground_velocity, vec3.zero)
  end)

  at_rate("a cabin of several colliders carries a row of riders as one", function()
    local world = gait.world()
    local parts = { deck(world) }
    for i, x in ipairs { -0.9, 2.5 } do
      parts[i + 1] = world:box { center = { x, 1, 0 }, size = { 1, 2, 9 }, kinematic = true }
    end
    local riders = { stand(world, 0), stand(world, 0.8), stand(world, 1.6) }
    yard.run(world, 1, rate, function(dt)
      for _, part in ipairs(parts) do
        part:move_to(part.position + vec3(12, 3, 0) * dt)
      end
    end)
    for i, rider in ipairs(riders) do
      expect.near(rider.position, { 12 + 0.8 * (i - 1), 3, 0 }, 0.03)
    end
  end)

  at_rate("a fast sheet pushes a character and never passes it", function()
    local world = yard.floor()
    local sheet, ch = yard.sheet(world, 0, true), stand(world, 3)
    yard.run(world, 0.5, rate, function(_, time)
      sheet:move_to { 100 * time, 0, 0 }
    end)
    expect.near(ch.position, { 50.4, 0, 0 }, 0.03)
    expect.equal(ch.crushed, false)
  end)

  at_rate("a press crushes, but never into the wall, until it draws back", function()
    local world = yard.floor()
    yard.sheet(world, 2)
    local ram = world:box { center = { -3, 2, 0 }, size = { 4, 4, 9 }, kinematic = true }
    local ch = stand(world, 0)
    yard.run(world, 1, rate, function(_, time)
      ram:move_to { -3 + 2.6 * time, 2, 0 }
      expect.equal(ch.crushed and time < 0.8, false, "crushed too early")
    end)
    world:step(1 / rate)
    expect.equal(ch.crushed, true)
    expect.at_most(ch.position.x, 1.62)
    ram:move_to { -3, 2, 0 }
    world:step(1 / rate)
    expect.equal(ch.crushed, false)
  end)

  at_rate("crates ride a turntable and a lift, and so does whoever stands on them", function()
    local world = gait.world()
    local lift = deck(world)
    local crate, top = yard.crate(world, 3, 0.5, 0), yard.crate(world, 3, 1.5, 0)
    local ch = world:character { position = { 3, 2.01, 0 } }
    yard.run(world, 1, rate, function()
      ch:move { 0, -0.05, 0 }
    end)
    expect.equal(top.sleeping, true)
    yard.run(world, 8, rate, function(_, time)
      local eased = time * time / 64
      lift:move_to({ 0, -0.5 + 16 * eased, 0 }, { 0, 180 * eased, 0 })
      expect.equal(ch:move { 0, -0.05, 0 }, true, "grounded")
    end)
    expect.near(crate.position, { -3, 16.5, 0 }, 0.05)
    expect.near(top.position, { -3, 17.5, 0 }, 0.05)
    expect.near(ch.position, { -3, 18, 0 }, 0.1)
  end)

  at_rate("a platform wakes a body and shoves it along", function()
    local world = yard.floor()
    local plough, crate = yard.sheet(world, 0, true), yard.crate(world, 3, 0.5, 0)
    yard.run(world, 1, rate)
    yard.run(world, 1, rate, function(_, time)
      plough:move_to { 20 * time, 0, 0 }
    end)
    expect.near(crate.position, { 20.5, 0.5, 0 }, 0.05)
  end)

  at_rate("a press does not force a body through the floor", function()
    local world = gait.world()
    yard.terrain(world, 9)
    local press = world:box { center = { 0, 3, 0 }, size = { 6, 2, 6 }, kinematic = true }
    local bodies =
      { yard.crate(world, 1, 0.5, 0), world:sphere { center = { -1, 0.3, 0 }, radius = 0.3, mass = 1 } }
    yard.run(world, 6, rate, function(_, time)
      press:move_to { 0, 1 + math.abs(2 - time), 0 }
    end)
    for _, body in ipairs(bodies) do
      expect.at_least(body.position.y, 0.29)
    end
  end)
end

test("a character who passes through things is neither carried nor pushed", function()
  local world = yard.floor()
  local sheet, ch = yard.sheet(world, 0, true), stand(world, 1)
  ch:translate { 0, 1, 0 }
  sheet:move_to { 3, 0, 0 }
  world:step(0.1)
  expect.near(ch.position, { 1, 1, 0 }, 1e-3)
end)

test("one who is not solid still rides, and one whose filter leaves a platform out is not pushed", function()
  local world = gait.world()
  local lift, sheet = deck(world), yard.sheet(world, -2, true)
  local ghost = stand(world, 0, { solid = false, filter = { ignore = sheet } })
  lift:move_to { 0, 1.5, 0 }
  sheet:move_to { 4, 0, 0 }
  world:step(0.1)
  expect.near(ghost.position, { 0, 2, 0 }, 1e-3)
end)

test("a fixed collider can be made a platform, and fixed again", function()
  local world = gait.world()
  local other = world:box { center = { 9, 0, 0 }, size = { 1, 1, 1 } }
  local slab = world:box { center = { 0, -0.5, 0 }, size = { 4, 1, 4 } }
  local rider = world:character {}
  rider:move { 0, -0.1, 0 }
  other.kinematic, slab.kinematic = true, true
  other.kinematic = false
  slab:move_to { 0.5, -0.5, 0 }
  world:step(0.1)
  expect.near(rider.position, { 0.5, 0, 0 }, 0.01)

  slab.kinematic = false
  expect.equal(slab.velocity, vec3.zero)
  expect.error(function()
    slab:move_to { 1, 0, 0 }
  end, "not a platform")
  expect.error(function()
    rider.kinematic = true
  end, "cannot be `kinematic`")
end)
