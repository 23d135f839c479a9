-- Quake-style acceleration and friction. These functions use the same fields of `player.state` as `lib.motion`, in
-- metres and seconds.
local look = require("lib.look")
local motion = require("lib.motion")
local overhead = require("lib.overhead")

local strafe = {}

local YAW_STEP = 360 / 65536

--- The horizontal forward and right vectors for `yaw`. As in those games, the yaw is rounded to a 65,536th of a turn.
---@param player gait.Player
---@param yaw number
---@return vec3 ahead
---@return vec3 right
function strafe.axes(player, yaw)
  local ahead = look.heading(player, math.floor(yaw / YAW_STEP + 0.5) * YAW_STEP)
  return ahead, ahead:cross(player.up)
end

--- The vertical input, as for swimming: 1 for jump, -1 for crouch, and 0 for both or neither.
---@param input gait.Input
---@return integer
function strafe.lift(input)
  return (input:down("jump") and 1 or 0) - (input:down("crouch") and 1 or 0)
end

--- Returns `velocity` with up to `gain` added along `direction`, until its speed in that direction reaches `limit`.
--- Speed in other directions is not limited, which is why turning while strafing gains speed.
---@param velocity vec3
---@param direction vec3 A unit vector, or zero.
---@param limit number
---@param gain number
---@return vec3
function strafe.accelerated(velocity, direction, limit, gain)
  local shortfall = limit - velocity:dot(direction)
  return shortfall > 0 and velocity + direction * math.min(shortfall, gain) or velocity
end

--- Slows `state.stride` in proportion to its speed. Below `stop_speed` it slows at a constant rate, so that it does
--- stop.
---@param state table
---@param friction number
---@param stop_speed number
---@param dt number
function strafe.friction(state, friction, stop_speed, dt)
  local loss = math.max(state.stride:length(), stop_speed) * friction * dt
  state.stride = state.stride:move_toward(vec3.zero, loss)
end

--- Applies `strafe.accelerated` to `state.stride`.
---@param state table
---@param direction vec3 A unit vector, or zero.
---@param limit number
---@param gain number
function strafe.accelerate(state, direction, limit, gain)
  state.stride = strafe.accelerated(state.stride, direction, limit, gain)
end

--- True while jump is held, if it has been pressed again since the last jump. So a press in the air jumps on landing.
--- Set `state.jump_spent = true` when you jump.
---@param state table
---@param input gait.Input
---@return boolean
function strafe.wants_jump(state, input)
  if input:pressed("jump") then state.jump_spent = nil end
  return (input:down("jump") or input:pressed("jump")) and not state.jump_spent
end

--- Clips the velocity against what the last move hit. Ground normally stops any rise. But if sliding along a slope
--- gives more upward speed than `launch_speed`, the player flies off it as off a ramp.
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
