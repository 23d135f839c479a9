-- Encodes a body and its clips as binary glTF 2.0: one skinned mesh with vertex colours.
local COMPONENT_TYPES = { B = 5121, i2 = 5122, I2 = 5123, f = 5126 }
local UNITS = { B = 255, i2 = 32767, I2 = 65535 } -- what 1 is stored as, where whole numbers stand for fractions
local SIZES = { SCALAR = 1, VEC3 = 3, VEC4 = 4, MAT4 = 16 }
local VERTICES, INDICES = 34962, 34963

--- Keys are sorted, so that the file is the same every time. Its strings need no escapes.
---@param value any
---@return string
local function json(value)
  if type(value) == "string" then return '"' .. value .. '"' end
  if type(value) == "number" then return ("%.9g"):format(value) end
  if type(value) ~= "table" then return tostring(value) end
  local items = {}
  for key, item in pairs(value) do
    items[value[1] and key or #items + 1] = (value[1] and "" or json(key) .. ":") .. json(item)
  end
  if value[1] then return "[" .. table.concat(items, ",") .. "]" end
  table.sort(items)
  return "{" .. table.concat(items, ",") .. "}"
end

---@param bytes string
---@param filler string
---@return string
local function padded(bytes, filler)
  return bytes .. filler:rep(-#bytes % 4)
end

---@param list any[]
---@param values any[]
local function append(list, values)
  table.move(values, 1, #values, #list + 1, list)
end

---@class figure.Storage
---@field kind string
---@field format string As string.pack takes it.
---@field normalized boolean? Fractions are stored as whole numbers.
---@field bounded boolean? It must say its least and greatest values.
---@field target integer?

--- Stores `values` in the buffer, unless the same are there already. Returns the number of their accessor.
---@param file table
---@param values number[]
---@param storage figure.Storage
---@return integer
local function accessor(file, values, storage)
  local format, size, bytes, low, high = storage.format, SIZES[storage.kind], {}, {}, {}
  for i, exact in ipairs(values) do
    -- Rounded, so that the last bit of a sine does not change the file.
    local value = format == "f" and math.floor(exact * 2 ^ 16 + 0.5) / 2 ^ 16
      or math.floor(exact * (storage.normalized and UNITS[format] or 1) + 0.5)
    local axis = (i - 1) % size + 1
    low[axis], high[axis] = math.min(low[axis] or value, value), math.max(high[axis] or value, value)
    bytes[i] = string.pack("<" .. format, value)
  end
  local packed, gltf = table.concat(bytes), file.gltf
  local key = storage.kind .. format .. packed
  if file.stored[key] then return file.stored[key] end

  -- Keys of animations have no target, and share one view.
  local view = gltf.bufferViews[#gltf.bufferViews]
  if not view or view.target or storage.target then
    view = { buffer = 0, byteOffset = #file.buffer, target = storage.target }
    table.insert(gltf.bufferViews, view)
  end
  table.insert(gltf.accessors, {
    bufferView = #gltf.bufferViews - 1,
    byteOffset = #file.buffer - view.byteOffset,
    componentType = COMPONENT_TYPES[format],
    normalized = storage.normalized,
    count = #values / size,
    type = storage.kind,
    min = storage.bounded and low,
    max = storage.bounded and high,
  })
  view.byteLength = #file.buffer + #packed - view.byteOffset
  file.buffer, file.stored[key] = file.buffer .. padded(packed, "\0"), #gltf.accessors - 1
  return file.stored[key]
end

---@param file table
---@param body figure.Body
local function add_skeleton(file, body)
  local nodes, numbers, joints, inverse_binds = file.gltf.nodes, {}, {}, {}
  for i, joint in ipairs(body.joints) do
    local x, y, z = table.unpack(joint.at)
    local parent = numbers[joint.parent]
    local from = parent and body.joints[parent].at or { 0, 0, 0 }
    nodes[i] = { name = joint.name, translation = { x - from[1], y - from[2], z - from[3] } }
    if parent then
      nodes[parent].children = nodes[parent].children or {}
      table.insert(nodes[parent].children, i - 1)
    end
    numbers[joint.name], joints[i] = i, i - 1
    append(inverse_binds, { 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -x, -y, -z, 1 })
  end
  local matrices = accessor(file, inverse_binds, { kind = "MAT4", format = "f" })
  file.gltf.skins = { { joints = joints, inverseBindMatrices = matrices } }
end

---@param file table
---@param body figure.Body
local function add_mesh(file, body)
  local joints, weights, gltf = {}, {}, file.gltf
  for _, owner in ipairs(body.owners) do
    append(joints, { owner, 0, 0, 0 })
    append(weights, { 1, 0, 0, 0 })
  end
  local function attribute(values, storage)
    storage.target = VERTICES
    return accessor(file, values, storage)
  end
  local attributes = {}
  attributes.POSITION = attribute(body.positions, { kind = "VEC3", format = "f", bounded = true })
  attributes.NORMAL = attribute(body.normals, { kind = "VEC3", format = "f" })
  attributes.COLOR_0 = attribute(body.colors, { kind = "VEC4", format = "I2", normalized = true })
  attributes.JOINTS_0 = attribute(joints, { kind = "VEC4", format = "B" })
  attributes.WEIGHTS_0 = attribute(weights, { kind = "VEC4", format = "B", normalized = true })
  local indices = accessor(file, body.indices, { kind = "SCALAR", format = "I2", target = INDICES })
  gltf.materials =
    { { name = "paint", pbrMetallicRoughness = { metallicFactor = 0, roughnessFactor = 0.7 } } }
  gltf.meshes =
    { { name = "figure", primitives = { { attributes = attributes, indices = indices, material = 0 } } } }
  table.insert(gltf.nodes, { name = "figure", mesh = 0, skin = 0 })
  gltf.scenes = { { nodes = { 0, #gltf.nodes - 1 } } }
end

-- What a clip can move: the field of a pose that holds it, and how it is stored.
local PATHS = {
  { name = "translation", field = "places", storage = { kind = "VEC3", format = "f" } },
  { name = "rotation", field = "turns", storage = { kind = "VEC4", format = "i2", normalized = true } },
  { name = "scale", field = "sizes", storage = { kind = "VEC3", format = "f" } },
}

--- One joint's keys as numbers, or nil if the clip leaves it at rest. One that holds still has a single key.
---@param poses figure.Pose[]
---@param field string
---@param joint string
---@return number[]? values
---@return boolean? is_still
local function keys_of(poses, field, joint)
  local first, values, is_still = poses[1][field][joint], {}, true
  if not first then return nil end
  local size = field == "turns" and 4 or 3
  for _, pose in ipairs(poses) do
    local value = pose[field][joint]
    append(values, { value.x, value.y, value.z, size == 4 and value.w or nil })
  end
  for i, value in ipairs(values) do
    is_still = is_still and math.abs(value - values[(i - 1) % size + 1]) < 1e-5
  end
  return is_still and { table.unpack(values, 1, size) } or values, is_still
end

---@param file table
---@param body figure.Body
---@param clip figure.Clip
local function add_clip(file, body, clip)
  local times, poses, animation = {}, {}, { name = clip.name, samplers = {}, channels = {} }
  for key = 0, clip.keys do
    times[key + 1], poses[key + 1] = clip.duration * key / clip.keys, clip.pose(key / clip.keys)
  end
  for i, joint in ipairs(body.joints) do
    for _, path in ipairs(PATHS) do
      local values, is_still = keys_of(poses, path.field, joint.name)
      if values then
        local input =
          accessor(file, is_still and { 0 } or times, { kind = "SCALAR", format = "f", bounded = true })
        table.insert(
          animation.channels,
          { sampler = #animation.samplers, target = { node = i - 1, path = path.name } }
        )
        table.insert(animation.samplers, { input = input, output = accessor(file, values, path.storage) })
      end
    end
  end
  table.insert(file.gltf.animations, animation)
end

---@param body figure.Body
---@param clips figure.Clip[]
---@return string
return function(body, clips)
  local gltf = { asset = { version = "2.0", generator = "Gait" }, scene = 0 }
  gltf.nodes, gltf.accessors, gltf.bufferViews, gltf.animations = {}, {}, {}, {}
  local file = { gltf = gltf, buffer = "", stored = {} }
  add_skeleton(file, body)
  add_mesh(file, body)
  for _, clip in ipairs(clips) do
    add_clip(file, body, clip)
  end
  gltf.buffers = { { byteLength = #file.buffer } }

  local text = padded(json(gltf), " ")
  local chunks = string.pack("<I4", #text)
    .. "JSON"
    .. text
    .. string.pack("<I4", #file.buffer)
    .. "BIN\0"
    .. file.buffer
  return "glTF" .. string.pack("<I4I4", 2, 12 + #chunks) .. chunks
end
