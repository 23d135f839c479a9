-- Timers that count whole ticks. Counting seconds could round to one tick more or less, which visibly changes the
-- height of a jump.
local timer = {}

--- Starts a timer in `state[name]`. `timer.tick` then returns true for that many seconds.
---@param state table
---@param name string
---@param seconds number
---@param dt number
function timer.start(state, name, seconds, dt)
  state[name] = math.floor(seconds / dt + 0.5)
end

--- Counts one tick off the timer. Returns true if it was still running.
---@param state table
---@param name string
---@return boolean
function timer.tick(state, name)
  local left = state[name] or 0
  state[name] = left > 1 and left - 1 or nil
  return left > 0
end

--- The game time at which a span of `seconds`, rounded to whole ticks, will be over. Store it, and test it with
--- `timer.before`. A deadline needs no call on each tick.
---@param seconds number
---@param dt number
---@param from number? The game time to count from. Default: now.
---@return number
function timer.deadline(seconds, dt, from)
  return (from or gait.time()) + (math.floor(seconds / dt + 0.5) + 0.5) * dt
end

--- True if `deadline` is set and has not yet passed.
---@param deadline number?
---@return boolean
function timer.before(deadline)
  return deadline ~= nil and gait.time() < deadline
end

return timer
