--- A critically damped spring: it follows `target` with no overshoot, and no jolt when the target starts
--- or stops. It is solved exactly, so it moves the same at any frame rate.
---@generic T: number|vec3
---@param state table Keeps `value`, `speed` and `target`. With no `value`, it starts at the target.
---@param target T
---@param rate number In 1/s. It trails a steadily moving target by 2 / `rate` seconds.
---@param dt number
---@return T
local function spring(state, target, rate, dt)
  if not state.value then
    state.value, state.speed = target, target * 0
  elseif dt > 0 then
    local pace = (target - state.target) / dt
    local trail = pace * (2 / rate)
    local gap, closing = state.value - state.target + trail, state.speed - pace
    local push, decay = (closing + gap * rate) * dt, math.exp(-rate * dt)
    state.value, state.speed = target - trail + (gap + push) * decay, pace + (closing - push * rate) * decay
  end
  state.target = target
  return state.value
end

return spring
