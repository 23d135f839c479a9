-- Three small worlds, each a jump from the last. The gates are on their far sides.
local palette = require("lib.palette")
local props = require("lib.props")
local time_trial = require("lib.time_trial")

---@type gait.Level
local level = {
  name = "Planets",
  about = "Small worlds to walk round and jump between.",
  style = "planet",
  spawn = vec3(0, 12, 0),
  kill_y = -100,
  tick = time_trial.tick,
}

local GAP = 5 -- a jump must pass the middle of it

--- Scatters rocks and posts, so that the ground is seen to turn.
---@param world gait.World
---@param center vec3
---@param radius number
---@param color string
local function planet(world, center, radius, color)
  world:sphere { name = "planet", layer = "planet", center = center, radius = radius, color = color }
  for i = 1, radius * 2 do
    local roll = (i % 2 == 0 and 1 or -1) * (22 + 60 * math.random())
    local stand = quat.euler(360 * math.random(), 0, roll)
    local foot = center + stand * vec3.up * radius
    if i % 3 == 0 then
      world:capsule { a = foot, b = foot + stand * vec3.up * 1.6, radius = 0.35, color = palette.white }
    else
      world:box {
        center = foot,
        size = { 1.6, 0.5 + 2 * math.random(), 1.6 },
        rotation = stand,
        color = palette.slate,
      }
    end
  end
end

function level.build(world)
  local home, moon = vec3.zero, vec3.forward * (12 + GAP + 7)
  local last = moon + vec3.down * (7 + GAP + 9)
  planet(world, home, 12, palette.green)
  planet(world, moon, 7, palette.orange)
  planet(world, last, 9, palette.purple)
  props.hint(world, vec3(0, 14.4, -4), "Jump when the next world is overhead")
  time_trial.build(world, {
    { level.spawn },
    { moon + vec3.forward * 7, up = vec3.forward },
    { last + vec3.down * 9, up = vec3.down },
  })
end

return level
