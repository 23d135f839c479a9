local ease = require("lib.ease")

--- The part of a walk's change in height that neither a slope nor a lift accounts for.
---@param player gait.Player
---@param moved vec3
---@param dt number
---@return number
local function stepped(player, moved, dt)
  local normal = player.ground_normal
  return (moved - player.ground_velocity * dt):dot(normal) / math.max(normal:dot(player.up), 0.5)
end

--- Returns a height to subtract from the camera, which smooths steps so that stairs feel like a ramp.
---@param state table The camera's `view.state`.
---@param player gait.Player
---@param dt number
---@param rate number How quickly it catches up, in 1/s.
---@return number
local function step_lag(state, player, dt, rate)
  local lag, moved = state.lag or 0, player.position - (state.feet or player.position)
  local was_teleported = moved:length()
    > (player.velocity + player.ground_velocity):length() * dt + 2 * player.step
  if was_teleported then
    lag = 0
  elseif player.grounded and state.grounded and moved ~= vec3.zero then
    lag = ease.clamp(lag + stepped(player, moved, dt), -2 * player.step, 2 * player.step)
  end
  state.lag, state.feet, state.grounded = ease.toward(lag, 0, rate, dt), player.position, player.grounded
  return state.lag
end

return step_lag
