-- Finds walls, and the ledges on top of them.
local wall = {}

local MOST_LEAN = 0.35 -- the up part of a normal that still counts as a wall's
local OVER_LEDGE = 1.6 -- in radii: how far ahead of the feet a ledge is looked for
local others = {} -- one filter for every query, to make no garbage

--- Looks along `direction` for an upright wall within `reach` of the capsule. Returns its normal, or nil.
---@param player gait.Player
---@param direction vec3
---@param reach number
---@return vec3?
function wall.find(player, direction, reach)
  -- A little thinner than the capsule, so that the cast starts clear of a wall that it touches.
  local up, slack = player.up, 2 * player.skin
  local middle = player.position + up * (player.height / 2)
  others.ignore = player
  local hit = player.world:sphere_cast(middle, player.radius - slack, direction, reach + slack, others)
  if not hit or math.abs(hit.normal:dot(up)) > MOST_LEAN then return nil end
  return hit.normal:project_on_plane(up):normalized()
end

--- Looks ahead for a ledge to climb onto, from `low` to `high` above the feet. Returns where the feet would stand, or
--- nil.
---@param player gait.Player
---@param ahead vec3 A horizontal unit vector.
---@param low number
---@param high number
---@return vec3?
function wall.find_ledge(player, ahead, low, high)
  if high <= low then return nil end
  local world, up, radius = player.world, player.up, player.radius
  others.ignore = player
  local over_head = player.position + up * high
  local over_ledge = over_head + ahead * (OVER_LEDGE * radius)
  local hit = world:raycast(over_ledge, -up, high - low, others)
  if not hit or hit.distance == 0 or hit.normal:angle(up) > player.slope then return nil end

  -- The whole way must be free: straight up, then across.
  local feet = hit.point + up * (radius / hit.normal:dot(up) - radius)
  local bottom, top, thin = up * radius, up * (player.height - radius), radius - 2 * player.skin
  local corner = feet - ahead * (OVER_LEDGE * radius)
  if world:check_capsule(player.position + bottom, corner + top, thin, others) then return nil end
  if world:capsule_cast(corner + bottom, corner + top, thin, ahead, OVER_LEDGE * radius, others) then
    return nil
  end
  return feet
end

return wall
