-- Calls the move `ladder`.
local run, given = require("lib.moves").direct(require("lib.moves.ladder")), {}

--- Climbs any collider or trigger on the layer "ladder". Returns true if it moved the player.
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param speed (number|table)? Default 3 m/s. Or a table of any of the move's parameters, without `ladder_`.
---@return boolean
local function ladder(player, input, dt, speed)
  if type(speed) == "table" then return run(player, input, dt, speed) end
  given.speed = speed
  return run(player, input, dt, given)
end

return ladder
