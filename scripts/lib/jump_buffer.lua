local timer = require("lib.timer")

--- A jump buffer: true when a jump is `possible` and was pressed within the last `seconds`. Each press
--- gives one jump. Call it every tick.
---@param player gait.Player
---@param input gait.Input
---@param possible boolean
---@param seconds number
---@param dt number
---@return boolean
local function jump_buffer(player, input, possible, seconds, dt)
  local state = player.state
  if input:pressed("jump") then state.jump_buffer = timer.deadline(seconds, dt) end
  local deadline = state.jump_buffer
  if not (deadline and possible) then return false end
  state.jump_buffer = nil
  return timer.before(deadline)
end

return jump_buffer
