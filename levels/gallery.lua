-- An exhibition: three rooms open to the sky, and a terrace with a staircase and a ramp.
local palette = require("lib.palette")
local props = require("lib.props")

local WALL_HEIGHT, WALL_THICKNESS, TERRACE_HEIGHT = 4.5, 0.4, 2
local DOOR_WIDTH, DOOR_HEIGHT = 2.6, 3
local PAINTS =
  { palette.red, palette.yellow, palette.blue, palette.teal, palette.white, palette.orange, palette.slate }

---@type gait.Level
local level = {
  name = "Gallery",
  about = "Rooms, doorways, plinths and pictures.",
  style = "gallery",
  spawn = vec3(0, 0, 5.5),
}

--- What can be stood on is on the layer that the style `gallery` looks for.
---@param world gait.World
---@param foot vec3
---@param size vec3
---@param color string
---@param yaw number?
local function masonry(world, foot, size, color, yaw)
  props.block(world, foot, size, color, { layer = "environment", rotation = { 0, yaw or 0, 0 } })
end

--- A wall along X, turned by `yaw`, with or without a doorway in its middle.
---@param world gait.World
---@param middle vec3
---@param length number
---@param yaw number
---@param doorway boolean?
local function wall(world, middle, length, yaw, doorway)
  if not doorway then
    return masonry(world, middle, vec3(length, WALL_HEIGHT, WALL_THICKNESS), palette.white, yaw)
  end
  local pier = (length - DOOR_WIDTH) / 2
  for _, side in ipairs { -1, 1 } do
    wall(world, middle + quat.euler(0, yaw, 0) * vec3.right * (side * (DOOR_WIDTH + pier) / 2), pier, yaw)
  end
  local lintel = vec3(DOOR_WIDTH, WALL_HEIGHT - DOOR_HEIGHT, WALL_THICKNESS)
  masonry(world, middle + vec3.up * DOOR_HEIGHT, lintel, palette.white, yaw)
end

--- Paints a rectangle by splitting it at random, a few times over.
---@param patch fun(x: number, y: number, width: number, height: number)
---@param x number
---@param y number
---@param width number
---@param height number
---@param splits integer
local function compose(patch, x, y, width, height, splits)
  if splits == 0 then return patch(x + width / 2, y + height / 2, width - 0.04, height - 0.04) end
  local share = 0.3 + 0.4 * math.random()
  if width > height then
    compose(patch, x, y, width * share, height, splits - 1)
    compose(patch, x + width * share, y, width * (1 - share), height, splits - 1)
  else
    compose(patch, x, y, width, height * share, splits - 1)
    compose(patch, x, y + height * share, width, height * (1 - share), splits - 1)
  end
end

--- Hangs a picture on the wall whose middle line passes through `center`. It faces +Z turned by `yaw`.
---@param world gait.World
---@param center vec3
---@param yaw number
---@param width number
---@param height number
local function picture(world, center, yaw, width, height)
  local rotation = quat.euler(0, yaw, 0)
  local function panel(x, y, size, color)
    local position = center + rotation * vec3(x, y, WALL_THICKNESS / 2)
    world:box {
      name = "picture",
      center = position,
      size = size,
      rotation = rotation,
      color = color,
      solid = false,
    }
  end
  panel(0, 0, vec3(width + 0.14, height + 0.14, 0.08), "#2b2d33")
  compose(function(x, y, patch_width, patch_height)
    panel(x, y, vec3(patch_width, patch_height, 0.1), PAINTS[math.random(#PAINTS)])
  end, -width / 2, -height / 2, width, height, 3)
end

--- Returns the middle of the plinth's top.
---@param world gait.World
---@param foot vec3
---@param title string
---@return vec3
local function plinth(world, foot, title)
  masonry(world, foot, vec3(0.9, 1, 0.9), palette.wall)
  world:label { position = foot + vec3.up * 2.4, text = title, size = 0.16 }
  return foot + vec3.up
end

---@param world gait.World
local function rooms(world)
  masonry(world, vec3(5, -1, -10), vec3(60, 1, 60), "#cdbba1")
  wall(world, vec3(5, 0, 7), 24.4, 0)
  wall(world, vec3(-7, 0, -9), 31.6, 90)
  wall(world, vec3(0, 0, -7), 13.6, 0, true)
  wall(world, vec3(7, 0, 0), 13.6, 90, true)
  wall(world, vec3(12, 0, -7), 10.4, 0)
  wall(world, vec3(17, 0, 0), 13.6, 90)
  wall(world, vec3(7, 0, -16), 17.6, 90)
  masonry(world, vec3(0, 0, -25), vec3(14.4, WALL_HEIGHT + TERRACE_HEIGHT, WALL_THICKNESS), palette.white)
end

---@param world gait.World
local function terrace(world)
  local height = TERRACE_HEIGHT
  masonry(world, vec3(0, 0, -22.4), vec3(13.6, height, 4.8), palette.wall)
  world:stairs {
    center = { 0, height / 2, -18 },
    size = { 3, height, 4 },
    steps = 12,
    color = palette.wall,
    layer = "environment",
  }
  props.ramp(world, vec3(-5.6, 0, -20), 2.4, height, 12, { color = palette.wall, layer = "environment" })
end

---@param world gait.World
local function exhibits(world)
  for _, side in ipairs { -1, 1 } do
    picture(world, vec3(4.1 * side, 2, -7), 0, 3, 2)
    picture(world, vec3(-7, 2, 3 * side), 90, 3.4, 2.2)
    picture(world, vec3(7, 2, 4.1 * side), -90, 2.2, 2.2)
    picture(world, vec3(17, 2, 3 * side), -90, 3.4, 2.2)
  end
  picture(world, vec3(12, 2, -7), 0, 5, 2.4)
  picture(world, vec3(0, 2, 7), 180, 6, 2.4)
  picture(world, vec3(7, 2, -13), -90, 5, 2.4)
  picture(world, vec3(0, 4.3, -25), 0, 7, 3)

  local top = plinth(world, vec3(-2.8, 0, -1.5), "Sphere")
  world:sphere { center = top + vec3.up * 0.45, radius = 0.45, color = palette.red }
  top = plinth(world, vec3(2.8, 0, -1.5), "Box, on its corner")
  world:box {
    center = top + vec3.up * 0.52,
    size = { 0.6, 0.6, 0.6 },
    rotation = { -35.26, 20, 45 },
    color = palette.blue,
  }
  top = plinth(world, vec3(12, 0, 0), "Self-portrait")
  world:capsule { a = top + vec3.up * 0.25, b = top + vec3.up * 0.85, radius = 0.25, color = palette.yellow }
  top = plinth(world, vec3(3.5, 0, -13), "Column")
  world:cylinder { center = top + vec3.up * 0.5, radius = 0.3, height = 1, sides = 6, color = palette.teal }
  masonry(world, vec3(-3.5, 0, 2.6), vec3(0.7, 0.45, 2.6), palette.wood)
end

function level.build(world)
  rooms(world)
  terrace(world)
  exhibits(world)
end

return level
