local look = require("lib.look")
local motion = require("lib.motion")
local timer = require("lib.timer")
local zone = require("lib.zone")

local PUSH_OFF_SPEED, REGRAB_TIME = 4, 0.35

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
  local let_go = timer.tick(state, "ladder_regrab")
  local rungs = not let_go and zone(player, "ladder", 0.2, 0.8, player.radius + 0.05)
  if not rungs then return false end

  -- On the ground, only walking toward the ladder starts a climb.
  local toward = (rungs.position - player.position):project_on_plane(up):normalized()
  if player.grounded and not (input.move_y > 0 and input:wish():dot(toward) > 0) then return false end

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
