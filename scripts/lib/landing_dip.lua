local SINK_TIME, RECOVER_TIME = 0.15, 0.3

--- Returns a height to subtract from the camera, which dips after a landing.
---@param state table The camera's `view.state`.
---@param player gait.Player
---@param dt number
---@param softness number Metres of dip for each m/s of fall speed.
---@return number
local function landing_dip(state, player, dt, softness)
  if not player.grounded then
    state.fall_speed = -player.velocity:dot(player.up)
  elseif state.fall_speed then
    state.dip = math.min(math.max(0, state.fall_speed) * softness, player.eye / 3)
    state.since_landing, state.fall_speed = 0, nil
  end
  if not state.dip then return 0 end

  local time = state.since_landing + dt
  state.since_landing = time
  return state.dip * math.max(0, math.min(time / SINK_TIME, 1 - (time - SINK_TIME) / RECOVER_TIME))
end

return landing_dip
