--- The first trigger on `layer` that the player's body is in, from `low` to `high` of its height, or nil.
---@param player gait.Player
---@param layer string
---@param low number
---@param high number
---@param radius number
---@param offset vec3? Asks as if the player stood that far away.
---@return gait.Collider?
local function zone(player, layer, low, high, radius, offset)
  local feet, body = offset and player.position + offset or player.position, player.up * player.height
  return player.world:overlap_capsule(
    feet + body * low,
    feet + body * high,
    radius,
    { layers = { layer }, triggers = true }
  )[1]
end

return zone
