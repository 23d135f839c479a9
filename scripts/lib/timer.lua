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

--- The game time at which something that lasts `seconds` more, in whole ticks, is over. Unlike the timers
--- above, a deadline needs no attention on the ticks between.
---@param seconds number
---@param dt number
---@param from number? The game time to count from. Default: now.
---@return number
function timer.deadline(seconds, dt, from)
  return (from or gait.time()) + (math.floor(seconds / dt + 0.5) + 0.5) * dt
end

--- True if there is a deadline, and it has not yet come.
---@param deadline number?
---@return boolean
function timer.before(deadline)
  return deadline ~= nil and gait.time() < deadline
end

return timer
