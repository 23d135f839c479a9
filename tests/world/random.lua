-- Seeded choices for the tests beside this file.
local yard = require("world.yard")

local random = {}

random.SEED = tonumber(os.getenv("GAIT_TEST_SEED")) or 1

function random.between(low, high)
  return low + (high - low) * math.random()
end

local between = random.between

function random.vector(reach)
  return vec3(between(-reach, reach), between(-reach, reach), between(-reach, reach))
end

-- A box, a sphere or a capsule, turned any way, about `size` across.
function random.body(world, center, size, fields)
  fields.rotation = { random.vector(180):unpack() }
  local kind = ({ "box", "sphere", "capsule" })[math.random(3)]
  if kind == "box" then
    fields.center, fields.size = center, vec3(between(0.2, 1), between(0.2, 1), 1) * size
  elseif kind == "sphere" then
    fields.center, fields.radius = center, size / 2
  else
    fields.a, fields.b, fields.radius = center - vec3.up * size / 3, center + vec3.up * size / 3, size / 5
  end
  return world[kind](world, fields)
end

-- Calls `try(rate)` so many times from the seed, at each tick rate in turn.
function random.rounds(count, try)
  math.randomseed(random.SEED)
  for round = 1, count do
    try(yard.RATES[round % #yard.RATES + 1])
  end
end

return random
