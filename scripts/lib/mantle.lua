-- Pulling up onto a ledge.
local look = require("lib.look")
local motion = require("lib.motion")
local timer = require("lib.timer")
local wall = require("lib.wall")

local mantle = {}

local PATIENCE = 1 -- seconds; something may have moved into the way

--- Begins a climb to a place that `wall.find_ledge` gave.
---@param player gait.Player
---@param feet vec3
---@param dt number
function mantle.begin(player, feet, dt)
  player.state.mantle_to, player.state.mantle_asked = feet, nil
  timer.start(player.state, "mantle", PATIENCE, dt)
end

--- Goes on with a climb: up, then across. Returns true if it moved the player.
---@param player gait.Player
---@param speed number
---@param dt number
---@return boolean
function mantle.climb(player, speed, dt)
  local state, up = player.state, player.up
  if state.mantle and timer.missed(state, "mantle_asked", dt) > 0 then state.mantle = nil end -- another move took over
  if not timer.tick(state, "mantle") then return false end

  local left = state.mantle_to - player.position
  local rise = left:dot(up)
  player:move((rise > 0.001 and up * rise or left):clamp_length(speed * dt))
  motion.set_velocity(player, vec3.zero)
  if left:length() <= speed * dt then state.mantle = nil end
  return true
end

--- Climbs any ledge within `reach` of the feet that the player pushes toward in the air.
--- Returns true if it moved the player, and so took this tick.
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param reach number? Default 1.9 m.
---@param speed number? Default 6 m/s.
---@return boolean
function mantle.tick(player, input, dt, reach, speed)
  if not (player.state.mantle or player.grounded) and input.move_y > 0 then
    local feet = wall.find_ledge(player, look.heading(player, input.yaw), player.step, reach or 1.9)
    if feet and player.state.rise < (speed or 6) then mantle.begin(player, feet, dt) end
  end
  return mantle.climb(player, speed or 6, dt)
end

return mantle
