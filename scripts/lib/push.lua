--- Gives an impulse to each rigid body that the last move hit from the side, once for each body.
---@param player gait.Player
---@param impulse vec3
local function push(player, impulse)
  local pushed = {}
  for _, hit in ipairs(player.contacts) do
    local body = hit.collider
    if body.mass and not hit.below and body ~= player.ground and not pushed[body] then
      pushed[body] = true
      body:impulse(impulse, hit.point)
    end
  end
end

return push
