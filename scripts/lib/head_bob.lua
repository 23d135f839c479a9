local ease = require("lib.ease")

--- Returns a height to add to the camera, which bobs as the player walks.
---@param state table The camera's `view.state`.
---@param player gait.Player
---@param dt number
---@param height number The amplitude of the bob.
---@param full_speed number The speed at which the bob reaches that amplitude.
---@param period number Seconds from one bob to the next.
---@return number
local function head_bob(state, player, dt, height, full_speed, period)
  local pace = player.grounded and player.velocity:project_on_plane(player.up):length() or 0
  state.bob_share = ease.toward(state.bob_share or 0, math.min(1, pace / full_speed), 10, dt)
  state.bob_phase = ((state.bob_phase or 0) + dt / period) % 1
  return height * state.bob_share * math.sin(2 * math.pi * state.bob_phase)
end

return head_bob
