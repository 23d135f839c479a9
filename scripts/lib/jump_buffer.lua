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
  timer.skip(state, "jump_buffer", timer.missed(state, "jump_buffer_asked", dt))
  local wanted = timer.tick(state, "jump_buffer")
  if input:pressed("jump") then
    wanted = true
    timer.start(state, "jump_buffer", seconds, dt)
  end
  if possible then state.jump_buffer = nil end
  return wanted and possible
end

return jump_buffer
