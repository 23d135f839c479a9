-- Calls the move `swim`.
local run, given = require("lib.moves").direct(require("lib.moves.swim")), {}

--- Swims, once chest deep in a trigger on the layer "water". Returns true if it moved the player.
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param speed (number|table)? Default 4 m/s. Or a table of any of the move's parameters, without `swim_`.
---@return boolean
local function swim(player, input, dt, speed)
  if type(speed) == "table" then return run(player, input, dt, speed) end
  given.speed = speed
  return run(player, input, dt, given)
end

return swim
