local timer = require("lib.timer")

--- Coyote time: true on the ground, and for `seconds` after walking off it. Call it every tick.
---@param player gait.Player
---@param grounded boolean
---@param seconds number
---@param dt number
---@return boolean
local function coyote(player, grounded, seconds, dt)
  local state = player.state
  if grounded then state.coyote = timer.deadline(seconds, dt) end
  -- A jump spends it, or a quick second press would jump again in mid-air.
  return grounded or (not state.jumping and timer.before(state.coyote))
end

return coyote
