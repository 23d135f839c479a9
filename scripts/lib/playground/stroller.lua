-- How the wanderers move. With a style of their own, they go on as they were while you edit yours.
-- They mostly stand or walk, which one call does. lib.motion takes over for a hop, a fall or a throw.
local footsteps = require("lib.footsteps")
local motion = require("lib.motion")

local SPEED, GRAVITY, JUMP_HEIGHT = 2, 20, 1.5

---@type gait.Style
local style = { name = "Stroller", start = motion.start, on_launch = motion.launch }

function style.tick(player, input, dt)
  local state = player.state
  local on_foot = player.grounded and not (state.jumping or state.carried)
  if on_foot and input.move_y == 0 and player:probe_down(player.skin) then return end

  state.stride = input:wish(SPEED)
  if on_foot and input:pressed("jump") then
    motion.jump(player, motion.jump_speed(GRAVITY, JUMP_HEIGHT))
  elseif on_foot then
    if player:simple_move(state.stride, dt) then footsteps.touch(player, state, 0, dt) end
    return
  end
  motion.move(player, motion.fall(state, GRAVITY, dt), dt, player.grounded)
end

return style
