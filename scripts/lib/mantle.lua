-- Calls the move `mantle`. Use `mantle.tick`, or else find the ledge yourself and use the other two functions.
local move = require("lib.moves.mantle")
local moves = require("lib.moves")

local mantle = {}

local run, given = moves.direct(move), {}

--- Starts a climb to `feet`, a position from `wall.find_ledge`.
---@param player gait.Player
---@param feet vec3
function mantle.begin(player, feet)
  moves.begin(move, player, { feet = feet })
end

--- Continues that climb for one tick: first up, then across. Returns true if it moved the player.
---@param player gait.Player
---@param speed number?
---@param dt number
---@return boolean
function mantle.climb(player, speed, dt)
  given.speed = speed
  return moves.running(player.state) == "mantle" and run(player, nil, dt, given)
end

--- Climbs any ledge within `reach` of the feet that the player pushes toward in the air.
--- Returns true if it moved the player, and so took this tick.
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param reach (number|table)? Default 1.9 m. Or a table of any of the move's parameters, without `mantle_`.
---@param speed number? Default 6 m/s.
---@return boolean
function mantle.tick(player, input, dt, reach, speed)
  given.reach, given.speed = reach, speed
  return run(player, input, dt, type(reach) == "table" and reach or given)
end

return mantle
