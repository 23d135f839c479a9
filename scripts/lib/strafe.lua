-- The acceleration and friction of Quake-like games. They work on `player.state` as lib.motion lays it out,
-- in metres and seconds.
local look = require("lib.look")
local motion = require("lib.motion")
local overhead = require("lib.overhead")

local strafe = {}

local YAW_STEP = 360 / 65536

--- The ways ahead and to the right, along the ground. As in the games, a yaw is in 65,536ths of a turn.
---@param player gait.Player
---@param yaw number
---@return vec3 ahead
---@return vec3 right
function strafe.axes(player, yaw)
  local ahead = look.heading(player, math.floor(yaw / YAW_STEP + 0.5) * YAW_STEP)
  return ahead, ahead:cross(player.up)
end

--- The third axis of the keys: 1 for jump, -1 for crouch, and 0 for both or neither.
---@param input gait.Input
---@return integer
function strafe.lift(input)
  return (input:down("jump") and 1 or 0) - (input:down("crouch") and 1 or 0)
end

--- A velocity with up to `gain` added along `direction`, until its speed along that is `limit`. Only that part
--- of it is limited, which is why turning while strafing gains speed.
---@param velocity vec3
---@param direction vec3 Of unit length, or zero.
---@param limit number
---@param gain number
---@return vec3
function strafe.accelerated(velocity, direction, limit, gain)
  local shortfall = limit - velocity:dot(direction)
  return shortfall > 0 and velocity + direction * math.min(shortfall, gain) or velocity
end

--- Slows the stride by a share of its speed, or of `stop_speed` once it is slower, so that it does stop.
---@param state table
---@param friction number
---@param stop_speed number
---@param dt number
function strafe.friction(state, friction, stop_speed, dt)
  local loss = math.max(state.stride:length(), stop_speed) * friction * dt
  state.stride = state.stride:move_toward(vec3.zero, loss)
end

--- Does `strafe.accelerated` to the stride.
---@param state table
---@param direction vec3 Of unit length, or zero.
---@param limit number
---@param gain number
function strafe.accelerate(state, direction, limit, gain)
  state.stride = strafe.accelerated(state.stride, direction, limit, gain)
end

--- True while jump is held, if it has been let go since the last jump. So it can be pressed in the air,
--- to fire on landing. Set `state.jump_spent` on jumping.
---@param state table
---@param input gait.Input
---@return boolean
function strafe.wants_jump(state, input)
  if input:pressed("jump") then state.jump_spent = nil end
  return (input:down("jump") or input:pressed("jump")) and not state.jump_spent
end

--- Takes from the velocity what the last move ran into. Ground stops the rise, unless the player met it so
--- fast that sliding up it beats `launch_speed`: then it is a ramp to fly off.
---@param player gait.Player
---@param launch_speed number
---@param hit_a_side boolean
---@param dt number
function strafe.collide(player, launch_speed, hit_a_side, dt)
  local velocity = motion.velocity(player)
  local rise = player.state.rise
  if not player.grounded then motion.set_velocity(player, player:clip(velocity)) end

  -- What stopped a jump may be loose, and light enough to take along.
  if rise > 0 and (player.grounded or player.state.rise < rise / 2) then
    local left = overhead.knock(player, rise, dt)
    if left > 0 then
      player.state.rise = left
      return
    end
  end
  if not player.grounded then return end

  local normal = player.ground_normal
  local slid = velocity - normal * math.min(0, velocity:dot(normal))
  if slid:dot(player.up) > launch_speed then
    motion.set_velocity(player, slid)
  else
    player.state.rise = math.min(player.state.rise, 0)
    motion.settle(player, true, false, dt)
  end
  if hit_a_side then motion.bump(player) end
end

return strafe
