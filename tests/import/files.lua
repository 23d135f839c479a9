-- Writes small models as their tools would, and loads them.
local scratch = require("support.scratch")

local files = {}

-- Returns the world and what was loaded. `beside` is more files for the same folder.
function files.load(name, contents, options, beside)
  beside = beside or {}
  beside[name] = contents
  local world = gait.world()
  return world, world:load(scratch.folder(beside) .. "/" .. name, options)
end

-- The height of the first thing under a point, or nil; and its collider.
function files.floor_at(world, x, z, filter)
  local hit = world:raycast({ x, 100, z }, vec3.down, 200, filter)
  return hit and hit.point.y, hit and hit.collider
end

function files.names(colliders)
  local names = {}
  for i, collider in ipairs(colliders) do
    names[i] = collider.name or "?"
  end
  return table.concat(names, " ")
end

-- A box's corners, and its faces as anticlockwise quads of them.
local function box(min, max)
  local corners = {}
  for i = 0, 7 do
    corners[i + 1] =
      { (i % 2 == 1 and max or min)[1], (i % 4 >= 2 and max or min)[2], (i >= 4 and max or min)[3] }
  end
  return corners,
    { { 1, 5, 7, 3 }, { 2, 4, 8, 6 }, { 1, 2, 6, 5 }, { 3, 7, 8, 4 }, { 1, 3, 4, 2 }, { 5, 6, 8, 7 } }
end

files.box = box

-- An OBJ object. With `inward`, it is a room.
function files.obj_box(name, min, max, inward)
  local corners, faces = box(min, max)
  local lines = { "o " .. name }
  for _, corner in ipairs(corners) do
    table.insert(lines, "v " .. table.concat(corner, " "))
  end
  for _, f in ipairs(faces) do
    local second, last = f[inward and 4 or 2], f[inward and 2 or 4]
    table.insert(lines, ("f %d %d %d %d"):format(f[1] - 9, second - 9, f[3] - 9, last - 9))
  end
  return table.concat(lines, "\n") .. "\n"
end

-- A brush in Quake's units and axes. `ending` is what follows each face's points, or a list of six.
function files.brush(min, max, ending)
  local corners, faces = box(min, max)
  local lines = { "{" }
  for i, face in ipairs(faces) do
    local line = ""
    for k = 3, 1, -1 do
      line = line .. ("( %s ) "):format(table.concat(corners[face[k]], " "))
    end
    table.insert(lines, line .. (type(ending) == "table" and ending[i] or ending or "stone 0 0 0 1 1"))
  end
  return table.concat(lines, "\n") .. "\n}\n"
end

-- files.entity("light", { origin = "0 0 0" }, brush, ...)
function files.entity(classname, keys, ...)
  local text = ('{\n"classname" "%s"\n'):format(classname)
  for key, value in pairs(keys) do
    text = text .. ('"%s" "%s"\n'):format(key, value)
  end
  return text .. table.concat { ... } .. "}\n"
end

return files
