--- Gives an impulse to each rigid body that the last move hit from the side, once for each body.
---@param player gait.Player
---@param impulse vec3
local function push(player, impulse)
  local hits = player.body_contacts
  if #hits == 0 then return end
  local pushed = {}
  for _, hit in ipairs(hits) do
    local body = hit.collider
    if not hit.below and body ~= player.ground and not pushed[body] then
      pushed[body] = true
      body:impulse(impulse, hit.point)
    end
  end
end

return push
