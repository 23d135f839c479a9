local filter = { triggers = true } -- one for every query, to make no garbage

--- The first trigger on `layer` that the player's body is in, from `low` to `high` of its height, or nil.
---@param player gait.Player
---@param layer string
---@param low number
---@param high number
---@param radius number
---@param offset vec3? Asks as if the player stood that far away.
---@return gait.Collider?
local function zone(player, layer, low, high, radius, offset)
  local world = player.world
  local feet, body = offset and player.position + offset or player.position, player.up * player.height
  local bottom, top = feet + body * low, feet + body * high
  filter.layers = layer
  return world:check_capsule(bottom, top, radius, filter)
      and world:overlap_capsule(bottom, top, radius, filter)[1]
    or nil
end

return zone
