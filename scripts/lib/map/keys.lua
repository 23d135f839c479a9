-- Reads an entity's keys as numbers, flags, lengths and directions.
local keys = {}

local ANGLE_UP, ANGLE_DOWN = -1, -2

--- A key's value, or nil if it is missing or empty. It also tries the key in lower case, as Hammer may write it.
---@param entity gait.Entity
---@param key string
---@return string?
function keys.text(entity, key)
  local value = entity.keys[key] or entity.keys[key:lower()]
  return value ~= "" and value or nil
end

--- Splits a text into numbers. A word that is not a number, or is a billion or more, becomes 0.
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

--- Like `keys.number`, but 0 also gives nil, since the games treat it as a missing key.
---@param entity gait.Entity
---@param key string
---@return number?
function keys.nonzero(entity, key)
  local value = keys.number(entity, key)
  return value ~= 0 and value or nil
end

--- True if any of these bits is set in the entity's "spawnflags".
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

--- The size in metres of one Quake unit: the map's scale, or 1/32 for an entity of any other kind of model.
---@param entity gait.Entity
---@param map gait.Map
---@return number
function keys.unit(entity, map)
  return entity.line and map.loaded.unit or 1 / 32
end

--- A key's length or speed, converted from the file's units to metres.
---@param entity gait.Entity
---@param map gait.Map
---@param key string
---@param default number Used if the key is missing or 0. It is in Quake units.
---@return number
function keys.length(entity, map, key, default)
  local value = keys.nonzero(entity, key)
  return value and value * map.loaded.unit or default * keys.unit(entity, map)
end

--- Converts three numbers from the map's axes, where Z is up, to a world-space vector. It does not scale them.
---@param map gait.Map
---@param numbers number[]
---@return vec3
function keys.vector(map, numbers)
  return map.loaded.rotation * vec3(numbers[1] or 0, numbers[3] or 0, -(numbers[2] or 0))
end

--- The direction given by a key that holds pitch, yaw and roll.
---@param entity gait.Entity
---@param map gait.Map
---@param key string
---@return vec3
function keys.direction(entity, map, key)
  local angles = keys.numbers(keys.text(entity, key))
  return map.loaded.rotation * (quat.euler(-(angles[1] or 0), (angles[2] or 0) - 90, 0) * vec3.forward)
end

--- The direction in which an entity moves or pushes, from its "angle" or "angles".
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

--- The length of an entity's brushes along a direction.
---@param entity gait.Entity
---@param map gait.Map
---@param direction vec3
---@return number
function keys.extent(entity, map, direction)
  local x, y, z = (map.loaded.rotation:inverse() * direction):unpack()
  return entity.size:dot(vec3(math.abs(x), math.abs(y), math.abs(z)))
end

--- The axis that an entity turns about: the map's X or Y if that spawnflag is set, and otherwise up. Spawnflag 2
--- reverses it.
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
