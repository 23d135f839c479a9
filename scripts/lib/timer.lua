-- Timers that count whole ticks. One that counted seconds would round to a tick more or less, and a jump
-- held for a tick more is a visibly higher jump.
local timer = {}

--- Starts the timer `state[name]`. It counts as running for that long from the next `timer.tick`.
---@param state table
---@param name string
---@param seconds number
---@param dt number
function timer.start(state, name, seconds, dt)
  state[name] = math.floor(seconds / dt + 0.5)
end

--- Spends one tick of the timer. Returns false once there is none left.
---@param state table
---@param name string
---@return boolean
function timer.tick(state, name)
  local left = state[name] or 0
  state[name] = left > 1 and left - 1 or nil
  return left > 0
end

return timer
