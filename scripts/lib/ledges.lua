-- Finds a ledge to hang from, and the place to stand on top of it.
local ledges = {}

local FINGER = 0.05 -- the radius of what feels for a wall
local INSETS = { 0.03, 0.2, 0.45 } -- how far behind the wall its top may begin, if it leans or is bevelled
local HAND_ROOM, MOST_STAND_OFF = 0.08, 0.6

--- An edge that the player can hang from.
---@class gait.Ledge
---@field collider gait.Collider The collider that it belongs to.
---@field point vec3 A point on the edge.
---@field normal vec3 The wall's normal, made horizontal.

local others = {} -- one filter for every query, to make no garbage

--- A quick test to make before `ledges.find`. If it is false, no ledge is within `reach` of the capsule in any
--- direction, from `low` to `high` above the feet.
---@param player gait.Player
---@param reach number
---@param low number
---@param high number
---@return boolean
function ledges.is_near(player, reach, low, high)
  return player:check_around(
    reach + FINGER,
    math.min(low, high) - 2 * FINGER,
    math.max(low, high) + 2 * FINGER
  )
end

--- Looks up to `distance` ahead for the edge of a walkable surface. Rigid bodies and characters are never ledges.
---@param player gait.Player
---@param feet vec3 The point to look from.
---@param ahead vec3 A horizontal unit vector.
---@param distance number
---@param low number The lowest edge to accept, above `feet`.
---@param high number The highest edge to accept.
---@return gait.Ledge?
function ledges.find(player, feet, ahead, distance, low, high)
  local world, up = player.world, player.up
  others.ignore = player
  local face = world:capsule_cast(feet + up * low, feet + up * high, FINGER, ahead, distance - FINGER, others)
  if not face or face.distance == 0 then return nil end
  local normal = face.normal:project_on_plane(up)
  if normal:length() < 0.5 then return nil end
  normal = normal:normalized()
  if normal:dot(ahead) > -0.35 then return nil end

  local above = face.point + up * (high - (face.point - feet):dot(up))
  for _, inset in ipairs(INSETS) do
    local top = world:raycast(above - normal * inset, -up, high - low, others)
    if top and top.distance > 0 and top.normal:angle(up) <= player.slope then
      local collider = top.collider
      if collider.mass or collider.layer == "player" or collider.launch then return nil end
      -- A mesh has no inside, so the top of one block may be buried in the next.
      local hands = top.point + up * HAND_ROOM
      if world:linecast(feet + up * (hands - feet):dot(up), hands, others) then return nil end
      local side = world:raycast(top.point + normal * (inset + 0.1) - up * 0.03, -normal, inset + 0.1, others)
      local out = side and side.distance > 0 and inset + 0.1 - side.distance or inset
      return { collider = collider, point = top.point + normal * out, normal = normal }
    end
  end
  return nil
end

--- How far the capsule must move out from the wall to fit at `feet`, as it must below a bevel. Returns 0 if it fits
--- already, and nil if it cannot fit.
---@param player gait.Player
---@param feet vec3
---@param normal vec3 The wall's normal.
---@return number?
function ledges.stand_off(player, feet, normal)
  local world, up, radius = player.world, player.up, player.radius
  local bottom, top, thin = feet + up * radius, feet + up * (player.height - radius), radius - player.skin / 2
  others.ignore = player
  if not world:check_capsule(bottom, top, thin, others) then return 0 end
  local out = normal * MOST_STAND_OFF
  local hit = world:capsule_cast(bottom + out, top + out, thin, -normal, MOST_STAND_OFF, others)
  if not hit or hit.distance == 0 or hit.normal:dot(normal) < 0.7 then return nil end
  return MOST_STAND_OFF - hit.distance + player.skin
end

---@return vec3?
local function footing_behind(player, point, normal)
  local world, up, radius, from = player.world, player.up, player.radius, player.position
  local bottom, top, thin = up * radius, up * (player.height - radius), radius - 2 * player.skin
  others.ignore = player
  -- Well onto it if there is room, and otherwise on what there is.
  for _, inset in ipairs { radius + 0.1, radius / 2, INSETS[1] } do
    local ground = world:raycast(point - normal * inset + up * (inset + 0.1), -up, 2 * inset + 0.2, others)
    if ground and ground.distance > 0 and ground.normal:angle(up) <= player.slope then
      local feet = ground.point + up * (radius / ground.normal:dot(up) - radius)
      local over = up * math.max((feet - from):dot(up), (point - from):dot(up))
      local corner, across = from + over, (feet - from):project_on_plane(up)
      local blocked = world:capsule_cast(from + bottom, from + top, thin, up, over:length(), others)
        or world:capsule_cast(corner + bottom, corner + top, thin, across, across:length(), others)
      if not blocked then return corner + across end
    end
  end
  return nil
end

--- Where the player would stand after climbing straight up and over an edge, or nil if there is no room. The place
--- may be a little to one side, to avoid a wall or a post.
---@param player gait.Player
---@param point vec3 A point on the edge.
---@param normal vec3 The wall's normal, made horizontal.
---@return vec3?
function ledges.find_footing(player, point, normal)
  local aside = normal:cross(player.up) * (1.2 * player.radius)
  return footing_behind(player, point, normal)
    or footing_behind(player, point + aside, normal)
    or footing_behind(player, point - aside, normal)
end

return ledges
