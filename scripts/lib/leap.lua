-- The rising part of a jump, given its height and its time to the apex. The bundled jumping moves use this.
local motion = require("lib.motion")

local leap = {}

--- Starts a jump that peaks at `height` after `time` seconds, and sets `own.gravity` to match.
---@param player gait.Player
---@param own gait.MoveState
---@param height number
---@param time number
---@param inherit boolean? If true, the jump keeps the velocity of a moving platform.
function leap.start(player, own, height, time, inherit)
  time = math.max(time, 0.001)
  own.gravity = 2 * height / (time * time)
  player.state.jump_buffer = nil
  motion.jump(player, 2 * height / time, inherit)
end

--- Returns true until the apex. If `own.cut` is set, releasing jump multiplies the upward speed by it, once.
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

--- True if the player will land while a jump press is still buffered. An air jump should then leave that press alone.
---@param player gait.Player
---@param dt number
---@return boolean
function leap.is_about_to_land(player, dt)
  local state = player.state
  local drop = state.jump_buffer and -state.rise * (state.jump_buffer - gait.time() - dt)
  return state.rise < 0 and drop ~= nil and drop > 0 and player:probe_down(drop) ~= nil
end

return leap
