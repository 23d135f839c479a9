-- Easing functions, which give the same result at any tick or frame rate.
local ease = {}

--- Eases a number or a vector exponentially toward `target`. A `rate` of 10 closes 63% of the gap in a tenth of a
--- second.
---@generic T: number|vec3
---@param value T
---@param target T
---@param rate number
---@param dt number
---@return T
function ease.toward(value, target, rate, dt)
  return target + (value - target) * math.exp(-rate * dt)
end

--- Clamps `value` between `low` and `high`.
---@param value number
---@param low number
---@param high number
---@return number
function ease.clamp(value, low, high)
  return math.max(low, math.min(high, value))
end

--- Clamps each component of a vector between `-most` and `most`.
---@param vector vec3
---@param most number
---@return vec3
function ease.clamp_axes(vector, most)
  local x, y, z = vector:unpack()
  return vec3(ease.clamp(x, -most, most), ease.clamp(y, -most, most), ease.clamp(z, -most, most))
end

--- Moves `value` toward `target` by at most `most`.
---@param value number
---@param target number
---@param most number
---@return number
function ease.approach(value, target, most)
  return ease.clamp(target, value - most, value + most)
end

--- Wraps an angle to between -180 and 180 degrees.
---@param degrees number
---@return number
function ease.wrap(degrees)
  if degrees >= -180 and degrees <= 180 then return degrees end
  return (degrees + 180) % 360 - 180
end

--- Turns an angle toward `target` the short way round, by at most `most` degrees.
---@param degrees number
---@param target number
---@param most number
---@return number
function ease.turn(degrees, target, most)
  return ease.wrap(degrees + ease.clamp(ease.wrap(target - degrees), -most, most))
end

return ease
