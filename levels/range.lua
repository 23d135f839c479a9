-- A shooting range: targets that count their hits, crates to knock over, trigger zones and a door.
local palette = require("lib.palette")
local props = require("lib.props")

---@type gait.Level
local level = {
  name = "Range",
  about = "Targets, crates, trigger zones and a door.",
  style = "shooter",
  spawn = vec3(0, 0, 6),
}

local GROUND = { layer = "ground" } -- the layer that the styles `shooter` and `arcade` look for

local move_door ---@type fun(dt: number)
local runner ---@type gait.Collider
local RUNNER_HOME = vec3(0, 4.2, -24)

--- A disc that flashes when a bullet hits it.
---@param world gait.World
---@param center vec3
---@param moving boolean?
---@return gait.Collider
local function target(world, center, moving)
  local score =
    world:label { position = center + vec3.up * 1.3, text = moving and "Runner" or "0", size = 0.5 }
  return world:cylinder {
    name = "target",
    center = center,
    radius = 0.8,
    height = 0.1,
    rotation = { 90, 0, 0 },
    color = palette.red,
    kinematic = moving,
    data = { hits = 0 },
    on_collision_enter = function(self, other)
      if other.layer ~= "bullet" then return end
      self.data.hits = self.data.hits + 1
      score.text = tostring(self.data.hits)
      gait.spawn(function()
        self.color = palette.yellow
        gait.wait(0.08)
        self.color = palette.red
      end)
    end,
  }
end

---@param world gait.World
local function yard(world)
  props.block(world, vec3(0, -1, -12), vec3(70, 1, 70), palette.floor, { name = "floor", layer = "ground" })
  props.block(world, vec3(0, 0, -30), vec3(34, 8, 1), palette.slate, { name = "backstop", layer = "ground" })
  for _, side in ipairs { -1, 1 } do
    props.block(
      world,
      vec3(16.5 * side, 0, -9.5),
      vec3(1, 3, 40),
      palette.wall,
      { name = "wall", layer = "ground" }
    )
  end
  props.block(world, vec3(0, 0, 1), vec3(10, 0.9, 0.8), palette.wood, { name = "counter", layer = "ground" })
end

--- A hut whose door opens for whoever comes near.
---@param world gait.World
---@param at vec3
local function hut(world, at)
  for _, side in ipairs { -1, 1 } do
    props.block(world, at + vec3(2.25 * side, 0, -2.5), vec3(1.5, 3.2, 6), palette.wall, GROUND)
  end
  props.block(world, at + vec3(0, 0, -5.25), vec3(3, 3.2, 0.5), palette.wall, GROUND)
  props.block(world, at + vec3(0, 3.2, -2.5), vec3(6, 3.2, 6), palette.wall, GROUND)
  world:label { position = at + vec3(0, 4, 1), text = "Door", size = 0.5 }
  move_door = props.door(world, at, vec3(3, 3.2, 0.3))
end

---@param world gait.World
---@param foot vec3
---@param name string
---@param color string
local function zone(world, foot, name, color)
  props.block(world, foot, vec3(3, 2.5, 3), color .. "44", { name = name, trigger = true })
  world:label { position = foot + vec3.up * 3, text = name, size = 0.4 }
end

function level.build(world)
  yard(world)
  hut(world, vec3(12, 0, -10))
  zone(world, vec3(-8.5, 0, -2), "green zone", palette.green)
  zone(world, vec3(8.5, 0, -2), "blue zone", palette.blue)

  for _, foot in ipairs { vec3(-5, 0, -10), vec3(0, 0, -16), vec3(5, 0, -22) } do
    props.block(world, foot, vec3(0.12, 1.1, 0.12), palette.slate, { name = "post" })
    target(world, foot + vec3.up * 1.85)
  end
  runner = target(world, RUNNER_HOME, true)

  for storey = 0, 4 do
    props.crate(world, vec3(3.6, storey * 0.7, -8), 0.7, 3)
  end
  for storey = 0, 2 do
    for i = storey, 2 do
      props.crate(world, vec3(-12 + (i - storey / 2) * 1.05, storey, -14), 1, 5, palette.orange)
    end
  end
end

function level.tick(_, dt, time)
  move_door(dt)
  runner:move_to(RUNNER_HOME + vec3.right * (9 * math.sin(time * 0.7)))
end

return level
