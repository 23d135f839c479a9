-- Changes plans at random, by the same numbers in every run.
local Plan = require("tools.measure.reach.plan")

---@class gait.Mutator
---@field state integer Of a Lehmer generator.
---@field actions string[] That a press may have.
---@field dt number
---@field is_side_on boolean
local Mutator = {}
Mutator.__index = Mutator

---@param actions string[]
---@param dt number
---@param is_side_on boolean
---@return gait.Mutator
function Mutator.new(actions, dt, is_side_on)
  return setmetatable({ state = 1, actions = actions, dt = dt, is_side_on = is_side_on }, Mutator)
end

--- From 0 up to 1.
---@return number
function Mutator:random()
  self.state = self.state * 48271 % 2147483647
  return self.state / 2147483647
end

---@generic T
---@param list T[]
---@return T
function Mutator:pick(list)
  return list[1 + math.floor(self:random() * #list)]
end

--- Of either sign, with small sizes as likely as large ones.
---@param least number
---@param most number
---@return number
function Mutator:nudge(least, most)
  return least * (most / least) ^ self:random() * (self:random() < 0.5 and -1 or 1)
end

---@param most_seconds number
---@return integer
function Mutator:nudge_ticks(most_seconds)
  return math.floor(self:nudge(1, math.max(1.5, most_seconds / self.dt)) + 0.5)
end

---@return integer
function Mutator:hold()
  return self:pick { 1, math.abs(self:nudge_ticks(1)), Plan.FOREVER }
end

---@alias gait.Mutation fun(made: gait.Plan, mutator: gait.Mutator, press: gait.Press, index: integer): gait.Plan?

--- Each with how often it is picked. They change a copy, or return another plan.
---@type { [1]: number, [2]: gait.Mutation }[]
local OF_A_PRESS = {
  {
    9,
    function(made, mutator, _, index)
      return Plan.shifted(made, index, mutator:nudge_ticks(0.5), mutator:random() < 0.5)
    end,
  },
  {
    2,
    function(_, mutator, press)
      press.hold = mutator:hold()
    end,
  },
  {
    2,
    function(_, mutator, press)
      press.hold = math.max(1, math.min(press.hold, math.floor(1 / mutator.dt)) + mutator:nudge_ticks(0.5))
    end,
  },
  {
    1,
    function(_, mutator, press)
      press.every = math.max(2, (press.every or math.floor(0.4 / mutator.dt)) + mutator:nudge_ticks(0.3))
    end,
  },
  {
    1.5,
    function(made, _, _, index)
      table.remove(made.presses, index)
    end,
  },
  {
    1,
    function(_, mutator, press)
      press.action = mutator:pick(mutator.actions)
    end,
  },
  {
    3,
    function(made, mutator, press)
      local action = mutator:random() < 0.4 and press.action or mutator:pick(mutator.actions)
      return Plan.adding(
        made,
        { action = action, at = press.at + mutator:nudge_ticks(1.5), hold = mutator:hold() }
      )
    end,
  },
}

---@type { [1]: number, [2]: gait.Mutation }[]
local OF_THE_WHOLE = {
  {
    8,
    function(made, mutator)
      made.offset = made.offset + mutator:nudge(0.01, 2)
    end,
  },
  {
    2,
    function(made, mutator)
      local at = math.floor((2 * mutator:random() - 0.5) / mutator.dt)
      return Plan.adding(made, { action = mutator:pick(mutator.actions), at = at, hold = mutator:hold() })
    end,
  },
  {
    1,
    function(made, mutator)
      made.pitch = math.max(-89, math.min(89, (tonumber(made.pitch) or 0) + math.floor(mutator:nudge(2, 90))))
    end,
  },
  {
    1,
    function(made, mutator)
      made.climb, made.is_eager = mutator:pick(mutator.actions), mutator:random() < 0.7
    end,
  },
  {
    0.5,
    function(made)
      made.run = not made.run
    end,
  },
  {
    1,
    function(made, mutator)
      made.hops, made.taps = math.floor(mutator:random() * (Plan.MOST_HOPS + 1)), mutator:random() < 0.5
    end,
  },
  {
    2,
    function(made, mutator)
      if mutator.is_side_on then return end
      if not made.strafe or mutator:random() < 0.2 then
        made.keys = mutator:pick { "forward", "side", "diagonal" }
      end
      made.strafe = made.strafe and made.strafe + mutator:nudge(0.003, 0.3)
      made.sway = math.max(2, math.min(40, made.sway + mutator:nudge(1, 10)))
    end,
  },
}

---@param mutations { [1]: number, [2]: gait.Mutation }[]
---@return gait.Mutation
function Mutator:pick_weighted(mutations)
  local total = 0
  for _, mutation in ipairs(mutations) do
    total = total + mutation[1]
  end
  local left = self:random() * total
  for _, mutation in ipairs(mutations) do
    left = left - mutation[1]
    if left < 0 then return mutation[2] end
  end
  return mutations[1][2]
end

--- A plan that differs in one way, or now and then in several.
---@param original gait.Plan
---@return gait.Plan
function Mutator:mutated(original)
  local made = Plan.with(original)
  repeat
    local index = 1 + math.floor(self:random() * #made.presses)
    local press = made.presses[index]
    local mutation = self:pick_weighted(press and self:random() < 0.65 and OF_A_PRESS or OF_THE_WHOLE)
    made = mutation(made, self, press, index) or made
  until self:random() < 0.7
  return #made.presses <= math.max(Plan.MOST_PRESSES, #original.presses) and made or original
end

return Mutator
