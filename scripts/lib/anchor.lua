-- Converts points to and from a collider's local space, so that they move and turn with it.
local anchor = {}

--- Converts a point from world space to the collider's local space.
---@param collider gait.Collider
---@param point vec3
---@return vec3
function anchor.to_local(collider, point)
  return collider.rotation:inverse() * (point - collider.position)
end

--- Converts a point from the collider's local space to world space.
---@param collider gait.Collider
---@param point vec3
---@return vec3
function anchor.to_world(collider, point)
  return collider.position + collider.rotation * point
end

return anchor
