-- What must hold of any bodies in any place, tried on seeded random ones.
local test, expect = ...
local random = require("world.random")
local yard = require("world.yard")

local SEED, between, any_vector, any_body = random.SEED, random.between, random.vector, random.body

-- A closed cube of sheets, 10 m across.
local function cell(world, center)
  local vertices = {}
  for i = 0, 7 do
    vertices[i + 1] = center + vec3(i % 2, math.floor(i / 2) % 2, math.floor(i / 4)) * 10 - vec3(5, 5, 5)
  end
  local triangles = {}
  for _, face in ipairs {
    { 1, 5, 7, 3 },
    { 2, 4, 8, 6 },
    { 1, 2, 6, 5 },
    { 3, 7, 8, 4 },
    { 1, 3, 4, 2 },
    { 5, 6, 8, 7 },
  } do
    table.move({ face[1], face[2], face[3], face[1], face[3], face[4] }, 1, 6, #triangles + 1, triangles)
  end
  world:mesh { vertices = vertices, triangles = triangles }
end

local function furthest_axis(v)
  return math.max(math.abs(v.x), math.abs(v.y), math.abs(v.z))
end

test("nothing gets out of a cell of sheets, at any speed", function()
  math.randomseed(SEED)
  for round = 1, 12 do
    local world, center, bodies = gait.world(), any_vector(round % 2 * 5000), {}
    cell(world, center)
    for i = 1, 20 do
      bodies[i] = any_body(world, center + any_vector(4), 10 ^ between(-1.3, 0.2), {
        mass = 10 ^ between(-2, 2),
        bounce = math.random(),
        velocity = any_vector(10 ^ between(1, 3)),
        angular_velocity = any_vector(2000),
      })
    end
    yard.run(world, 1.5, yard.RATES[round % 3 + 1], function()
      for _, body in ipairs(bodies) do
        expect.at_most(furthest_axis(body.position - center), 5)
      end
    end)
  end
end)

test("a bullet never passes a thin wall, fixed, moving or loose", function()
  math.randomseed(SEED)
  for round = 1, 300 do
    local world, rate = gait.world(), yard.RATES[math.random(3)]
    world.gravity = 0
    local wall = round % 3 == 0 and world:box { size = { 0.01, 99, 99 }, mass = 1000 }
      or yard.sheet(world, 0, round % 3 == 1)
    local aim = (vec3.right + any_vector(0.6)):normalized()
    local shot =
      world:sphere { center = aim * -between(1, 5), radius = 0.05, mass = 0.1, velocity = aim * 100 }
    local speed = between(-8, 8)
    yard.run(world, 0.3, rate, function(_, time)
      if wall.kinematic then wall:move_to { speed * time, 0, 0 } end
      expect.at_most(shot.position.x - wall.position.x, 0)
    end)
    expect.at_most(shot.velocity.x, 8.1)
  end
end)

test("a heap on rolling ground never gains height, and falls asleep", function()
  math.randomseed(SEED)
  local world, bodies = gait.world(), {}
  yard.terrain(world, 14, function(x, z)
    return 0.3 * math.sin(x) * math.cos(z * 0.7) + (x * x + z * z) / 60
  end)
  for i = 1, 30 do
    bodies[i] = any_body(world, vec3(i % 3 * 1.3, 1 + i / 2, between(-1, 1)), 1, { mass = between(1, 10) })
  end
  local function energy()
    local sum = 0
    for _, body in ipairs(bodies) do
      sum = sum + body.mass * (9.81 * body.position.y + body.velocity:dot(body.velocity) / 2)
    end
    return sum
  end
  local start = energy()
  yard.run(world, 30, 60, function()
    expect.at_most(energy(), start + 1e-6)
  end)
  for _, body in ipairs(bodies) do
    expect.equal(body.sleeping, true)
    expect.that(world:raycast(body.position, vec3.down, 9, { ignore = bodies }), "one is under the ground")
  end
end)

test("worlds that step in turns give the bits of a world that steps alone", function()
  local function make(seed)
    math.randomseed(seed)
    local world, bodies = yard.floor(), {}
    for i = 1, 12 do
      bodies[i] = any_body(world, vec3(0, i, 0) + any_vector(0.3), 1, { mass = 2, bounce = 0.3 })
    end
    return world, bodies
  end
  local alone, expected = make(SEED)
  yard.run(alone, 3)
  local world, bodies = make(SEED)
  local other = make(SEED + 1)
  yard.run(world, 3, 60, function()
    other:step(1 / 50)
  end)
  for i, body in ipairs(bodies) do
    expect.equal(body.position, expected[i].position)
    expect.equal(body.angular_velocity, expected[i].angular_velocity)
  end
end)

test("no numbers that a script can give break the solver", function()
  math.randomseed(SEED)
  local function extreme(...)
    return (select(math.random(select("#", ...)), ...))
  end
  local function wild(reach)
    return vec3(extreme(0, 1e-300, 1, -reach), extreme(0, -1e-9, reach), extreme(0, 0.5, reach))
  end
  for _ = 1, 60 do
    local world, bodies = yard.floor(), {}
    world.gravity = extreme(0, 9.81, 1e4, -1e4)
    local press = world:box { size = { 3, extreme(0, 3), 3 }, kinematic = true, friction = 100 }
    local ch = world:character {}
    world:mesh { vertices = { 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 1, 0, 1e6, 1, 0, 0, 1, 1e-6 } }
    for i = 1, 6 do
      bodies[i] = any_body(world, extreme(vec3.zero, any_vector(1), wild(9e7)), extreme(0.011, 1, 1000), {
        mass = extreme(1e-6, 1, 1e9),
        friction = extreme(0, 1e-300, 100),
        bounce = extreme(0, 1),
        drag = extreme(0, 1000),
        rolling_friction = extreme(0, 1e-300, 10),
        gravity_scale = extreme(1, 100),
      })
    end
    for _ = 1, 20 do
      local body = bodies[math.random(6)]
      body[extreme("impulse", "force")](body, wild(1e12), wild(1e8))
      body:torque(wild(extreme(0, 1e12)))
      press:move_to(wild(extreme(1, 1e8)), { wild(1e12):unpack() })
      ch:move(wild(1))
      world:step(extreme(0, 1e-300, 1e-6, 1 / 60, 0.1))
    end
    for _, body in ipairs(bodies) do
      expect.at_most(furthest_axis(body.position), 1e8)
      expect.at_most(body.velocity:length(), 2000.001)
      expect.near((body.rotation * vec3.up):length(), 1, 1e-9)
    end
  end
end)

test("a body with no friction keeps its velocity over a floor of separate blocks", function()
  math.randomseed(SEED)
  local world = gait.world()
  for x = -16, 15 do
    for z = -16, 15 do
      local center = { x + 0.5, -0.5, z + 0.5 }
      if math.random(2) == 1 then
        world:box { center = center, size = { 1, 1, 1 } }
      else
        world:cylinder { center = center, radius = 0.5 ^ 0.5, height = 1, sides = 4, rotation = { 0, 45, 0 } }
      end
    end
  end
  for round = 1, 90 do
    local size = 10 ^ between(-1, 0.3)
    local center = vec3(math.random(), size / 2, math.random())
    local velocity = quat.euler(0, between(0, 360), 0) * vec3.right * 10 ^ between(0, 1.4)
    local fields = { mass = 1, friction = 0, rolling_friction = 0, velocity = velocity }
    fields.center, fields.rotation = center, { 0, between(0, 360), 0 }
    fields[round % 2 == 0 and "size" or "radius"] = round % 2 == 0 and { size, size, size } or size / 2
    local body = world[round % 2 == 0 and "box" or "sphere"](world, fields)
    yard.run(world, 0.5, yard.RATES[round % 3 + 1])
    expect.near(body.velocity, velocity, 0.02)
    body:destroy()
  end
end)
