-- Calls the move `grapple`.
local moves = require("lib.moves")

local run, given = moves.direct(require("lib.moves.grapple")), { steered = true }

--- Hooks what the player looks at when the action "grapple" is pressed, and pulls while it is held. It
--- changes only the velocity: the style goes on to move. Returns true while it pulls.
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param range (number|table)? Default 30 m. Or a table of any of the move's parameters, without `grapple_`.
---@param pull number? Default 40 m/s².
---@param top_speed number? The fastest that it reels in. Default 18 m/s.
---@return boolean
local function grapple(player, input, dt, range, pull, top_speed)
  given.range, given.pull, given.speed = range, pull, top_speed
  run(player, input, dt, type(range) == "table" and range or given)
  return moves.running(player.state) == "grapple"
end

return grapple
