-- Calls the move `wall_run`.
local run = require("lib.moves").direct(require("lib.moves.wall_run"))

--- Runs along a wall that is beside the player in the air, while forward is held; jump kicks off it.
--- Returns true if it moved the player, and so took this tick.
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param options table? Any of the move's parameters, without `wall_run_`: `{ speed = 12 }`.
---@return boolean
local function wall_run(player, input, dt, options)
  return run(player, input, dt, options)
end

return wall_run
