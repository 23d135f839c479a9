-- The style of the playground's wandering characters. They have their own, so that editing yours does not change
-- them. Standing and walking take one call, and `lib.motion` handles hops, falls and launches.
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
