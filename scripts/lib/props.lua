-- Blocks, ramps, crates, doors and other pieces to build levels from.
local palette = require("lib.palette")

local props = {}

--- A shape's fields, with `extra` laid over them.
---@param fields table
---@param extra table?
---@return table
local function with(fields, extra)
  for key, value in pairs(extra or {}) do
    fields[key] = value
  end
  return fields
end

--- A box. `foot` is the centre of its underside.
---@param world gait.World
---@param foot vec3
---@param size vec3
---@param color string
---@param extra table? Any other fields of `world:box`.
---@return gait.Collider
function props.block(world, foot, size, color, extra)
  return world:box(with({ center = foot + vec3.up * (size.y / 2), size = size, color = color }, extra))
end

--- A slab. `top` is the centre of its top face.
---@param world gait.World
---@param top vec3
---@param size vec3
---@param color string
---@param extra table? Any other fields of `world:box`.
---@return gait.Collider
function props.pad(world, top, size, color, extra)
  return props.block(world, top - vec3.up * size.y, size, color, extra)
end

--- A ladder against a wall that faces +Z, for lib.ladder to climb.
---@param world gait.World
---@param foot vec3 On the wall.
---@param height number
function props.ladder(world, foot, height)
  local paint = { solid = false }
  props.block(
    world,
    foot,
    vec3(0.9, height, 0.2),
    palette.wood,
    { layer = "ladder", trigger = true, visible = false }
  )
  for _, side in ipairs { -0.4, 0.4 } do
    props.block(world, foot + vec3.right * side, vec3(0.08, height, 0.2), palette.wood, paint)
  end
  for rung = 0.25, height, 0.35 do
    props.block(world, foot + vec3.up * rung, vec3(0.8, 0.06, 0.14), palette.wood, paint)
  end
end

--- A line of instructions, sized to be read from the spawn point.
---@param world gait.World
---@param position vec3
---@param text string
function props.hint(world, position, text)
  world:label { position = position, text = text, size = 0.3 }
end

--- Ground of square cells, with y = height(x, z).
---@param world gait.World
---@param corner vec3 The one with the least x and z. Its y is added to every height.
---@param cells_x integer
---@param cells_z integer
---@param cell number
---@param height fun(x: number, z: number): number Measured from the corner.
---@param extra table? Any other fields of `world:mesh`.
function props.terrain(world, corner, cells_x, cells_z, cell, height, extra)
  local vertices, triangles, row = {}, {}, cells_z + 1
  for i = 0, cells_x do
    for j = 0, cells_z do
      local x, z, a = i * cell, j * cell, i * row + j + 1
      table.move({ corner.x + x, corner.y + height(x, z), corner.z + z }, 1, 3, #vertices + 1, vertices)
      if i < cells_x and j < cells_z then
        table.move({ a, a + 1, a + row + 1, a, a + row + 1, a + row }, 1, 6, #triangles + 1, triangles)
      end
    end
  end
  world:mesh(with({ vertices = vertices, triangles = triangles }, extra))
end

--- A ramp that rises toward -Z. `under_top` is the ground beneath the middle of its high edge.
---@param world gait.World
---@param under_top vec3
---@param width number
---@param height number
---@param degrees number
---@param extra table? Any other fields of `world:ramp`.
---@return number length
function props.ramp(world, under_top, width, height, degrees, extra)
  local length = height / math.tan(math.rad(degrees))
  world:ramp(
    with({ center = under_top + vec3(0, height, length) / 2, size = { width, height, length } }, extra)
  )
  return length
end

--- A heading, large enough to read from across a level.
---@param world gait.World
---@param position vec3
---@param text string
function props.sign(world, position, text)
  world:label { position = position, text = text, size = 0.9 }
end

--- A wooden box that can be pushed, stacked and knocked over.
---@param world gait.World
---@param foot vec3
---@param side number
---@param mass number
---@param color string?
---@return gait.Collider
function props.crate(world, foot, side, mass, color)
  return props.block(
    world,
    foot,
    vec3(side, side, side),
    color or palette.wood,
    { name = "crate", mass = mass }
  )
end

--- A pad that launches any player or actor who steps on it.
---@param world gait.World
---@param foot vec3
---@param velocity vec3
function props.jump_pad(world, foot, velocity)
  world:cylinder {
    center = foot + vec3.up * 0.03,
    radius = 1,
    height = 0.06,
    color = palette.pink,
    solid = false,
  }
  props.block(world, foot, vec3(1.4, 0.3, 1.4), palette.pink, {
    name = "jump pad",
    trigger = true,
    visible = false,
    on_trigger_enter = function(_, other)
      if other.launch then other:launch(velocity) end
    end,
  })
end

--- A door, with its width along X, that slides up while anyone is near. Call the function that it returns on each
--- tick.
---@param world gait.World
---@param foot vec3
---@param size vec3
---@return fun(dt: number)
function props.door(world, foot, size)
  local door = props.block(world, foot, size, palette.teal, { name = "door", kinematic = true })
  local shut, visitors = door.position, 0
  props.block(world, foot, vec3(size.x, size.y, 7), palette.glow, {
    name = "door sensor",
    trigger = true,
    visible = false,
    on_trigger_enter = function(_, other)
      if other.launch then visitors = visitors + 1 end
    end,
    on_trigger_exit = function(_, other)
      if other.launch then visitors = visitors - 1 end
    end,
  })
  return function(dt)
    local goal = visitors > 0 and shut + vec3.up * (size.y - 0.1) or shut
    if door.position ~= goal then door:move_to(door.position:move_toward(goal, 10 * dt)) end
  end
end

return props
