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

--- How many ticks have gone by since this was last asked about `name`, the one before not counted. A move
--- is not called while another takes the tick, and its timers stand still; this says for how long.
---@param state table
---@param name string
---@param dt number
---@return integer
function timer.missed(state, name, dt)
  local last, now = state[name], gait.time()
  state[name] = now
  return last and math.max(0, math.floor((now - last) / dt - 0.5)) or 0
end

--- Spends several ticks of the timer at once.
---@param state table
---@param name string
---@param ticks integer
function timer.skip(state, name, ticks)
  local left = state[name]
  if left then state[name] = left > ticks and left - ticks or nil end
end

return timer
