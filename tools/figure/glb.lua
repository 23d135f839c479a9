-- Encodes a body and its clips as binary glTF 2.0: one skinned mesh with vertex colours.
local KEYS = 40 -- to a clip
local COMPONENT_TYPES = { B = 5121, I2 = 5123, f = 5126 }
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

--- Stores `values` in the buffer, and returns the number of their accessor.
---@param file table
---@param values number[]
---@param kind string
---@param format string As string.pack takes it.
---@param target integer?
---@return integer
local function accessor(file, values, kind, format, target)
  local size, bytes, low, high = SIZES[kind], {}, {}, {}
  for i, exact in ipairs(values) do
    -- Rounded, so that the last bit of a sine does not change the file.
    local value = format == "f" and math.floor(exact * 2 ^ 16 + 0.5) / 2 ^ 16 or exact
    local axis = (i - 1) % size + 1
    low[axis], high[axis] = math.min(low[axis] or value, value), math.max(high[axis] or value, value)
    bytes[i] = string.pack("<" .. format, value)
  end
  local packed, gltf = table.concat(bytes), file.gltf
  table.insert(
    gltf.bufferViews,
    { buffer = 0, byteOffset = #file.buffer, byteLength = #packed, target = target }
  )
  file.buffer = file.buffer .. padded(packed, "\0")
  table.insert(gltf.accessors, {
    bufferView = #gltf.bufferViews - 1,
    componentType = COMPONENT_TYPES[format],
    count = #values / size,
    type = kind,
    min = low,
    max = high,
  })
  return #gltf.accessors - 1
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
  file.gltf.skins = { { joints = joints, inverseBindMatrices = accessor(file, inverse_binds, "MAT4", "f") } }
end

---@param file table
---@param body figure.Body
local function add_mesh(file, body)
  local joints, weights, gltf = {}, {}, file.gltf
  for _, owner in ipairs(body.owners) do
    append(joints, { owner, 0, 0, 0 })
    append(weights, { 1, 0, 0, 0 })
  end
  local attributes = {}
  attributes.POSITION = accessor(file, body.positions, "VEC3", "f", VERTICES)
  attributes.NORMAL = accessor(file, body.normals, "VEC3", "f", VERTICES)
  attributes.COLOR_0 = accessor(file, body.colors, "VEC3", "f", VERTICES)
  attributes.JOINTS_0 = accessor(file, joints, "VEC4", "B", VERTICES)
  attributes.WEIGHTS_0 = accessor(file, weights, "VEC4", "f", VERTICES)
  local indices = accessor(file, body.indices, "SCALAR", "I2", INDICES)
  gltf.materials =
    { { name = "paint", pbrMetallicRoughness = { metallicFactor = 0, roughnessFactor = 0.7 } } }
  gltf.meshes =
    { { name = "figure", primitives = { { attributes = attributes, indices = indices, material = 0 } } } }
  table.insert(gltf.nodes, { name = "figure", mesh = 0, skin = 0 })
  gltf.scenes = { { nodes = { 0, #gltf.nodes - 1 } } }
end

--- About Z, then X, then Y.
---@param degrees number[]
---@return number[]
local function quaternion(degrees)
  local x, y, z = math.rad(degrees[1]) / 2, math.rad(degrees[2]) / 2, math.rad(degrees[3]) / 2
  local sx, cx, sy, cy, sz, cz = math.sin(x), math.cos(x), math.sin(y), math.cos(y), math.sin(z), math.cos(z)
  return {
    sx * cy * cz + cx * sy * sz,
    cx * sy * cz - sx * cy * sz,
    cx * cy * sz - sx * sy * cz,
    cx * cy * cz + sx * sy * sz,
  }
end

---@param file table
---@param body figure.Body
---@param clip figure.Clip
local function add_clip(file, body, clip)
  local times, poses, hips = {}, {}, {}
  for key = 0, KEYS do
    times[key + 1], poses[key + 1] = clip.duration * key / KEYS, clip.pose(key / KEYS)
    append(hips, { 0, poses[key + 1].height, 0 })
  end
  local animation, input =
    { name = clip.name, samplers = {}, channels = {} }, accessor(file, times, "SCALAR", "f")
  local function channel(node, path, output)
    table.insert(animation.channels, { sampler = #animation.samplers, target = { node = node, path = path } })
    table.insert(animation.samplers, { input = input, output = output })
  end
  channel(0, "translation", accessor(file, hips, "VEC3", "f"))
  for i, joint in ipairs(body.joints) do
    local rotations = {}
    for _, pose in ipairs(poses) do
      append(rotations, quaternion(pose.turns[joint.name] or { 0, 0, 0 }))
    end
    channel(i - 1, "rotation", accessor(file, rotations, "VEC4", "f"))
  end
  table.insert(file.gltf.animations, animation)
end

---@param body figure.Body
---@param clips figure.Clip[]
---@return string
return function(body, clips)
  local gltf = { asset = { version = "2.0", generator = "Gait" }, scene = 0 }
  gltf.nodes, gltf.accessors, gltf.bufferViews, gltf.animations = {}, {}, {}, {}
  local file = { gltf = gltf, buffer = "" }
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
