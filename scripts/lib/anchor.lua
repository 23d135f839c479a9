-- Points that move and turn with a collider.
local anchor = {}

--- A point of the world, as the collider's own.
---@param collider gait.Collider
---@param point vec3
---@return vec3
function anchor.to_local(collider, point)
  return collider.rotation:inverse() * (point - collider.position)
end

--- Where such a point is now.
---@param collider gait.Collider
---@param point vec3
---@return vec3
function anchor.to_world(collider, point)
  return collider.position + collider.rotation * point
end

return anchor
