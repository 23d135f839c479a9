-- Calls the move `dash`.
local run = require("lib.moves").direct(require("lib.moves.dash"))

--- A burst in a straight line, with no gravity, once for each touch of the ground.
--- Returns true if it moved the player, and so took this tick.
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param options table? Any of the move's parameters, without `dash_`: `{ speed = 12 }`.
---@return boolean
local function dash(player, input, dt, options)
  return run(player, input, dt, options)
end

return dash
