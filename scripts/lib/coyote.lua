local timer = require("lib.timer")

--- Coyote time: true on the ground, and for `seconds` after walking off it. Call it every tick.
---@param player gait.Player
---@param grounded boolean
---@param seconds number
---@param dt number
---@return boolean
local function coyote(player, grounded, seconds, dt)
  local state = player.state
  timer.skip(state, "coyote", timer.missed(state, "coyote_asked", dt))
  if grounded then timer.start(state, "coyote", seconds, dt) end
  -- A jump spends it, or a quick second press would jump again in mid-air.
  return grounded or (timer.tick(state, "coyote") and not state.jumping)
end

return coyote
