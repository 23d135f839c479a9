-- Queries about the ground under the player.
local ground = {}

local FOUND, MISSED = "#4cd964", "#ff5f56"
local can_draw = gait.draw.enabled

--- True if the player is on the ground, and is not rising from it.
---@param player gait.Player
---@return boolean
function ground.by_flags(player)
  return player.grounded and player.state.rise <= 0
end

--- True if `ground.by_flags` is, and a sphere at the feet also touches something on `layer`. The sphere alone would
--- allow a second jump and clinging to walls, since it reaches past the capsule.
---@param player gait.Player
---@param radius number
---@param layer string? If this is nil, or the level has nothing on it, every solid layer counts.
---@return boolean
function ground.by_sphere(player, radius, layer)
  local world, feet = player.world, player.position
  local layers = layer and world:has_layer(layer) and { layer } or nil
  local touching = world:check_sphere(feet, radius, { layers = layers, ignore = player })
  gait.draw.sphere(feet, radius, touching and FOUND or MISSED)
  return touching and ground.by_flags(player)
end

--- Reads `key` from the `data` table of the collider that the player stands on. Returns nil if there is none.
---@param player gait.Player
---@param key string
---@return any
function ground.data(player, key)
  local data = player.ground and player.ground.data
  return data and data[key]
end

--- True if there is ground within `depth` below `point`. Give a point at the height of the feet, such as one just
--- ahead of them.
---@param player gait.Player
---@param point vec3
---@param depth number
---@return boolean
function ground.lies_below(player, point, depth)
  local up, lift = player.up, player.radius
  return player.world:raycast(point + up * lift, -up, lift + depth, { ignore = player }) ~= nil
end

--- True if a ray down from the feet hits a slope within `reach`.
---@param player gait.Player
---@param reach number
---@return boolean
function ground.is_tilted(player, reach)
  local _, _, flatness = player:probe_down(reach)
  local tilted = flatness ~= nil and flatness < 0.9999
  if can_draw() then gait.draw.ray(player.position, player.up * -reach, tilted and FOUND or MISSED) end
  return tilted
end

return ground
