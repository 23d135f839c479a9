-- Things to build levels from.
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

--- A box that stands on `foot`, the middle of its underside.
---@param world gait.World
---@param foot vec3
---@param size vec3
---@param color string
---@param extra table? Any other fields of `world:box`.
---@return gait.Collider
function props.block(world, foot, size, color, extra)
  return world:box(with({ center = foot + vec3.up * (size.y / 2), size = size, color = color }, extra))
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

--- Throws any player or actor who steps on it.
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

--- A door across X that slides up while anyone is near. Call the function that it returns each tick.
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
