-- The sounds of walking, jumping and landing.
local footsteps = {}

local STEP_LENGTH = 2.1 -- metres between two footsteps
local SOFTEST_LANDING, HARDEST_LANDING = 4, 16 -- m/s

---@param player gait.Player
function footsteps.jump(player)
  gait.sound("jump", { position = player.position })
end

--- Call it on each tick that ends on the ground.
---@param player gait.Player
---@param fall_speed number
---@param dt number
---@param speed number? Along the ground; the length of `state.stride` if left out.
---@param state table? `player.state`, if it is at hand.
function footsteps.touch(player, fall_speed, dt, speed, state)
  state = state or player.state
  local paced = (state.paced or 0) + (speed or state.stride:length()) * dt
  if fall_speed > SOFTEST_LANDING then
    paced = 0
    gait.sound("land", { position = player.position, volume = math.min(1, fall_speed / HARDEST_LANDING) })
  elseif paced > STEP_LENGTH then
    paced = 0
    -- Pushing against a wall is no walk.
    if player.velocity:length() > 0.5 then gait.sound("footstep", { position = player.position }) end
  end
  state.paced = paced
end

return footsteps
