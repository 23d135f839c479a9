-- Turns a given set of knobs until the goals are met, or it comes no nearer: Gauss-Newton steps within a trust
-- region, with Broyden's update to the slopes.
local Goal = require("tools.solve.goal")
local forecast = require("tools.solve.forecast")
local slopes = require("tools.solve.slopes")

local fit = {}

local MOST_STEPS, MOST_FAILURES, LONGEST_STEP = 20, 5, 2

---@param tuning gait.Tuning
---@param goals gait.Goal[]
---@return number
function fit.cost(tuning, goals)
  local cost = 0
  for _, goal in ipairs(goals) do
    cost = cost + forecast.cost(goal, goal:miss(tuning:number(goal.key)))
  end
  return tuning.broken and math.huge or cost
end

--- Corrects the slopes by what a step really did. One that is zero stays so. It goes through the knobs by their list,
--- since the order of `pairs` differs from run to run, and would change how the sums round.
---@param known gait.Slopes
---@param knobs gait.Knob[]
---@param goals gait.Goal[]
---@param from gait.Tuning
---@param to gait.Tuning
local function learn(known, knobs, goals, from, to)
  for _, goal in ipairs(goals) do
    local key, expected, length, turns = goal.key, 0, 0, {}
    for _, knob in ipairs(knobs) do
      if known[knob][key] then
        turns[knob] = knob:place(to:value(knob)) - knob:place(from:value(knob))
        expected, length = expected + known[knob][key] * turns[knob], length + turns[knob] ^ 2
      end
    end
    local change = Goal.place(to:number(key)) - Goal.place(from:number(key))
    local is_noise = goal.aim > goal.value / 400 and math.abs(change - expected) < goal:unit()
    if length > 1e-12 and from:figure(key) and to:figure(key) and not is_noise then
      -- Where nothing moved, the slope is only made gentler, so that the next step goes further.
      local surprise = change == 0 and -expected / 2 or change - expected
      for knob, turn in pairs(turns) do
        known[knob][key] = known[knob][key] + surprise * turn / length
      end
    end
  end
end

--- A copy of the slopes of these knobs. With a tuning, they are measured again there.
---@param known gait.Slopes
---@param knobs gait.Knob[]
---@param goals gait.Goal[]
---@param tuning gait.Tuning?
---@return gait.Slopes
local function own_slopes(known, knobs, goals, tuning)
  local own = {}
  for _, knob in ipairs(knobs) do
    local keys = {}
    for _, goal in ipairs(goals) do
      if known[knob][goal.key] then table.insert(keys, goal.key) end
    end
    own[knob] = tuning and slopes.of_knob(tuning, knob, keys, 0.6) or {}
    for _, key in ipairs(keys) do
      own[knob][key] = own[knob][key] or known[knob][key]
    end
  end
  return own
end

--- The best tuning that it finds, which may be the one that it starts from.
---@param tuning gait.Tuning
---@param known gait.Slopes
---@param knobs gait.Knob[]
---@param goals gait.Goal[]
---@return gait.Tuning
function fit.turn(tuning, known, knobs, goals)
  local own, cost = own_slopes(known, knobs, goals), fit.cost(tuning, goals)
  local best, furthest, failures = tuning, LONGEST_STEP, 0
  for _ = 1, MOST_STEPS do
    if cost == 0 or failures == MOST_FAILURES or tuning:is_spent() then break end
    local plan, changes, longest = forecast.best(tuning, own, knobs, goals, furthest), {}, 0
    for i, knob in ipairs(knobs) do
      changes[knob] = knob:moved(tuning:value(knob), plan.turns[i])
      if changes[knob] ~= tuning:value(knob) then longest = math.max(longest, math.abs(plan.turns[i])) end
    end
    if longest == 0 or plan.cost > 0.999 * cost then break end

    local trial = tuning:with(changes)
    local trial_cost = fit.cost(trial, goals)
    learn(own, knobs, goals, tuning, trial)
    if trial_cost < cost then
      best, furthest = trial, math.min(LONGEST_STEP, math.max(furthest, 2 * longest))
    else
      failures = failures + 1
    end
    -- An equal cost is a plateau to cross.
    if trial_cost <= cost then
      tuning, cost = trial, trial_cost
    else
      furthest = longest / 2
      if failures == 2 and #knobs > 1 then own = own_slopes(known, knobs, goals, tuning) end
    end
  end
  return best
end

--- The values end up in a script, so each gets as few digits as will do.
---@param tuning gait.Tuning
---@param knobs gait.Knob[]
---@param goals gait.Goal[]
---@return gait.Tuning
function fit.round(tuning, knobs, goals)
  local allowed = {}
  for i, goal in ipairs(goals) do
    local off = math.abs(tuning:number(goal.key) - goal.value)
    local slack = off > goal.tolerance and goal.tolerance / 4 or math.min(goal.aim, goal.tolerance - off) / 2
    allowed[i] = math.max(goal.aim, off + slack)
  end
  local function will_do(trial)
    for i, goal in ipairs(goals) do
      if math.abs(trial:number(goal.key) - goal.value) > allowed[i] or trial.broken then return false end
    end
    return true
  end

  for _, knob in ipairs(knobs) do
    local value = tuning.values[knob]
    local is_tiny = value and math.abs(value) < math.abs(knob.start) / 10
    for digits = is_tiny and 1 or 2, value and 5 or 0 do
      local short = digits == 1 and knob:tidy(0) or knob:tidy(value, digits)
      if short == value then break end
      local trial = tuning:with { [knob] = short }
      if will_do(trial) then
        tuning = trial
        break
      end
    end
  end
  return tuning
end

return fit
