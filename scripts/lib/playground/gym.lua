-- The playground's test courses, such as its ramps, stairs and gaps. Each function builds one at the point `at` on
-- the floor.
local palette = require("lib.palette")
local props = require("lib.props")

local block, sign = props.block, props.sign
local gym = {}

---@param world gait.World
---@param position vec3
---@param format string
---@param ... any
local function tag(world, position, format, ...)
  world:label { position = position, text = format:format(...), size = 0.34 }
end

--- Six ramps, each steeper than the last.
---@param world gait.World
---@param at vec3
function gym.ramps(world, at)
  local height, width = 2.5, 2.6
  local colors = { palette.teal, palette.green, palette.yellow, palette.orange, palette.red, palette.purple }
  for i, color in ipairs(colors) do
    local degrees, top = 10 * i, at + vec3.right * (width * (3.5 - i))
    local length =
      props.ramp(world, top, width, height, degrees, { name = degrees .. "° ramp", color = color })
    tag(world, top + vec3(0, 0.6, length + 0.3), "%d°", degrees)
  end
  block(world, at + vec3(0, 0, -2), vec3(width * #colors, height, 4), palette.wall)
  sign(world, at + vec3(0, 4.4, -1), "Ramps")
end

--- Blocks from 0.1 m to 2 m high.
---@param world gait.World
---@param at vec3
function gym.ledges(world, at)
  for i, height in ipairs { 0.1, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 1.25, 1.5, 2 } do
    local foot = at + vec3.right * (1.8 * (i - 5.5))
    block(world, foot, vec3(1.6, height, 2.4), i % 2 == 0 and palette.blue or "#86b6ee", { name = "ledge" })
    tag(world, foot + vec3(0, height + 0.35, 1.2), "%g m", height)
  end
  sign(world, at + vec3(-1.5, 2.8, 0), "Ledges")
end

--- Three flights, each with higher steps than the last.
---@param world gait.World
---@param at vec3
function gym.stairs(world, at)
  local height, width = 3, 3
  for i, flight in ipairs { { 0.125, 0.4 }, { 0.2, 0.3 }, { 0.3, 0.3 } } do
    local steps = math.floor(height / flight[1] + 0.5)
    local top, length = at + vec3.right * ((width + 0.5) * (i - 2)), steps * flight[2]
    world:stairs {
      name = "stairs",
      center = top + vec3(0, height, length) / 2,
      size = { width, height, length },
      steps = steps,
      color = palette.teal,
    }
    tag(world, top + vec3(0, 0.7, length + 0.3), "%g cm risers", flight[1] * 100)
  end
  block(world, at + vec3(0, 0, -2), vec3(10, height, 4), palette.wall)
  sign(world, at + vec3(0, 5, -1), "Stairs")
end

--- A row of pads along X, each gap a metre wider than the last.
---@param world gait.World
---@param at vec3
function gym.gaps(world, at)
  local pad, height = 4, 1.2
  world:ramp {
    center = at + vec3(-4, height / 2, 0),
    size = { 3, height, 4 },
    rotation = { 0, -90, 0 },
    color = palette.wall,
  }
  local foot = at
  block(world, foot, vec3(pad, height, 3), palette.purple)
  for gap = 1, 8 do
    tag(world, foot + vec3((pad + gap) / 2, height + 0.4, 0), "%d m", gap)
    foot = foot + vec3.right * (pad + gap)
    block(world, foot, vec3(pad, height, 3), palette.purple)
  end
  sign(world, at:lerp(foot, 0.5) + vec3.up * 3.6, "Gaps")
end

--- A lane toward -Z with a line every five metres.
---@param world gait.World
---@param at vec3
function gym.track(world, at)
  local length, paint = 40, { solid = false }
  block(world, at + vec3.forward * (length / 2), vec3(3, 0.01, length), "#d98b6c", paint)
  for metres = 0, length, 5 do
    block(world, at + vec3.forward * metres, vec3(3, 0.02, 0.12), palette.white, paint)
    if metres > 0 then
      world:label { position = at + vec3(1.9, 0.2, -metres), text = metres .. " m", size = 0.22 }
    end
  end
end

--- Tunnels with 1, 1.4 and 1.85 m of headroom.
---@param world gait.World
---@param at vec3
function gym.tunnels(world, at)
  for i, headroom in ipairs { 1, 1.4, 1.85 } do
    local foot = at + vec3(0, 0, 2.4 * (i - 2))
    block(
      world,
      foot + vec3.up * headroom,
      vec3(6, 2.4 - headroom, 2),
      palette.yellow,
      { name = "tunnel roof" }
    )
    tag(world, foot + vec3(3.4, headroom + 0.25, 0), "%g m", headroom)
  end
  for i = 0, 3 do
    block(world, at + vec3(0, 0, 2.4 * i - 3.6), vec3(6, 2.4, 0.4), palette.wall)
  end
  sign(world, at + vec3.up * 3.6, "Crouch")
end

--- Wedges that open toward +X.
---@param world gait.World
---@param at vec3
function gym.corners(world, at)
  local length, tip = 4, at
  for _, degrees in ipairs { 15, 45, 90, 135 } do
    local half_mouth = length * math.sin(math.rad(degrees / 2)) + 0.8
    tip = tip + vec3(0, 0, half_mouth)
    for _, turn in ipairs { -degrees / 2, degrees / 2 } do
      local rotation = quat.euler(0, turn, 0)
      block(
        world,
        tip + rotation * vec3(length / 2, 0, 0),
        vec3(length, 2.2, 0.15),
        palette.orange,
        { rotation = rotation }
      )
    end
    tag(world, tip + vec3(1, 2.6, 0), "%d°", degrees)
    tip = tip + vec3(0, 0, half_mouth)
  end
  sign(world, at:lerp(tip, 0.5) + vec3.up * 4, "Corners")
end

--- Narrow beams across a gap.
---@param world gait.World
---@param at vec3
function gym.beams(world, at)
  local height, span = 1, 8
  for _, side in ipairs { -1, 1 } do
    block(world, at + vec3.right * (side * (span / 2 + 1)), vec3(2, height, 7), palette.wall)
  end
  world:stairs {
    center = at + vec3(-7, height / 2, 0),
    size = { 3, height, 2 },
    steps = 5,
    rotation = { 0, -90, 0 },
    color = palette.wall,
  }
  for i, width in ipairs { 0.6, 0.3, 0.1, 0.03 } do
    local foot = at + vec3(0, height - 0.2, 1.8 * (i - 2.5))
    block(world, foot, vec3(span, 0.2, width), palette.red, { name = "beam" })
    tag(world, foot + vec3(-3.4, 0.6, 0), "%g cm", width * 100)
  end
  sign(world, at + vec3.up * 3.4, "Beams")
end

--- A rising spiral of pillars to hop up, round a few to slide past.
---@param world gait.World
---@param at vec3
function gym.pillars(world, at)
  for i = 1, 9 do
    local height, foot = 0.6 * i, at + quat.euler(0, 38 * i + 40, 0) * vec3.forward * 4.4
    world:cylinder {
      name = "pillar",
      center = foot + vec3.up * (height / 2),
      radius = 0.8,
      height = height,
      color = palette.green,
    }
  end
  world:capsule { a = at, b = at + vec3.up * 5, radius = 1, color = palette.white }
  sign(world, at + vec3.up * 7.4, "Pillars")
end

--- A patch of uneven terrain.
---@param world gait.World
---@param at vec3
function gym.rough_ground(world, at)
  local cells, side = 24, 14.4
  props.terrain(world, at - vec3(side / 2, 0.02, side / 2), cells, cells, side / cells, function(x, z)
    local fade = math.sin(math.pi * x / side) * math.sin(math.pi * z / side)
    return fade * (0.9 + 0.5 * math.sin(x * 0.9) * math.cos(z * 0.7) + 0.25 * math.random())
  end, { name = "rough ground", color = "#a7bf7a" })
  for i = 1, 5 do
    world:sphere {
      name = "boulder",
      center = at + quat.euler(0, 72 * i, 0) * vec3(5, 0.1, 0),
      radius = 0.3 + 0.15 * i,
      color = palette.slate,
    }
  end
  sign(world, at + vec3(3, 3.6, 0), "Rough ground")
end

--- A tank with a ladder, for styles that climb and swim.
---@param world gait.World
---@param at vec3
function gym.pool(world, at)
  local side, depth = 8, 3
  for _, sign_of in ipairs { -1, 1 } do
    block(world, at + vec3(sign_of * side / 2, 0, 0), vec3(1, depth, side - 1), palette.wall)
    block(world, at + vec3(0, 0, sign_of * side / 2), vec3(side + 1, depth, 1), palette.wall)
  end
  block(
    world,
    at,
    vec3(side - 1, depth - 0.2, side - 1),
    "#3d9be988",
    { name = "water", layer = "water", trigger = true }
  )
  world:stairs { center = at + vec3(-2.5, 1.5, -1.5), size = { 2, depth, 4 }, steps = 12, color = palette.wall }
  props.ladder(world, at + vec3(0, 0, side / 2 + 0.5), depth)
  sign(world, at + vec3.up * 4.6, "Ladder and pool")
end

return gym
