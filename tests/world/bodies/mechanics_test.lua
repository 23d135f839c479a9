-- Bodies against the textbook, with seeded random sizes, masses and directions.
local test, expect = ...
local random = require("world.random")
local yard = require("world.yard")

local G = 9.81
local between = random.between

local function any_heading()
  return quat.euler(0, between(0, 360), 0)
end

local function any_mass()
  return 10 ^ between(-2, 4)
end

-- Ground through the origin that falls by `gradient`. Returns its rotation, and the way down it.
local function slope(world, gradient, friction)
  local tilt = any_heading() * quat.euler(math.deg(math.atan(gradient, 1)), 0, 0)
  world:box { center = tilt * vec3(0, -0.5, 0), size = { 400, 1, 400 }, rotation = tilt, friction = friction }
  local along = tilt * vec3.forward
  return tilt, along.y < 0 and along or -along
end

test("a crate slides straight, and as far as the root of the two frictions' product lets it", function()
  random.rounds(45, function(rate)
    local world, floor = yard.floor()
    floor.friction = between(0.2, 1)
    local size, velocity = between(0.2, 2), any_heading() * vec3.right * between(1, 8)
    local start = vec3(0, size / 4, 0)
    local crate = world:box {
      center = start,
      size = { size, size / 2, size },
      rotation = any_heading(),
      mass = any_mass(),
      friction = between(0.2, 1),
      velocity = velocity,
    }
    local time = velocity:length() / (math.sqrt(floor.friction * crate.friction) * G)
    yard.run(world, time + 1, rate)
    expect.near(crate.position, start + velocity * time / 2, 0.005 + velocity:length() / math.max(rate, 60))
    expect.equal(crate.sleeping, true)
  end)
end)

test("a crate holds on a slope a little gentler than its friction, and slides on a steeper one", function()
  random.rounds(60, function(rate)
    local world, friction, slides = gait.world(), between(0.1, 1), math.random(2) == 1
    local gradient = friction * (slides and 1.1 or 0.95)
    local tilt, downhill = slope(world, gradient, friction)
    local start = tilt * vec3(0, 0.2, 0)
    local crate = world:box {
      center = start,
      size = { 1, 0.4, 1 },
      rotation = tilt * any_heading(),
      mass = any_mass(),
      friction = friction,
    }
    yard.run(world, 2, rate)
    local pull = slides and G * (gradient - friction) / math.sqrt(1 + gradient ^ 2) or 0
    expect.near(crate.velocity, downhill * 2 * pull, 0.01)
    if not slides then expect.near(crate.position, start, 0.001) end
  end)
end)

test("friction under a crate bears the weight of what is on it", function()
  random.rounds(30, function(rate)
    local world, load, slides = yard.floor(), 10 ^ between(0, 2), math.random(2) == 1
    local sledge = world:box { center = { 0, 0.1, 0 }, size = { 2, 0.2, 2 }, mass = 1 }
    world:box { center = { 0, 0.45, 0 }, size = { 1, 0.5, 1 }, mass = load, friction = 2 }
    local grip, way = 0.6 * G * (1 + load), any_heading() * vec3.right
    yard.run(world, 1, rate, function()
      sledge:force(way * grip * (slides and 1.2 or 0.9))
    end)
    expect.near(sledge.velocity, way * (slides and 0.2 * 0.6 * G or 0), 0.02)
  end)
end)

test("a crate that spins on the spot is stopped by friction", function()
  random.rounds(15, function(rate)
    local world = yard.floor()
    local crate = yard.crate(world, 0, 0.5, 0, any_mass())
    crate.angular_velocity = { 0, between(400, 600), 0 }
    yard.run(world, 0.1, rate)
    expect.at_least(crate.angular_velocity.y, 200)
    yard.run(world, 1.5, rate)
    expect.equal(crate.sleeping, true)
    expect.near(crate.position, { 0, 0.5, 0 }, 0.005)
  end)
end)

test("a ball leaves a wall at the greater bounce of the two, unless it came slowly", function()
  random.rounds(90, function(rate)
    local world, turn = gait.world(), any_heading()
    world.gravity = 0
    local wall = world:box { size = { 1, 999, 999 }, rotation = turn, bounce = math.random(), friction = 0 }
    local speed = math.random(4) == 1 and between(0.3, 0.65) or 10 ^ between(-0.1, 2)
    local ball = world:sphere {
      center = turn * vec3(0.75 + speed * between(0.1, 0.3), 0, 0),
      radius = 0.25,
      mass = any_mass(),
      bounce = math.random(),
      velocity = turn * vec3(-speed, 1, 0),
    }
    yard.run(world, 0.4, rate)
    local rebound = speed < 0.7 and 0 or speed * math.max(wall.bounce, ball.bounce)
    expect.near(ball.velocity, turn * vec3(rebound, 1, 0), 0.001 * (1 + speed))
  end)
end)

test("a perfectly elastic ball keeps coming back to its height, and no higher", function()
  random.rounds(9, function(rate)
    local world, height, late = yard.floor(), between(1, 5), 0
    local ball = world:sphere { center = { 0, height, 0 }, radius = 0.25, mass = any_mass(), bounce = 1 }
    yard.run(world, 12, rate, function(_, time)
      expect.at_most(ball.position.y, height + 0.005)
      if time > 9 then late = math.max(late, ball.position.y) end
    end)
    expect.near(late, height, 0.05)
  end)
end)

test("a skidding ball ends up rolling at five sevenths of its speed", function()
  random.rounds(30, function(rate)
    local world, radius = yard.floor(), between(0.1, 1)
    local velocity = any_heading() * vec3.right * between(1, 8)
    local ball = world:sphere {
      center = { 0, radius, 0 },
      radius = radius,
      mass = any_mass(),
      rolling_friction = 0,
      velocity = velocity,
    }
    yard.run(world, 1, rate)
    expect.near(ball.velocity, velocity * 5 / 7, 0.005)
    expect.near(ball.angular_velocity * math.rad(radius), vec3.up:cross(ball.velocity), 0.005)
  end)
end)

test("a ball or a log stays on a gradient below its rolling friction, and rolls down one above", function()
  random.rounds(60, function(rate)
    local world, resistance, rolls = gait.world(), between(0.05, 0.3), math.random(2) == 1
    local gradient = resistance * (rolls and 1.5 or 0.9)
    local tilt, downhill = slope(world, gradient, 1)
    local radius, is_ball = between(0.1, 1), math.random(2) == 1
    local start, half = tilt * vec3(0, radius, 0), tilt * vec3.right * 2 * radius
    local fields = { radius = radius, mass = any_mass(), rolling_friction = resistance }
    if is_ball then
      fields.center = start
    else
      fields.a, fields.b = start - half, start + half
    end
    local body = world[is_ball and "sphere" or "capsule"](world, fields)
    yard.run(world, 2, rate)
    local pull = rolls and G * (gradient - resistance) / math.sqrt(1 + gradient ^ 2) or 0
    local speed = body.velocity:dot(downhill)
    expect.at_most(speed, 2 * pull / 1.4 + 0.01)
    expect.at_least(speed, 2 * pull / (is_ball and 1.4 or 1.5) - 0.01)
    if not rolls then expect.near(body.position, start, 0.001) end
  end)
end)

test("bodies that crash in empty space keep their momentum, and gain no energy", function()
  random.rounds(60, function(rate)
    local world, bodies = gait.world(), {}
    world.gravity = 0
    for i = 1, 6 do
      local from = quat.euler(between(-20, 20), 60 * i, 0) * vec3.forward * 3
      local fields = { mass = 10 ^ between(0, 2), bounce = between(0, 0.8), velocity = from * -between(1, 2) }
      bodies[i] = random.body(world, from, 1, fields)
    end
    local function totals()
      local mass, momentum, energy = 0, vec3.zero, 0
      for _, body in ipairs(bodies) do
        mass, momentum = mass + body.mass, momentum + body.velocity * body.mass
        energy = energy + body.mass * body.velocity:dot(body.velocity) / 2
      end
      return momentum / mass, energy
    end
    local drift, start = totals()
    yard.run(world, 1.2, rate, function()
      local now, energy = totals()
      expect.near(now, drift, 1e-6)
      expect.at_most(energy, start + 1e-6)
    end)
    expect.at_most(select(2, totals()), 0.99 * start, "the energy left after the crash")
  end)
end)
