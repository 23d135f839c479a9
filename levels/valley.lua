-- Most of a kilometre of rolling snow, falling toward -Z between high banks.
local palette = require("lib.palette")
local props = require("lib.props")
local time_trial = require("lib.time_trial")

---@type gait.Level
local level = {
  name = "Valley",
  about = "Long rolling hills, to ski down and jet up.",
  style = "ski",
  spawn = vec3(0, 0.1, 0),
  kill_y = -220,
  tick = time_trial.tick,
}

local CELL, HALF_WIDTH, LENGTH, BEHIND = 6, 120, 960, 24

---@param x number
---@param z number
---@return number
local function height(x, z)
  local run = math.max(0, -z - 6)
  local hills = 11 * (math.cos(run / 32) - 1) - 0.12 * run
  local banks = 55 * (1 - math.cos(x / HALF_WIDTH * math.pi)) / 2
  return hills + banks + 4 * math.sin(x / 23) * math.sin(run / 41)
end

function level.build(world)
  local corner = vec3(-HALF_WIDTH, 0, BEHIND - LENGTH)
  props.terrain(
    world,
    corner,
    math.floor(2 * HALF_WIDTH / CELL),
    math.floor(LENGTH / CELL),
    CELL,
    function(x, z)
      return height(corner.x + x, corner.z + z)
    end,
    { name = "snow", color = "#e9f0f7" }
  )
  props.hint(world, vec3(0, 2.8, -8), "Hold run to ski downhill, and fire to jet uphill")

  for _ = 1, 120 do
    local x, z = (math.random() < 0.5 and -1 or 1) * (40 + 60 * math.random()), -900 * math.random()
    local foot, points = vec3(x, height(x, z) - 2, z), { vec3(x, height(x, z) + 9, z) }
    for corner_yaw = 0, 300, 60 do
      table.insert(points, foot + quat.euler(0, corner_yaw, 0) * vec3.right * 3)
    end
    world:hull { name = "fir", points = points, color = palette.green }
  end

  local gates = { { level.spawn } }
  for _, z in ipairs { -210, -408, -612, -810 } do
    table.insert(gates, { vec3(0, height(0, z) + 0.1, z), size = vec3(50, 45, 6) })
  end
  time_trial.build(world, gates)
end

return level
