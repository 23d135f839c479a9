-- Bodies on top of each other: standing, sleeping, riding and being pushed.
local test, expect = ...
local play = require("support.play")
local random = require("world.random")
local scratch = require("support.scratch")
local yard = require("world.yard")

local between = random.between

-- Crates a little out of line, each just above the last, on ground at y = 0.
local function tower(world, count, side, mass_of)
  local crates = {}
  for i = 1, count do
    crates[i] = world:box {
      center = vec3(between(-0.03, 0.03), 1.02 * i - 0.5, between(-0.03, 0.03)) * side,
      size = { side, side, side },
      rotation = { 0, between(0, 90), 0 },
      mass = mass_of and mass_of(i) or 5,
    }
  end
  return crates
end

-- Runs the world, and expects the bodies to end asleep under where they started, each at the height
-- that `height_of` gives.
local function expect_to_stand(world, rate, bodies, height_of)
  local places = {}
  for i, body in ipairs(bodies) do
    places[i] = vec3(body.position.x, height_of(i), body.position.z)
  end
  yard.run(world, 3, rate)
  for i, body in ipairs(bodies) do
    expect.near(body.position, places[i], 0.02, "the place of body " .. i)
    expect.equal(body.sleeping, true)
  end
end

test("a tower of up to twenty crates stands, and sleeps", function()
  random.rounds(18, function(rate)
    local world, side = yard.floor(), between(0.3, 1.5)
    expect_to_stand(world, rate, tower(world, math.random(5, 20), side), function(i)
      return (i - 0.5) * side
    end)
  end)
end)

test("a tower bears a crate up to a thousand times as heavy as those under it", function()
  random.rounds(30, function(rate)
    local world, count = yard.floor(), math.random(2, 5)
    local crates = tower(world, count, 1, function(i)
      return i == count and 10 ^ between(1, 3) or 1
    end)
    expect_to_stand(world, rate, crates, function(i)
      return i - 0.5
    end)
  end)
end)

test("a pyramid of crates of any masses stands", function()
  random.rounds(6, function(rate)
    local world, crates, heights = yard.floor(), {}, {}
    for row = 0, 7 do
      for i = 0, 7 - row do
        local x, z = (i + row / 2) * 1.1 + between(-0.04, 0.04), between(-0.05, 0.05)
        table.insert(crates, yard.crate(world, x, 0.5 + row * 1.01, z, between(1, 20)))
        table.insert(heights, row + 0.5)
      end
    end
    expect_to_stand(world, rate, crates, function(i)
      return heights[i]
    end)
  end)
end)

test("a tower that is kept awake does not creep or sway", function()
  random.rounds(3, function(rate)
    local world = yard.floor()
    local top = tower(world, 10, 0.5)[10]
    yard.run(world, 1, rate)
    local start = top.position
    yard.run(world, 20, rate, function()
      top:force { 0, -1e-6, 0 }
      expect.near(top.position:flat(), start:flat(), 0.002)
      expect.near(top.position.y, start.y, 10 * 0.001, "the height, with a millimetre for each contact")
    end)
  end)
end)

test("a tower that leans past its foot falls", function()
  random.rounds(9, function(rate)
    local world, lean, top = yard.floor(), quat.euler(0, between(0, 360), 0) * vec3.right * 0.15, nil
    for i = 0, 11 do
      top = yard.crate(world, lean.x * i, i + 0.5, lean.z * i, between(1, 10))
    end
    yard.run(world, 5, rate)
    expect.at_most(top.position.y, 2)
  end)
end)

test("a touch wakes a sleeping tower, and leaves the one beside it asleep", function()
  random.rounds(3, function(rate)
    local world = yard.floor()
    local crates, other = tower(world, 5, 1), yard.crate(world, 3, 0.5, 0)
    yard.run(world, 2, rate)
    expect.equal(crates[1].sleeping, true)
    yard.crate(world, 0, 6.5, 0)
    yard.run(world, 0.5, rate)
    expect.equal(crates[1].sleeping, false)
    expect.equal(other.sleeping, true)
  end)
end)

test("a tower rides a platform that rises, slides and turns, and sleeps when it stops", function()
  random.rounds(9, function(rate)
    local world = gait.world()
    local deck = world:box { center = { 0, -0.5, 0 }, size = { 8, 1, 8 }, kinematic = true }
    local crates = tower(world, 3, 1, function()
      return between(1, 20)
    end)
    yard.run(world, 2, rate)
    local seat, way, turn = crates[3].position - deck.position, random.vector(1.5), between(-180, 180)
    yard.run(world, 4, rate, function(_, time)
      local share = (1 - math.cos(time / 4 * math.pi)) / 2
      deck:move_to(vec3(0, -0.5, 0) + way * share, { 0, turn * share, 0 })
    end)
    yard.run(world, 1, rate)
    expect.near(crates[3].position, deck.position + deck.rotation * seat, 0.02)
    expect.equal(crates[3].sleeping, true)
  end)
end)

test("a platform pushes a row of sleeping crates ahead of it", function()
  random.rounds(9, function(rate)
    local world, crates, speed = yard.floor(), {}, between(1, 3)
    local blade = world:box { center = { 0, 1, 0 }, size = { 1, 2, 9 }, kinematic = true }
    for i = 1, 5 do
      crates[i] = yard.crate(world, 0.2 + 1.1 * i, 0.5, 0, 10 ^ between(0, 2))
    end
    yard.run(world, 1, rate)
    yard.run(world, 3, rate, function(_, time)
      blade:move_to { speed * time, 1, 0 }
    end)
    for i, crate in ipairs(crates) do
      expect.near(crate.position, { blade.position.x + i, 0.5, 0 }, 0.03)
    end
  end)
end)

test("the classic style pushes a light crate along, and hardly moves a safe", function()
  local level = [[return { spawn = { 0, 0, 0 }, build = function(world)
    world:box { center = { 0, -0.5, 0 }, size = { 99, 1, 99 } }
    world:box { name = "crate", center = { 0, 0.5, -2 }, size = { 3, 1, 1 }, mass = %d }
  end }]]
  local function pushed(mass)
    local run = play.start { style = "classic", level = scratch.file("level.lua", level:format(mass)) }
    local crate = run.world:find("crate")
    run:hold(2, { move_y = 1 })
    expect.at_least(run.player.position.z - crate.position.z, 0.5, "the player's lead on the crate")
    return -2 - crate.position.z
  end
  expect.at_least(pushed(5), 2)
  expect.at_most(pushed(5000), 0.1)
end)

test("a character who only walks into a tower does not move it", function()
  local world = yard.floor()
  local lower, upper = yard.crate(world, 2, 0.5, 0, 0.1), yard.crate(world, 2, 1.5, 0, 0.1)
  local walker = world:character {}
  yard.run(world, 2, 60, function(dt)
    walker:simple_move({ 5, 0, 0 }, dt)
  end)
  expect.near(walker.position.x, 1.5 - walker.radius, 0.05)
  expect.near(lower.position, { 2, 0.5, 0 }, 0.002)
  expect.near(upper.position, { 2, 1.5, 0 }, 0.002)
end)

test("a character rides a slow raft, and a fast one slips out from under it", function()
  for speed, rides in pairs { [1.9] = true, [2.1] = false } do
    local world = yard.floor()
    local raft = world:box { center = { 0, 0.1, 0 }, size = { 9, 0.2, 9 }, mass = 50, friction = 0 }
    local rider = world:character { position = { 0, 0.25, 0 } }
    local function stand(dt)
      rider:simple_move(vec3.zero, dt)
    end
    yard.run(world, 0.5, 60, stand)
    raft.velocity = { speed, 0, 0 }
    yard.run(world, 1, 60, stand)
    expect.near(raft.position.x, speed, 0.001)
    expect.near(rider.position.x, rides and speed or 0, 0.001)
  end
end)

test("a crate falls through a character who is not solid", function()
  local world = yard.floor()
  world:character { solid = false }
  local crate = yard.crate(world, 0, 3, 0)
  yard.run(world, 2)
  expect.near(crate.position, { 0, 0.5, 0 }, 0.002)
end)

test("a press pushes no body through the floor or a wall, and flings none", function()
  random.rounds(24, function(rate)
    local world, down = yard.floor(), math.random(2) == 1
    yard.sheet(world, -0.7)
    local from = down and vec3(0, 4, 0) or vec3(4, 0.6, 0)
    local press = world:box { center = from, size = down and { 9, 1, 9 } or { 1, 9, 9 }, kinematic = true }
    local body = random.body(world, vec3(0, 0.8, 0), 0.8, { mass = 10 ^ between(-1, 3) })
    yard.run(world, 4, rate, function(_, time)
      press:move_to(from:lerp(down and vec3(0, 0.55, 0) or vec3(-0.15, 0.6, 0), math.sin(time / 4 * math.pi)))
      expect.at_least(body.position.y, 0)
      expect.at_least(body.position.x, -0.7)
      expect.at_most(body.velocity:length(), 15)
    end)
  end)
end)
