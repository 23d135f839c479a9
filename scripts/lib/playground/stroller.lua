-- How the wanderers move. With a style of their own, they go on as they were while you edit yours.
local ground = require("lib.ground")
local motion = require("lib.motion")

local SPEED, GRAVITY, JUMP_HEIGHT = 2, 20, 1.5

---@type gait.Style
local style = { name = "Stroller", start = motion.start, on_launch = motion.launch }

function style.tick(player, input, dt)
  local grounded = ground.by_flags(player)
  player.state.stride = input:wish() * SPEED
  if grounded and input:pressed("jump") then motion.jump(player, motion.jump_speed(GRAVITY, JUMP_HEIGHT)) end
  motion.move(player, motion.fall(player.state, GRAVITY, dt), dt, grounded)
end

return style
