-- Writes FBX 7.4 in both its forms. A record is { name, value..., children = { ... } }, where a value
-- is a string, a number, or a list of numbers with the `type` letter of a binary file.
local files = require("import.files")

local fbx = {}

local function text_of(record)
  local values = {}
  for i = 2, #record do
    local value = record[i]
    if type(value) == "table" then value = ("*%d {\na: %s\n}"):format(#value, table.concat(value, ",")) end
    values[i - 1] = type(record[i]) == "string" and '"' .. value .. '"' or value
  end
  local text = record[1] .. ": " .. table.concat(values, ", ")
  return text .. (record.children and " {\n" .. fbx.text(record.children) .. "}\n" or "\n")
end

function fbx.text(records)
  local parts = {}
  for i, record in ipairs(records) do
    parts[i] = text_of(record)
  end
  return table.concat(parts)
end

local function packed(value, is_id)
  if type(value) == "string" then
    return "S" .. string.pack("<s4", (value:gsub("^(%a+)::(.*)", "%2\0\1%1")))
  elseif type(value) == "table" then
    local format = ({ d = "d", f = "f", i = "i4", l = "i8" })[value.type]
    local bytes = string.pack("<" .. format:rep(#value), table.unpack(value))
    return value.type .. string.pack("<I4I4s4", #value, 0, bytes)
  elseif math.type(value) == "float" then
    return "D" .. string.pack("<d", value)
  end
  return is_id and "L" .. string.pack("<i8", value) or "I" .. string.pack("<i4", value)
end

local function binary_list(records, at)
  local bytes = ""
  for _, record in ipairs(records) do
    local values = ""
    for i = 2, #record do
      values = values .. packed(record[i], record[1] == "C" or record.children)
    end
    local body = string.pack("<I4I4s1", #record - 1, #values, record[1]) .. values
    if record.children then body = body .. binary_list(record.children, at + #bytes + 4 + #body) end
    bytes = bytes .. string.pack("<I4", at + #bytes + 4 + #body) .. body
  end
  return bytes .. ("\0"):rep(13)
end

function fbx.binary(records)
  return string.pack("<c23I4", "Kaydara FBX Binary  \0\26\0", 7400) .. binary_list(records, 27)
end

-- Each box is { name, min, max, ..., kind =, parent = (an earlier one's number) }. It may have more
-- pairs of corners, or none. The unit is a metre.
function fbx.boxes(boxes, settings)
  local properties = { { "P", "UnitScaleFactor", "double", "Number", "", 100.0 } }
  for name, value in pairs(settings or {}) do
    table.insert(properties, { "P", name, "int", "Integer", "", value })
  end
  local objects, links = {}, {}
  for i, box in ipairs(boxes) do
    local children = { { "Version", 232 }, { "Properties70", children = {} } }
    table.insert(objects, { "Model", i, "Model::" .. box[1], box.kind or "Mesh", children = children })
    table.insert(links, { "C", "OO", i, box.parent or 0 })
    local points, indices = { type = "d" }, { type = "i" }
    for k = 2, #box, 2 do
      local corners, faces = files.box(box[k], box[k + 1])
      for _, face in ipairs(faces) do
        for n, corner in ipairs(face) do
          local index = #points // 3 + corner - 1
          table.insert(indices, n == 4 and -index - 1 or index)
        end
      end
      for _, corner in ipairs(corners) do
        table.move(corner, 1, 3, #points + 1, points)
      end
    end
    if #points > 0 then
      children = { { "Vertices", points }, { "PolygonVertexIndex", indices } }
      table.insert(objects, { "Geometry", 1000 + i, "Geometry::", "Mesh", children = children })
      table.insert(links, { "C", "OO", 1000 + i, i })
    end
  end
  return {
    { "FBXHeaderExtension", children = { { "FBXHeaderVersion", 1003 }, { "FBXVersion", 7400 } } },
    { "GlobalSettings", children = { { "Version", 1000 }, { "Properties70", children = properties } } },
    { "Objects", children = objects },
    { "Connections", children = links },
  }
end

return fbx
