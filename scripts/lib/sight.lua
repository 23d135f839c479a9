-- What is in a camera's way. It sees through the layers "player", "mob", "weapon", "bullet" and
-- "see_through", which is for a level's fences and foliage.
local sight = {}

local SEEN_THROUGH = { "player", "mob", "weapon", "bullet", "see_through" }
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

--- How much of a displacement the player's head can make, sliding along the first thing that it meets.
---@param player gait.Player
---@param displacement vec3
---@return vec3
function sight.sweep_head(player, displacement)
  local head = player.position + player.up * (player.height - player.radius)
  local radius, length = player.radius * 0.9, displacement:length()
  local hit = length > 1e-9
    and player.world:sphere_cast(head, radius, displacement, length, sight.filter(player))
  if not hit then return displacement end
  local made = displacement * (hit.distance / length)
  local rest = (displacement - made):project_on_plane(hit.normal):project_on_plane(player.up)
  return made + sight.sweep(player, head + made, radius * 0.95, rest)
end

--- Where the player will go in the next `seconds`: if nothing stopped it, and in fact.
--- A rise is left out, since the camera follows little of a jump.
---@param player gait.Player
---@param seconds number
---@return vec3 free
---@return vec3 stopped
function sight.foresee(player, seconds)
  local up, velocity = player.up, player.velocity + player.ground_velocity
  local along, fall = velocity:project_on_plane(up) * seconds, -velocity:dot(up)
  local across = sight.sweep_head(player, along)
  if player.grounded or fall <= 0 then return along, across end

  -- A glide or a slide down a wall falls at an even pace.
  local drop = (fall + (player.state.move_state and 0 or GRAVITY * seconds / 2)) * seconds
  local radius = player.radius / 2
  local height = player.height - player.radius - radius
  local head = player.position + across + up * (height + radius)
  local fallen = sight.sweep(player, head, radius, up * -(drop + height)):length() - height
  return along - up * drop, across - up * math.max(0, fallen)
end

return sight
