-- Islands, trees and ruins to decorate a level with. Their shapes come from `math.random`.
local props = require("lib.props")

local scenery = {}

local GRASS, ROCK, STONE, TRUNK = "#86c46a", "#b08d6e", "#eadcc0", "#8a6142"
local LEAVES = { "#4f9f5a", "#63b35f", "#3f8f62", "#e9a24f" }

---@param low number
---@param high number
---@return number
local function between(low, high)
  return low + (high - low) * math.random()
end

--- A faceted lump.
---@param world gait.World
---@param center vec3
---@param radii vec3
---@param color string
---@param solid boolean?
function scenery.lump(world, center, radii, color, solid)
  local points = {}
  for i = 1, 18 do
    local y = 1 - (i - 0.5) / 9
    local round = quat.euler(0, i * 137.5, 0) * vec3(math.sqrt(1 - y * y), y, 0) * between(0.9, 1.15)
    points[i] = vec3(round.x * radii.x, round.y * radii.y, round.z * radii.z)
  end
  world:hull { center = center, points = points, color = color, solid = solid or false }
end

--- A crag with a flat lawn on top: a rectangle with its corners cut off.
---@param world gait.World
---@param top vec3 The middle of the lawn.
---@param size vec3 The lawn's width and length, and how far down the rock goes.
---@param name string? With none, it is only to look at.
function scenery.island(world, top, size, name)
  local lawn, rock = {}, {}
  local x, z = size.x / 2, size.z / 2
  for _, corner in ipairs { { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } } do
    local cut = math.min(x, z)
    for _, point in ipairs {
      vec3(x - cut * between(0.25, 0.5), 0, z),
      vec3(x, 0, z - cut * between(0.25, 0.5)),
    } do
      point = vec3(point.x * corner[1], 0, point.z * corner[2])
      table.move({ point, point + vec3.down * 0.35 }, 1, 2, #lawn + 1, lawn)
      local under = point - point:normalized() * 0.12
      local belly, foot = under * between(0.88, 1), under * between(0.55, 0.8)
      local layers = { under:with_y(-0.35), belly:with_y(-size.y * between(0.2, 0.45)), foot:with_y(-size.y) }
      table.move(layers, 1, 3, #rock + 1, rock)
    end
  end
  world:hull { center = top, points = lawn, color = GRASS, name = name, solid = name ~= nil }
  world:hull { center = top, points = rock, color = ROCK, solid = name ~= nil }
end

--- A tree with a round crown. Nothing collides with it, so it never gets in a camera's way.
---@param world gait.World
---@param foot vec3
---@param height number
function scenery.tree(world, foot, height)
  local trunk, color = height * 0.6, LEAVES[math.random(#LEAVES)]
  local center = foot + vec3.up * (trunk / 2)
  world:cylinder {
    center = center,
    radius = height / 22,
    height = trunk,
    sides = 6,
    color = TRUNK,
    solid = false,
  }
  scenery.lump(world, foot + vec3.up * (height * 0.7), vec3(0.33, 0.27, 0.33) * height, color)
  local side = quat.euler(0, between(0, 360), 0) * vec3(0.2, 0.56, 0) * height
  scenery.lump(world, foot + side, vec3(0.2, 0.16, 0.2) * height, color)
end

--- A column on a plinth.
---@param world gait.World
---@param foot vec3
---@param height number
---@param broken boolean? True leaves its capital off.
function scenery.column(world, foot, height, broken)
  props.block(world, foot, vec3(1.15, 0.25, 1.15), STONE)
  world:cylinder {
    center = foot + vec3.up * (height / 2),
    radius = 0.42,
    height = height,
    sides = 10,
    color = STONE,
  }
  if not broken then props.block(world, foot + vec3.up * (height - 0.25), vec3(1.15, 0.26, 1.15), STONE) end
end

--- A ring that faces along Z, to fly through. Nothing collides with it.
---@param world gait.World
---@param center vec3
---@param radius number
---@param color string
function scenery.ring(world, center, radius, color)
  for degrees = 0, 340, 20 do
    local turn = quat.euler(0, 0, degrees)
    local size = vec3(radius * 0.37, 0.18, 0.18)
    world:box {
      center = center + turn * vec3.up * radius,
      size = size,
      rotation = turn,
      color = color,
      solid = false,
    }
  end
end

--- A flag on a pole.
---@param world gait.World
---@param foot vec3
---@return gait.Collider cloth
function scenery.flag(world, foot)
  local pole = foot + vec3.up * 1.5
  world:cylinder { center = pole, radius = 0.05, height = 3, sides = 6, color = TRUNK, solid = false }
  local points =
    { vec3(0, 0.4, 0.02), vec3(0, 0.4, -0.02), vec3(0, -0.4, 0.02), vec3(0, -0.4, -0.02), vec3(1.3, 0, 0) }
  return world:hull { center = foot + vec3.up * 2.55, points = points, solid = false }
end

return scenery
