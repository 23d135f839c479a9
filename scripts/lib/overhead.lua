-- Loose things on the player's head. A rigid body blocks a character whatever it weighs, so a light one has
-- to be knocked out of the way, or it would be a ceiling.
local overhead = {}

local MASS = 70 -- kilograms: the player's, in such a knock
local SPARE_SPEED = 1 -- m/s, so that a tossed body stays clear for a few ticks

---@param player gait.Player
---@return gait.Collider?
local function find_body(player)
  local up, slack = player.up, 2 * player.skin
  local head = player.position + up * (player.height - player.radius)
  local hit = player.world:sphere_cast(head, player.radius - slack, up, 4 * slack, { ignore = player })
  return hit and hit.collider.mass and hit.collider or nil
end

--- Shares the player's upward `speed` with a body that is on their head, by weight. Returns what is left of
--- it: 0 if the thing there is fixed, or is wedged and did not give way to the last knock.
---@param player gait.Player
---@param speed number
---@param dt number
---@return number
function overhead.knock(player, speed, dt)
  local body = find_body(player)
  if not body then return 0 end
  local state, up, now = player.state, player.up, gait.time()
  local theirs = (body.velocity - player.ground_velocity):dot(up)
  local again = state.knocked_at and now - state.knocked_at < 1.5 * dt
  state.knocked_at = now
  if again and theirs < speed / 20 then return 0 end

  local shared = math.min(speed, (MASS * speed + body.mass * theirs) / (MASS + body.mass))
  body:impulse(up * (MASS * (speed - shared)))
  return math.max(0, shared)
end

--- Tosses a body that keeps the player from standing up, or from walking uphill.
---@param player gait.Player
---@param height number How much room is wanted.
---@param dt number
function overhead.shrug(player, height, dt)
  overhead.knock(player, math.sqrt(2 * math.abs(player.world.gravity) * height) + SPARE_SPEED, dt)
end

return overhead
