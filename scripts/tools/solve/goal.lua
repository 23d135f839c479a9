-- A value for a figure, and how near counts.
local figures = require("tools.measure.figures")
local scale = require("tools.solve.scale")

---@class gait.Goal
---@field key string
---@field value number
---@field weight number
---@field grain number The least by which the figure can change; 0 if it is continuous.
---@field aim number The fit stops this near.
---@field tolerance number It is met this near.
local Goal = {}
Goal.__index = Goal

local SHARE, KNEE = 0.01, 0.03

---@param key string
---@param dt number
---@return number
function Goal.grain_of(key, dt)
  local figure = figures.by_key[key]
  return figure.precision or figure.unit == "s" and key ~= "time_to_apex" and dt or 0
end

--- A figure's place on the solver's scale.
---@param value number
---@return number
function Goal.place(value)
  return scale.place(value, KNEE)
end

---@param key string
---@param value number
---@param dt number
---@param weight number?
---@return gait.Goal
function Goal.new(key, value, dt, weight)
  local figure, grain = figures.by_key[key], Goal.grain_of(key, dt)
  local unseen = 0.4 * 10 ^ -figure.decimals
  local aim = math.max(grain / 2, math.min(unseen, value * SHARE / 5), value * SHARE / 50, unseen / 10)
  if key == "jump_distance" or key == "max_gap" then aim = math.max(aim, value * SHARE / 2) end
  local tolerance = math.max(value * SHARE, figure.unit == "s" and dt or grain, unseen)
  return setmetatable({
    key = key,
    value = value,
    weight = weight or 1,
    grain = grain,
    aim = aim + 1e-9,
    tolerance = tolerance + 1e-9,
  }, Goal)
end

--- The length on the solver's scale that counts as a miss of 1.
---@return number
function Goal:unit()
  return Goal.place(self.value + math.max(self.value * SHARE, 2 * self.aim)) - Goal.place(self.value)
end

--- In units, and positive if the figure is too great.
---@param found number
---@return number
function Goal:miss(found)
  if math.abs(found - self.value) <= self.aim then return 0 end
  return (Goal.place(found) - Goal.place(self.value)) / self:unit()
end

---@param found number
---@return boolean
function Goal:is_met(found)
  return math.abs(found - self.value) <= self.tolerance
end

return Goal
