-- A character's members. What its moves promise is tested on the course.
local test, expect = ...
local yard = require("world.yard")

test("a character has the stated defaults", function()
  local ch = gait.world():character {}
  local seen = { ch.radius, ch.height, ch.step, ch.slope, ch.skin, ch.layer, tostring(ch.solid) }
  expect.equal(table.concat(seen, " "), "0.4 1.8 0.3 45.0 0.02 player true")
  expect.equal(ch.position, vec3.zero)
  expect.equal(ch.up, vec3.up)
  expect.equal(ch.ground, nil)
  expect.equal(#ch.contacts, 0)
end)

test("probe_down finds the face below the feet, through what the character ignores", function()
  local world = yard.floor()
  world:box { center = { 0, 1, 0 }, size = { 4, 0, 4 }, rotation = { 0, 0, 30 }, layer = "net" }
  local ch = world:character { position = { 0, 3, 0 } }
  ch:attach(world:box { size = { 1, 0.1, 1 } }, { 0, -0.5, 0 })
  local normal, distance = ch:probe_down(5)
  expect.near(normal, { -0.5, math.sqrt(0.75), 0 }, 1e-6)
  expect.near(distance, 2, 1e-6)
  expect.equal(ch:probe_down(1.9), nil)

  ch.filter = { except = { "net" } }
  expect.near(select(2, ch:probe_down(5)), 3, 1e-6)
  world:box { center = { -7.5, 3, 0 }, size = { 1, 4, 4 } }
  assert(ch:set_up(vec3.right))
  expect.near(select(2, ch:probe_down(9)), 6.6, 1e-6)
end)

test("probe_ahead follows stairs, and stops at a wall", function()
  local world = gait.world()
  world:box { center = { 0, -0.5, 0 }, size = { 30, 1, 30 } }
  world:stairs { center = { 0, 0.5, -2 }, size = { 4, 1, 2 }, steps = 5 }
  world:box { center = { 0, 1, -4 }, size = { 4, 2, 2 } }
  local walker = world:character { position = { 0, 0.5, 0 } }
  expect.near(walker:probe_ahead({ 0, 0, -1.6 }, 1), 0.4, 1e-6)
  expect.near(walker:probe_ahead({ 0, 9, -4.5 }, 1), 1, 1e-6)
  expect.equal(walker:probe_ahead({ 0, 0, -1.6 }, 1, 0.5), 0)
  expect.equal(walker:probe_ahead({ 0, 0, -1.6 }, 0.4), 0)
  expect.equal(walker:probe_ahead({ 0, 0, 4 }, 1), 0)
end)

test("check_around sees what is beside a character between two heights, whichever way is up", function()
  local world = yard.floor()
  local ch = world:character {}
  ch:attach(world:sphere { radius = 0.2 }, { 0.5, 1, 0 })
  world:box { center = { 0, 1, 0 }, size = { 4, 2, 4 }, trigger = true }
  expect.equal(ch:check_around(1, 0.01, 3), false)
  expect.equal(ch:check_around(0, -0.01, 3), true, "seeing the floor")

  world:box { center = { 1.5, 2.5, 0 }, size = { 1, 1, 1 } }
  expect.equal(ch:check_around(0.61, 1, 2.01), true)
  expect.equal(ch:check_around(0.59, 1, 2.01), false)
  expect.equal(ch:check_around(0.61, 1, 1.99), false)
  ch:teleport { -2, 2.1, 0 }
  assert(ch:set_up(vec3.right))
  expect.equal(ch:check_around(0, 0, 3.39), false)
  expect.equal(ch:check_around(0, 0, 3.41), true)
end)

test("a character is found on whichever layer it is moved to", function()
  local world = yard.floor()
  local guard, walker = world:character {}, world:character { position = { 3, 0, 0 } }
  local no_players = { except = { "player" } }
  walker.filter = no_players
  expect.equal(world:raycast({ -3, 1, 0 }, vec3.right, 9, no_players), nil)
  guard.layer = "mob"
  expect.equal(world:raycast({ -3, 1, 0 }, vec3.right, 9, no_players).collider, guard)
  walker:move { -6, 0, 0 }
  expect.near(walker.position.x, 0.8, 1e-3)
end)

test("a move reports what it met, and its contacts say where", function()
  local world, floor = yard.floor()
  local wall = world:box { center = { 2.5, 1, 0 }, size = { 1, 2, 9 } }
  world:box { center = { 0, 3.5, 0 }, size = { 9, 1, 9 } }
  local ch = world:character {}
  local below, sides, above = ch:move { 5, -0.1, 1 }
  expect.that(below and sides and not above, "it did not meet just the floor and the wall")
  expect.near(ch.position, { 1.6, 0, 1 }, 1e-3)
  expect.equal(ch.ground, floor)
  expect.near(ch.ground_normal, vec3.up, 1e-9)
  expect.near(ch:clip { 3, -2, 1 }, { 0, 0, 1 }, 1e-9)
  expect.equal(ch.velocity, vec3.zero, "the velocity outside a game")

  local met = {}
  for _, hit in ipairs(ch.contacts) do
    met[hit.collider] = hit
  end
  expect.near(met[wall].normal, { -1, 0, 0 }, 1e-9)
  expect.near(met[wall].point.x, 2, 1e-3)
  expect.that(met[floor].below and not met[wall].below, "`below` is wrong")
  expect.equal(select(3, ch:move { 0, 5, 0 }), true)

  wall:destroy()
  ch:move { 0, -5, 0 }
  floor:destroy()
  expect.equal(ch.ground, nil)
  expect.equal(#ch.contacts, 0)
end)

for _, rate in ipairs(yard.RATES) do
  test(("simple_move falls under the world's gravity at %d Hz"):format(rate), function()
    local world = yard.floor()
    local ch = world:character { position = { 0, 20, 0 } }
    for _ = 1, rate do
      expect.equal(ch:simple_move({ 2, 50, 0 }, 1 / rate), false)
    end
    expect.near(ch.position, { 2, 20 - 9.81 / 2, 0 }, 1e-6)

    world.gravity = 2
    ch:teleport { 0, 1.5, 0 }
    for _ = 1, rate do
      ch:simple_move(vec3.zero, 1 / rate)
    end
    expect.near(ch.position.y, 0.5, 1e-6)
    expect.equal(ch:simple_move(vec3.zero, 1), true)
  end)
end

test("simple_move keeps to a slope on the way down", function()
  local world = yard.floor()
  world:ramp { center = { 0, 2, 0 }, size = { 4, 4, 8 } }
  local ch = world:character { position = { 0, 4, -3 } }
  ch:move { 0, -2, 0 }
  for _ = 1, 90 do
    expect.equal(ch:simple_move({ 0, 0, 6 }, 1 / 60), true)
  end
  expect.near(ch.position, { 0, 0, 6 }, 0.01)
end)

test("snap_down, set_height, translate, teleport and set_up", function()
  local world = yard.floor()
  world:box { center = { 5, 1.7, 0 }, size = { 2, 1, 2 } }
  local ch = world:character { position = { 0, 0.5, 0 } }
  expect.equal(ch:snap_down(0.4), false)
  expect.equal(ch.position.y, 0.5)
  expect.equal(ch:snap_down(0.6), true)
  expect.equal(ch:set_height(1), true)
  ch:move { 5, 0, 0 }
  expect.equal(ch:set_height(1.8), false)
  expect.equal(ch.height, 1)
  ch:translate { 0, -3, 0 }
  expect.near(ch.position, { 5, -3, 0 }, 1e-3)
  ch:teleport { 0, -0.2, 0 }
  expect.equal(ch.position, vec3(0, -0.2, 0))
  ch:move(vec3.zero)
  expect.near(ch.position, vec3.zero, 0.02)

  ch:teleport { 0, 9, 0 }
  expect.equal(ch:set_up { 3, 0, 0 }, true)
  expect.near(ch.up, vec3.right, 1e-12)
  expect.near(ch.basis * vec3.up, vec3.right, 1e-12)
  expect.near(ch.position, { -0.4, 9.4, 0 }, 1e-12)
end)

test("step and slope can be set at any time", function()
  local world = yard.floor()
  world:box { center = { 6, 0.25, 0 }, size = { 10, 0.5, 9 } }
  local ch = world:character {}
  ch:move { 0, -1, 0 }
  ch:move { 3, 0, 0 }
  expect.near(ch.position.y, 0, 0.001)
  ch.step, ch.slope = 0.5, 30
  ch:move { 3, 0, 0 }
  expect.near(ch.position.y, 0.5, 0.001)
  expect.equal(ch.slope, 30)
end)

test("a filter chooses what it collides with, also layers that nothing is on yet", function()
  local world = gait.world()
  local ch = world:character { filter = { except = { "curtain" } } }
  local function gets_through()
    ch:teleport(vec3.zero)
    ch:move { 4, 0, 0 }
    return ch.position.x > 3.9
  end
  local wall = world:box { center = { 2, 1, 0 }, size = { 1, 9, 9 }, layer = "curtain" }
  expect.equal(gets_through(), true)
  ch.filter = nil
  expect.equal(gets_through(), false)
  ch.filter = { ignore = wall }
  expect.equal(gets_through(), true)
  expect.equal(ch.filter.ignore[1], wall)
  ch.filter = { layers = { "curtain" } }
  expect.equal(gets_through(), false)
  wall.filter = { except = { "player" } }
  expect.equal(gets_through(), true)
  wall.filter, wall.trigger, ch.filter = nil, true, { triggers = true }
  expect.equal(gets_through(), true)
end)

test("characters block each other unless they are not solid", function()
  local world = gait.world()
  local ch, other = world:character {}, world:character { position = { 2, 0, 0 } }
  ch:move { 4, 0, 0 }
  expect.near(ch.position.x, 1.2, 0.01)
  expect.equal(ch.contacts[1].collider, other)
  other.solid = false
  ch:move { 4, 0, 0 }
  expect.near(ch.position.x, 5.2, 0.01)
end)

test("what is attached follows the feet and the yaw, and never blocks its carrier", function()
  local world = yard.floor()
  local ch = world:character {}
  local shield = world:box { size = { 2, 2, 0.2 } }
  ch:attach(shield, { 0, 1, -0.3 }, { 0, 10, 0 })
  ch:move { 0, 0, -5 }
  expect.near(shield.position, { 0, 1, -5.3 }, 1e-3)
  ch.yaw = 90
  expect.near(shield.position, { -0.3, 1, -5 }, 1e-3)
  expect.near(shield.rotation * vec3.forward, quat.euler(0, 100, 0) * vec3.forward, 1e-9)
  ch:teleport { 9, 0, 0 }
  expect.near(shield.position, { 8.7, 1, 0 }, 1e-9)
  expect.error(function()
    shield:teleport(vec3.zero)
  end, "attached")

  local heir = world:character { position = { 20, 0, 0 } }
  heir:attach(shield)
  ch:destroy()
  expect.equal(shield.position, heir.position)
  heir:destroy()
  expect.equal(shield.alive, false)
end)

test("many things stay with their own carriers as others are detached and destroyed", function()
  local world, carriers, loads = gait.world(), {}, {}
  for i = 1, 3 do
    carriers[i] = world:character { position = { 10 * i, 0, 0 } }
  end
  for i = 1, 12 do
    loads[i] = world:sphere { radius = 0.1 }
    carriers[i % 3 + 1]:attach(loads[i], { 0, i, 0 })
  end
  carriers[2]:detach(loads[4])
  loads[12]:destroy()
  loads[2]:destroy()
  for _, carrier in ipairs(carriers) do
    carrier:translate { 0, 0, 5 }
  end
  for i, load in ipairs(loads) do
    if load.alive then expect.equal(load.position, vec3(10 * (i % 3 + 1), i, i == 4 and 0 or 5)) end
  end
end)

test("body_contacts lists only the hits on rigid bodies", function()
  local world = yard.floor()
  local ch, crate = world:character {}, yard.crate(world, 2, 0.5, 0)
  ch:move { 3, -0.1, 0 }
  expect.equal(#ch.contacts, 2)
  expect.equal(#ch.body_contacts, 1)
  expect.equal(ch.body_contacts[1].collider, crate)
end)
