-- Writes glTF files. A document is a table in the format's own shape, with its bytes in `data`.
local gltf = {}

local function json(value)
  if type(value) == "string" then return '"' .. value .. '"' end
  if type(value) ~= "table" then return tostring(value) end
  local items = {}
  for key, item in pairs(value) do
    if key ~= "data" then table.insert(items, (value[1] and "" or json(key) .. ":") .. json(item)) end
  end
  if value[1] then return "[" .. table.concat(items, ",") .. "]" end
  table.sort(items)
  return "{" .. table.concat(items, ",\n") .. "}"
end

local function base64(bytes)
  local digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
  return (
    bytes:gsub("..?.?", function(group)
      local number, text = (">I3"):unpack(group .. "\0\0"), ""
      for i = 0, 3 do
        local digit = math.floor(number / 64 ^ (3 - i)) % 64 + 1
        text = text .. (i <= #group and digits:sub(digit, digit) or "=")
      end
      return text
    end)
  )
end

local COMPONENTS = { b = 5120, B = 5121, h = 5122, H = 5123, I4 = 5125, f = 5126 }
local WIDTHS = { SCALAR = 1, VEC2 = 2, VEC3 = 3, VEC4 = 4, MAT4 = 16 }

-- Adds numbers packed as `format`, and returns their accessor's index.
function gltf.accessor(document, type, format, numbers)
  local bytes = ("<" .. format:rep(#numbers)):pack(table.unpack(numbers))
  table.insert(document.bufferViews, { buffer = 0, byteOffset = #document.data, byteLength = #bytes })
  document.data = document.data .. bytes .. ("\0"):rep(-#bytes % 4)
  table.insert(document.accessors, {
    bufferView = #document.bufferViews - 1,
    componentType = COMPONENTS[format],
    type = type,
    count = math.tointeger(#numbers / WIDTHS[type]),
  })
  return #document.accessors - 1
end

-- Mesh 0 is a 2 m square that faces up, and mesh 1 a 2 m cube; both are centred on the origin.
-- `shape` may give the square's `positions`, `indices` and `index_format`.
function gltf.document(nodes, shape)
  shape = shape or {}
  local document = { asset = { version = "2.0" }, nodes = nodes, bufferViews = {}, accessors = {}, data = "" }
  local function mesh(name, positions, indices, format)
    local attributes = { POSITION = gltf.accessor(document, "VEC3", "f", positions) }
    local primitive =
      { attributes = attributes, indices = gltf.accessor(document, "SCALAR", format, indices) }
    return { name = name, primitives = { primitive } }
  end
  local square = shape.positions or { -1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1 }
  local cube = { -1, -1, -1, 1, -1, -1, -1, 1, -1, 1, 1, -1, -1, -1, 1, 1, -1, 1, -1, 1, 1, 1, 1, 1 }
  -- stylua: ignore
  local sides = { 0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                  2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6 }
  document.meshes = {
    mesh("square", square, shape.indices or { 0, 1, 2, 0, 2, 3 }, shape.index_format or "H"),
    mesh("cube", cube, sides, "H"),
  }
  return document
end

-- As .gltf text. The bytes are inside it, unless `uri` names their file.
function gltf.text(document, uri)
  uri = uri or "data:application/octet-stream;base64," .. base64(document.data)
  document.buffers = { { byteLength = #document.data, uri = uri } }
  return json(document)
end

function gltf.binary(document)
  document.buffers = { { byteLength = #document.data } }
  local text = json(document)
  text = text .. (" "):rep(-#text % 4)
  local chunks = ("<I4"):pack(#text)
    .. "JSON"
    .. text
    .. ("<I4"):pack(#document.data)
    .. "BIN\0"
    .. document.data
  return "glTF" .. ("<I4I4"):pack(2, 12 + #chunks) .. chunks
end

return gltf
