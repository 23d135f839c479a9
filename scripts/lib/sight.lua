-- What is in a camera's way. It sees through the layers "player", "mob", "weapon" and "bullet".
local sight = {}

local SEEN_THROUGH = { "player", "mob", "weapon", "bullet" }
local GRAVITY = 20 -- m/s²; a guess that is only for looking ahead

--- The filter for a camera's queries.
---@param player gait.Player
---@return gait.Filter
function sight.filter(player)
  return { except = SEEN_THROUGH, ignore = player }
end

--- How much of a displacement a sphere can make before something stops it.
---@param player gait.Player
---@param from vec3
---@param radius number
---@param displacement vec3
---@return vec3
function sight.sweep(player, from, radius, displacement)
  local length = displacement:length()
  local hit = length > 1e-9
    and player.world:sphere_cast(from, radius, displacement, length, sight.filter(player))
  return hit and displacement * (hit.distance / length) or displacement
end

--- Where a point inside the player will go in the next `seconds`: if nothing stopped it, and in fact.
--- A rise is left out, since the camera follows little of a jump.
---@param player gait.Player
---@param from vec3
---@param radius number
---@param seconds number
---@return vec3 free
---@return vec3 stopped
function sight.foresee(player, from, radius, seconds)
  local up, velocity = player.up, player.velocity + player.ground_velocity
  local along, fall = velocity:project_on_plane(up) * seconds, -velocity:dot(up)
  local across = sight.sweep(player, from, radius, along)
  if player.grounded or fall <= 0 then return along, across end

  -- A glide or a slide down a wall falls at an even pace.
  local drop = (fall + (player.state.move and 0 or GRAVITY * seconds / 2)) * seconds
  local height = (from - player.position):dot(up) - radius
  local fallen = sight.sweep(player, from + across, radius, up * -(drop + height)):length() - height
  return along - up * drop, across - up * math.max(0, fallen)
end

return sight
