-- Reads an entity's keys as numbers, flags, lengths and directions.
local keys = {}

local ANGLE_UP, ANGLE_DOWN = -1, -2

--- A key's value, unless it is missing or empty. Hammer's keys may also be in small letters.
---@param entity gait.Entity
---@param key string
---@return string?
function keys.text(entity, key)
  local value = entity.keys[key] or entity.keys[key:lower()]
  return value ~= "" and value or nil
end

--- The numbers in a text. One that is no number, or of no sane size, is 0.
---@param text string?
---@return number[]
function keys.numbers(text)
  local list = {}
  for word in (text or ""):gmatch("%S+") do
    local value = tonumber((word:gsub(",", ".")))
    table.insert(list, value and math.abs(value) < 1e9 and value or 0)
  end
  return list
end

--- The first number in a key's value.
---@param entity gait.Entity
---@param key string
---@return number?
function keys.number(entity, key)
  local word = (keys.text(entity, key) or ""):match("%S+")
  local value = word and tonumber((word:gsub(",", ".")))
  return value and math.abs(value) < 1e9 and value + 0.0 or nil
end

--- The same, but nil for 0 too, which the games take for a key that was left out.
---@param entity gait.Entity
---@param key string
---@return number?
function keys.nonzero(entity, key)
  local value = keys.number(entity, key)
  return value ~= 0 and value or nil
end

--- True if any of these bits is among its spawnflags.
---@param entity gait.Entity
---@param ... integer Powers of two.
---@return boolean
function keys.flag(entity, ...)
  local flags = keys.number(entity, "spawnflags") or 0
  for _, bit in ipairs { ... } do
    if math.floor(flags / bit) % 2 == 1 then return true end
  end
  return false
end

--- Metres to one of the games' units. Only a map's entities have lines, and only a map is drawn in those units.
---@param entity gait.Entity
---@param map gait.Map
---@return number
function keys.unit(entity, map)
  return entity.line and map.loaded.unit or 1 / 32
end

--- A length or a speed in metres: the key's, in the file's units, or else `default`, in the games'.
---@param entity gait.Entity
---@param map gait.Map
---@param key string
---@param default number
---@return number
function keys.length(entity, map, key, default)
  local value = keys.nonzero(entity, key)
  return value and value * map.loaded.unit or default * keys.unit(entity, map)
end

--- A vector of a map's, with its Z up, in the world's axes. Its length stays.
---@param map gait.Map
---@param numbers number[]
---@return vec3
function keys.vector(map, numbers)
  return map.loaded.rotation * vec3(numbers[1] or 0, numbers[3] or 0, -(numbers[2] or 0))
end

--- The direction in a key of pitch, yaw and roll.
---@param entity gait.Entity
---@param map gait.Map
---@param key string
---@return vec3
function keys.direction(entity, map, key)
  local angles = keys.numbers(keys.text(entity, key))
  return map.loaded.rotation * (quat.euler(-(angles[1] or 0), (angles[2] or 0) - 90, 0) * vec3.forward)
end

--- The way that it moves or pushes, by its "angle" or "angles".
---@param entity gait.Entity
---@param map gait.Map
---@return vec3
function keys.facing(entity, map)
  local angles = keys.numbers(keys.text(entity, "angles"))
  local angle = keys.number(entity, "angle") or angles[2]
  if angle == ANGLE_UP then return map.loaded.rotation * vec3.up end
  if angle == ANGLE_DOWN then return map.loaded.rotation * vec3.down end
  return quat.euler(-(angles[1] or 0), entity.yaw, 0) * vec3.forward
end

--- How long its brushes are along a direction.
---@param entity gait.Entity
---@param map gait.Map
---@param direction vec3
---@return number
function keys.extent(entity, map, direction)
  local x, y, z = (map.loaded.rotation:inverse() * direction):unpack()
  return entity.size:dot(vec3(math.abs(x), math.abs(y), math.abs(z)))
end

--- The axis that it turns about: the map's X or Y if it has that flag, and else up. Flag 2 reverses it.
---@param entity gait.Entity
---@param map gait.Map
---@param x_flag integer
---@param y_flag integer
---@return vec3
function keys.axis(entity, map, x_flag, y_flag)
  local axis = keys.flag(entity, x_flag) and { 1, 0, 0 }
    or keys.flag(entity, y_flag) and { 0, 1, 0 }
    or { 0, 0, 1 }
  return keys.vector(map, axis) * (keys.flag(entity, 2) and -1 or 1)
end

return keys
