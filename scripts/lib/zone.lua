local filter = { triggers = true } -- one for every query, to make no garbage

--- Returns a trigger on `layer` that overlaps part of the player's body, or nil.
---@param player gait.Player
---@param layer string
---@param low number Where that part begins: 0 is the feet, and 1 the top of the head.
---@param high number Where it ends.
---@param radius number Its radius.
---@param offset vec3? Tests as if the player had moved by this much.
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
