-- The figure's skeleton and shape: a small robot with a backpack, 1.8 m tall and facing +Z.
-- Every piece is a rounded box that belongs to one joint.

---@class figure.Joint
---@field name string
---@field parent string?
---@field at number[] Where it is at rest, in the model's space.

---@class figure.Body
---@field joints figure.Joint[]
---@field positions number[]
---@field normals number[]
---@field colors number[] Linear red, green, blue and alpha.
---@field owners integer[] Each vertex's joint, from 0.
---@field indices integer[] From 0.
local body = { joints = {}, positions = {}, normals = {}, colors = {}, owners = {}, indices = {} }

local ORANGE, CREAM, SLATE, VISOR, TEAL, EYE = 0xf5813f, 0xfbf6ea, 0x4d5870, 0x1f2740, 0x35b5ac, 0x9ffcff

---@param name string
---@param parent string?
---@param at number[]
local function joint(name, parent, at)
  body.joints[#body.joints + 1] = { name = name, parent = parent, at = at }
end

---@param value number
---@param exponent number
---@return number
local function signed_power(value, exponent)
  if math.abs(value) < 1e-9 then return 0 end
  return (value < 0 and -1 or 1) * math.abs(value) ^ exponent
end

---@param color integer
local function add_color(color)
  for shift = 16, 0, -8 do
    local value = math.floor(color / 2 ^ shift) % 256 / 255
    table.insert(body.colors, value <= 0.04045 and value / 12.92 or ((value + 0.055) / 1.055) ^ 2.4)
  end
  table.insert(body.colors, 1)
end

--- A superellipsoid on the latest joint. A `roundness` of 1 is an egg, and toward 0 a box.
---@param color integer
---@param center number[]
---@param half number[]
---@param roundness number
local function piece(color, center, half, roundness)
  local around = math.max(table.unpack(half)) > 0.19 and 24 or 12
  local rings, first = math.floor(around / 2), #body.owners
  for ring = 0, rings do
    for step = 0, around - 1 do
      local latitude, longitude = math.pi * (ring / rings - 0.5), 2 * math.pi * step / around
      local out = math.cos(latitude)
      local unit = { out * math.sin(longitude), math.sin(latitude), out * math.cos(longitude) }
      local normal, length = {}, 0
      for axis = 1, 3 do
        table.insert(body.positions, center[axis] + half[axis] * signed_power(unit[axis], roundness))
        normal[axis] = signed_power(unit[axis], 2 - roundness) / half[axis]
        length = length + normal[axis] ^ 2
      end
      for axis = 1, 3 do
        table.insert(body.normals, normal[axis] / math.sqrt(length))
      end
      add_color(color)
      table.insert(body.owners, #body.joints - 1)

      local here, beside = first + ring * around + step, first + ring * around + (step + 1) % around
      if ring > 1 then
        table.move({ here - around, beside - around, beside }, 1, 3, #body.indices + 1, body.indices)
      end
      if ring > 0 and ring < rings then
        table.move({ here - around, beside, here }, 1, 3, #body.indices + 1, body.indices)
      end
    end
  end
end

joint("hips", nil, { 0, 0.72, 0 })
piece(SLATE, { 0, 0.73, 0 }, { 0.185, 0.1, 0.14 }, 0.7)

joint("chest", "hips", { 0, 0.78, 0 })
piece(ORANGE, { 0, 0.99, 0 }, { 0.225, 0.23, 0.175 }, 0.62)
piece(CREAM, { 0, 0.97, 0.15 }, { 0.12, 0.1, 0.04 }, 0.55)
piece(TEAL, { 0, 1.21, 0 }, { 0.16, 0.05, 0.15 }, 0.8)
piece(TEAL, { 0, 1.0, -0.23 }, { 0.165, 0.18, 0.095 }, 0.5)
piece(CREAM, { 0, 0.94, -0.32 }, { 0.1, 0.07, 0.03 }, 0.5)

joint("head", "chest", { 0, 1.23, 0 })
piece(CREAM, { 0, 1.455, 0.01 }, { 0.275, 0.22, 0.235 }, 0.62)
piece(VISOR, { 0, 1.45, 0.165 }, { 0.21, 0.13, 0.1 }, 0.55)
for side = -1, 1, 2 do
  piece(EYE, { side * 0.085, 1.46, 0.258 }, { 0.03, 0.052, 0.016 }, 0.8)
  piece(ORANGE, { side * 0.275, 1.45, 0 }, { 0.04, 0.085, 0.085 }, 0.8)
end

joint("antenna", "head", { 0, 1.66, 0 })
piece(SLATE, { 0, 1.7, 0 }, { 0.012, 0.05, 0.012 }, 0.6)
piece(ORANGE, { 0, 1.76, 0 }, { 0.04, 0.04, 0.04 }, 1)

for _, name in ipairs { "left", "right" } do
  local side = name == "left" and 1 or -1
  local arm, leg = side * 0.285, side * 0.11
  joint(name .. "_arm", "chest", { arm, 1.12, 0 })
  piece(CREAM, { arm - side * 0.01, 1.11, 0 }, { 0.08, 0.08, 0.085 }, 0.9)
  piece(SLATE, { arm, 1.0, 0 }, { 0.045, 0.12, 0.045 }, 0.7)
  joint(name .. "_forearm", name .. "_arm", { arm, 0.92, 0 })
  piece(ORANGE, { arm, 0.84, 0 }, { 0.06, 0.105, 0.06 }, 0.7)
  joint(name .. "_hand", name .. "_forearm", { arm, 0.71, 0 })
  piece(CREAM, { arm, 0.71, 0 }, { 0.068, 0.07, 0.072 }, 0.85)

  joint(name .. "_thigh", "hips", { leg, 0.72, 0 })
  piece(SLATE, { leg, 0.56, 0 }, { 0.068, 0.185, 0.072 }, 0.7)
  joint(name .. "_shin", name .. "_thigh", { leg, 0.41, 0 })
  piece(CREAM, { leg, 0.28, 0 }, { 0.078, 0.175, 0.082 }, 0.65)
  joint(name .. "_foot", name .. "_shin", { leg, 0.1, 0 })
  piece(ORANGE, { leg, 0.07, 0.04 }, { 0.09, 0.07, 0.15 }, 0.5)

  -- A wing is stowed in the backpack, at an eighth of its size.
  joint(name .. "_wing", "chest", { side * 0.02, 1.06, -0.24 })
  piece(TEAL, { side * 0.08, 1.06, -0.24 }, { 0.066, 0.032, 0.003 }, 0.8)
  piece(ORANGE, { side * 0.124, 1.06, -0.24 }, { 0.026, 0.027, 0.0036 }, 0.8)
end

return body
