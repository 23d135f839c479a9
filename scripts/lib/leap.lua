-- The rise of a jump that is given by its height and its time to the apex. The jumping moves share it.
local motion = require("lib.motion")

local leap = {}

--- Takes off, with the gravity that makes the apex come `height` up after `time`.
---@param player gait.Player
---@param own gait.MoveState
---@param height number
---@param time number
---@param inherit boolean? Whether a moving platform's velocity comes along.
function leap.start(player, own, height, time, inherit)
  time = math.max(time, 0.001)
  own.gravity = 2 * height / (time * time)
  player.state.jump_buffer = nil
  motion.jump(player, 2 * height / time, inherit)
end

--- True until the apex. Letting go of jump multiplies the rise by `own.cut`, once, if that is set.
---@param player gait.Player
---@param input gait.Input
---@param own gait.MoveState
---@return boolean
function leap.tick(player, input, own)
  local state = player.state
  if state.rise <= 0 then return false end
  if own.cut and not input:down("jump") then
    state.rise, own.cut = state.rise * own.cut, nil
  end
  return true
end

--- True if the player will land in time for a press that the jump buffer holds, so that no other move should
--- take that press.
---@param player gait.Player
---@param dt number
---@return boolean
function leap.is_about_to_land(player, dt)
  local state = player.state
  local drop = state.jump_buffer and -state.rise * (state.jump_buffer - gait.time() - dt)
  return state.rise < 0 and drop ~= nil and drop > 0 and player:probe_down(drop) ~= nil
end

return leap
