-- A designer's gym. This file says what stands where; scripts/lib/playground says how each is built.
local gym = require("lib.playground.gym")
local machines = require("lib.playground.machines")
local palette = require("lib.palette")
local props = require("lib.props")

---@type gait.Level
local level = {
  name = "Playground",
  about = "A gym of ramps, ledges, stairs, gaps, platforms and crates.",
  spawn = vec3(0, 0, 8),
  kill_y = -30,
}

local running = {} ---@type gait.Machine[]

---@param world gait.World
---@param at vec3
local function toys(world, at)
  for storey = 0, 2 do
    for i = storey, 2 do
      props.crate(world, at + vec3((i - storey / 2) * 0.85, storey * 0.8, 0), 0.8, 4)
    end
  end
  props.crate(world, at + vec3(4, 0, 0), 1.3, 200, palette.slate)
  world:label { position = at + vec3(0.85, 2.8, 0), text = "4 kg each", size = 0.3 }
  world:label { position = at + vec3(4, 1.7, 0), text = "200 kg", size = 0.3 }
  for i, color in ipairs { palette.red, palette.blue, palette.white } do
    local radius = 0.3 + 0.12 * i
    world:sphere {
      name = "ball",
      center = at + vec3(1.5 * i - 5.5, radius, 2.4),
      radius = radius,
      mass = i,
      bounce = 0.6,
      color = color,
    }
  end
end

function level.build(world)
  props.block(world, vec3(0, -2, -2), vec3(90, 2, 84), palette.floor, { name = "floor" })

  gym.track(world, vec3(0, 0, 6))
  gym.ramps(world, vec3(-11.5, 0, -17))
  gym.ledges(world, vec3(12, 0, -11))
  gym.stairs(world, vec3(9.5, 0, -25))
  gym.pillars(world, vec3(25, 0, -23))
  gym.rough_ground(world, vec3(-31, 0, -19))
  gym.gaps(world, vec3(-34, 0, -39))
  gym.tunnels(world, vec3(-20, 0, 2))
  gym.corners(world, vec3(-37, 0, -4))
  gym.beams(world, vec3(27, 0, 4))
  gym.pool(world, vec3(37, 0, -12))
  toys(world, vec3(8.2, 0, -1))
  props.jump_pad(world, vec3(7.2, 0, 17), vec3(0, 16.5, 7))

  running = {
    machines.lift(world, vec3(-12, 0, 26)),
    machines.shuttle(world, vec3(-5.8, 0, 26)),
    machines.turntable(world, vec3(-22, 0, 18)),
    machines.pusher(world, vec3(17, 0, 20)),
    machines.crusher(world, vec3(27, 0, 20)),
    machines.wanderer(world, vec3(-11, 0, 6), palette.pink),
    machines.wanderer(world, vec3(0, 0, -27), palette.blue),
    machines.wanderer(world, vec3(15, 0, 11), palette.green),
  }
end

function level.tick(_, _, time)
  for i = 1, #running do
    running[i](time)
  end
end

return level
