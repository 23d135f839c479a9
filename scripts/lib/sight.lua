-- Finds what blocks a camera. These queries ignore the layers "player", "mob", "weapon", "bullet" and "see_through".
-- Put a level's fences and foliage on "see_through".
local sight = {}

local SEEN_THROUGH = { "player", "mob", "weapon", "bullet", "see_through" }
local GRAVITY = 20 -- m/s²; a guess that is only for looking ahead

--- A filter that ignores the player and those layers, for your own queries.
---@param player gait.Player
---@return gait.Filter
function sight.filter(player)
  return { except = SEEN_THROUGH, ignore = player }
end

--- Sweeps a sphere from `from`, and returns `displacement` shortened to the first hit.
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

--- Sweeps the player's head along `displacement`, sliding along the first surface that it hits. Returns the
--- displacement that results.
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

--- Predicts the player's displacement over the next `seconds`. It ignores upward motion, since a camera follows
--- little of a jump.
---@param player gait.Player
---@param seconds number
---@return vec3 free The displacement if nothing is in the way.
---@return vec3 stopped The displacement after collisions.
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
