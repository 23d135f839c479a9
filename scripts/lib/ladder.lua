local look = require("lib.look")
local motion = require("lib.motion")
local timer = require("lib.timer")
local wall = require("lib.wall")
local zone = require("lib.zone")

local PUSH_OFF_SPEED, REGRAB_TIME = 4, 0.35

--- Whether a ladder that the player touches lies along `way`. It feels for the shape, since a collider's
--- position says nothing of where a mesh is, or which part of a wide one is near.
---@param player gait.Player
---@param way vec3
---@return boolean
local function lies_along(player, way)
  local radius = player.radius
  local function touches(distance)
    return zone(player, "ladder", 0.2, 0.8, radius / 2 + 0.05, way * distance) ~= nil
  end
  local inside = touches(0)
  if inside and wall.find(player, way, radius) then return true end
  for _, distance in ipairs { radius / 2, radius, 2 * radius } do
    local ahead = touches(distance)
    if ahead ~= touches(-distance) then return ahead end
  end
  return inside
end

--- Climbs any collider or trigger on the layer "ladder": forward goes up, back goes down, jump lets go.
--- Returns true if it moved the player, and so took this tick.
---@param player gait.Player
---@param input gait.Input
---@param dt number
---@param speed number? Default 3 m/s.
---@return boolean
local function ladder(player, input, dt, speed)
  speed = speed or 3
  local state, up = player.state, player.up
  timer.skip(state, "ladder_regrab", timer.missed(state, "ladder_asked", dt))
  local let_go = timer.tick(state, "ladder_regrab")
  if let_go or not zone(player, "ladder", 0.2, 0.8, player.radius + 0.05) then return false end

  -- On the ground, only walking toward the ladder starts a climb.
  if player.grounded and not (input.move_y > 0 and lies_along(player, input:wish():normalized())) then
    return false
  end

  if input:pressed("jump") then
    timer.start(state, "ladder_regrab", REGRAB_TIME, dt)
    motion.launch(player, (up - look.heading(player, input.yaw)) * PUSH_OFF_SPEED)
    return false
  end

  -- Going up also leans forward, which is what carries the player over the top.
  local along = input.move_y < 0 and vec3.zero or input:wish()
  local velocity = (up * input.move_y + along / 2) * speed
  player:move(velocity * dt)
  motion.set_velocity(player, velocity)
  return true
end

return ladder
