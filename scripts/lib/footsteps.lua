-- The sounds of walking, jumping and landing.
local footsteps = {}

local STEP_LENGTH = 2.1 -- metres between two footsteps
local LONGEST_STEP_TIME = 0.6
local SLOWEST_WALK, SOFTEST_LANDING, HARDEST_LANDING = 0.5, 4, 16 -- m/s

--- Plays the sound of a take-off.
---@param player gait.Player
function footsteps.jump(player)
  gait.sound("jump", { position = player.position })
end

--- Plays footsteps, or the sound of a landing. Call it on each tick that ends on the ground, unless you use
--- `motion.move` or `motion.settle`, which call it.
---@param player gait.Player
---@param state table `player.state`.
---@param fall_speed number How fast the player was falling before this tick. Above 4 m/s, it plays a landing.
---@param dt number
function footsteps.touch(player, state, fall_speed, dt)
  if fall_speed > SOFTEST_LANDING then
    state.next_footstep = LONGEST_STEP_TIME / 2
    return gait.sound(
      "land",
      { position = player.position, volume = math.min(1, fall_speed / HARDEST_LANDING) }
    )
  end
  local wait = (state.next_footstep or 0) - dt
  if wait <= 0 then
    local speed = player.velocity:length()
    local walking = speed > SLOWEST_WALK
    if walking then gait.sound("footstep", { position = player.position }) end
    wait = walking and math.min(STEP_LENGTH / speed, LONGEST_STEP_TIME) or LONGEST_STEP_TIME / 4
  end
  state.next_footstep = wait
end

return footsteps
