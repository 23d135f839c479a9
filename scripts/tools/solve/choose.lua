-- Chooses which knobs to turn: the fewest that meet the wants, and then any that put another figure back.
local fit = require("tools.solve.fit")
local forecast = require("tools.solve.forecast")
local list = require("tools.list")
local slopes = require("tools.solve.slopes")

local choose = {}

---@class gait.Problem
---@field knobs gait.Knob[]
---@field wants gait.Goal[]
---@field holds gait.Goal[] Figures to keep as they are, even if that takes another knob. The most important first.
---@field others gait.Goal[] Figures to move as little as may be.
---@field slopes gait.Slopes The latest that are known.

local BEAM, TRIES, MOST_COMBINED, MOST_ROUNDS, FAR = 24, 3, 4, 4, 6
local WORTH_A_KNOB = 0.4 -- the cost of a miss of 1

---@param knobs gait.Knob[]
---@param index integer
---@return gait.Knob[]
local function without(knobs, index)
  local rest = list.joined(knobs, {})
  table.remove(rest, index)
  return rest
end

---@param goals gait.Goal[]
---@return string[]
local function keys_of(goals)
  local keys = {}
  for i, goal in ipairs(goals) do
    keys[i] = goal.key
  end
  return keys
end

---@param problem gait.Problem
---@param tuning gait.Tuning
---@return gait.Knob[]
local function turned(problem, tuning)
  local knobs = {}
  for _, knob in ipairs(problem.knobs) do
    if tuning.values[knob] then table.insert(knobs, knob) end
  end
  return knobs
end

--- How much a forecast moves these figures. No one of them counts for more than 1.
---@param problem gait.Problem
---@param plan gait.Forecast
---@param goals gait.Goal[]
---@return number
local function disturbance(problem, plan, goals)
  local sum = 0
  for _, goal in ipairs(goals) do
    local shift = math.abs(forecast.shift(plan, problem.slopes, goal))
    sum = sum + shift / (2 + shift)
  end
  return sum
end

--- Orders forecasts: by what they miss, then by the other figures that they move, then by how far they turn.
---@param problem gait.Problem
---@param plans gait.Forecast[]
local function rank(problem, plans)
  local scores = {}
  for index, plan in ipairs(plans) do
    local score = 10 * math.max(0, plan.cost - WORTH_A_KNOB) + index * 1e-9
    score = score
      + disturbance(problem, plan, problem.holds)
      + 0.2 * disturbance(problem, plan, problem.others)
    for _, turn in ipairs(plan.turns) do
      score = score + 0.02 * math.abs(turn)
    end
    scores[plan] = score
  end
  table.sort(plans, function(a, b)
    return scores[a] < scores[b]
  end)
end

--- Each set with one more knob, once, with the most promising first.
---@param problem gait.Problem
---@param tuning gait.Tuning
---@param sets { knobs: gait.Knob[] }[]
---@param goals gait.Goal[]
---@return gait.Forecast[]
local function grown(problem, tuning, sets, goals)
  local plans, seen = {}, {}
  for _, set in ipairs(sets) do
    for _, added in ipairs(slopes.movers(problem.slopes, problem.knobs, goals)) do
      local knobs, names, is_new = list.joined(set.knobs, { added }), {}, true
      for i, knob in ipairs(knobs) do
        names[i], is_new = knob.param.name, is_new and (knob ~= added or i == #knobs)
      end
      table.sort(names)
      if is_new and not seen[table.concat(names, " ")] then
        seen[table.concat(names, " ")] = true
        table.insert(plans, forecast.best(tuning, problem.slopes, knobs, goals))
      end
    end
  end
  rank(problem, plans)
  return list.slice(plans, 1, BEAM)
end

--- 0 if every hold is kept. Losing one costs more than losing all that come after it.
---@param problem gait.Problem
---@param tuning gait.Tuning
---@return number
local function loss(problem, tuning)
  local sum = 0
  for i, hold in ipairs(problem.holds) do
    if not hold:is_met(tuning:number(hold.key)) then sum = sum + 2 ^ -i end
  end
  return sum
end

--- Tries the likeliest single knobs, then pairs, and so on. Gives the tunings of the first size that meet the
--- wants, with the least loss first, or else the nearest.
---@param problem gait.Problem
---@param start gait.Tuning
---@return gait.Tuning[]
local function fewest(problem, start)
  local wants, sets = problem.wants, { { knobs = {} } }
  local nearest, hopeless = start, 3 * #wants + fit.cost(start, wants) / 6
  for size = 1, #wants <= MOST_COMBINED and #wants or 0 do
    sets = grown(problem, start, sets, wants)
    local found = {}
    for i = 1, math.min(TRIES, #sets) do
      if sets[i].cost > hopeless and (i > 1 or size < #wants) then break end
      local tuning = fit.turn(start, problem.slopes, sets[i].knobs, wants)
      local lost = #tuning:unmet(wants) == 0 and loss(problem, tuning)
      if lost == 0 then return { tuning } end
      if lost then
        table.insert(found, found[1] and lost < loss(problem, found[1]) and 1 or #found + 1, tuning)
      end
      if fit.cost(tuning, wants) < fit.cost(nearest, wants) - WORTH_A_KNOB then nearest = tuning end
    end
    if #found > 0 then return found end
  end
  return { nearest }
end

--- Starts from every knob that helps, and leaves out one after another while the forecast hardly suffers.
---@param problem gait.Problem
---@param tuning gait.Tuning
---@return gait.Forecast
local function needed(problem, tuning)
  local function best_of(knobs)
    return forecast.best(tuning, problem.slopes, knobs, problem.wants)
  end
  local plan = best_of(slopes.movers(problem.slopes, problem.knobs, problem.wants))
  local limit = plan.cost + WORTH_A_KNOB / 2
  while true do
    local plans = {}
    for i, knob in ipairs(plan.knobs) do
      local smaller = not tuning.values[knob] and best_of(without(plan.knobs, i))
      if smaller and smaller.cost <= math.max(limit, plan.cost + WORTH_A_KNOB / 2) then
        table.insert(plans, smaller)
      end
    end
    if #plans == 0 then return plan end
    rank(problem, plans)
    plan = plans[1]
  end
end

---@param trial gait.Tuning
---@param tuning gait.Tuning
---@param wants gait.Goal[]
---@return boolean
local function is_nearer(trial, tuning, wants)
  return #trial:unmet(wants) == 0 or fit.cost(trial, wants) < fit.cost(tuning, wants) - WORTH_A_KNOB
end

--- Brings in whatever knobs help from here, for as long as that gets nearer.
---@param problem gait.Problem
---@param tuning gait.Tuning
---@param surveyed gait.Tuning Where the slopes are from.
---@return gait.Tuning
local function widen(problem, tuning, surveyed)
  local wants, reach = problem.wants, 1
  for _ = 1, MOST_ROUNDS do
    local unmet = tuning:unmet(wants)
    if #unmet == 0 then break end
    if tuning ~= surveyed or reach > 1 then
      local keys = keys_of(reach > 1 and unmet or wants)
      for knob, found in pairs(slopes.survey(tuning, problem.knobs, keys, reach)) do
        for _, key in ipairs(keys) do
          local known = problem.slopes[knob][key]
          problem.slopes[knob][key] = reach > 1 and known
            or found[key]
            or tuning.values[knob] and known
            or nil
        end
      end
      surveyed = tuning
    end
    local trial = fit.turn(tuning, problem.slopes, needed(problem, tuning).knobs, wants)
    -- The slopes are wrong at a kink, such as a cap, so a knob that seemed idle may be the one to turn.
    if not is_nearer(trial, tuning, wants) then
      trial = fit.turn(tuning, problem.slopes, slopes.movers(problem.slopes, problem.knobs, wants), wants)
    end
    if is_nearer(trial, tuning, wants) then
      tuning, reach = trial, 1
    elseif reach > 1 then
      break
    else
      reach = FAR
    end
  end
  return tuning
end

--- Puts back each knob that the others can do without.
---@param problem gait.Problem
---@param tuning gait.Tuning
---@return gait.Tuning
local function prune(problem, tuning)
  local wants = problem.wants
  for _, knob in ipairs(turned(problem, tuning)) do
    local trial, limit = tuning:with { [knob] = knob.start }, fit.cost(tuning, wants) + WORTH_A_KNOB
    local rest = turned(problem, trial)
    local is_slight = math.abs(knob:place(tuning:value(knob)) - knob:place(knob.start)) < 0.05
    if is_slight or forecast.best(trial, problem.slopes, rest, wants).cost <= limit then
      trial = fit.turn(trial, problem.slopes, rest, wants)
      if fit.cost(trial, wants) <= limit and #trial:unmet(wants) <= #tuning:unmet(wants) then
        tuning = trial
      end
    end
  end
  return tuning
end

--- The wants, and the holds that a tuning keeps.
---@param problem gait.Problem
---@param tuning gait.Tuning
---@param count integer? Only among so many of the first holds.
---@return gait.Goal[]
local function kept(problem, tuning, count)
  local goals = list.joined(problem.wants, {})
  for i = 1, count or #problem.holds do
    local hold = problem.holds[i]
    if hold:is_met(tuning:number(hold.key)) then table.insert(goals, hold) end
  end
  return goals
end

--- Meets the goals with one more knob, or gives nil.
---@param problem gait.Problem
---@param tuning gait.Tuning
---@param goals gait.Goal[]
---@return gait.Tuning?
local function with_one_more(problem, tuning, goals)
  local plans = grown(problem, tuning, { { knobs = turned(problem, tuning) } }, goals)
  for i = 1, math.min(2, #plans) do
    if plans[i].cost > fit.cost(tuning, goals) / 2 then break end
    local trial = fit.turn(tuning, problem.slopes, plans[i].knobs, goals)
    if #trial:unmet(goals) == 0 then return trial end
  end
end

--- Puts back each figure that should have stayed, if need be at the cost of lesser ones.
---@param problem gait.Problem
---@param tuning gait.Tuning
---@return gait.Tuning
local function restore(problem, tuning)
  for i, hold in ipairs(problem.holds) do
    if not hold:is_met(tuning:number(hold.key)) then
      local all, foremost =
        list.joined(kept(problem, tuning), { hold }), list.joined(kept(problem, tuning, i), { hold })
      tuning = with_one_more(problem, tuning, all)
        or #foremost < #all and with_one_more(problem, tuning, foremost)
        or tuning
    end
  end
  return tuning
end

--- Leaves the latest slopes in the problem.
---@param problem gait.Problem
---@param start gait.Tuning
---@return gait.Tuning
function choose.tuning(problem, start)
  local wants = problem.wants
  if fit.cost(start, wants) == 0 then return start end
  problem.slopes = slopes.survey(start, problem.knobs, keys_of(wants))
  local others = list.joined(problem.holds, problem.others)
  local function add_slopes(knobs, keys)
    slopes.merge(problem.slopes, slopes.survey(start, knobs, keys))
  end
  add_slopes(slopes.movers(problem.slopes, problem.knobs, wants), keys_of(others))

  local found = fewest(problem, start)
  if #found[1]:unmet(wants) > 0 then found[1] = prune(problem, widen(problem, found[1], start)) end
  local tuning = found[1]
  if #tuning:unmet(wants) == 0 and loss(problem, tuning) > 0 then
    add_slopes(problem.knobs, keys_of(problem.holds))
    for _, other in ipairs(found) do
      other = restore(problem, other)
      if loss(problem, other) < loss(problem, tuning) then tuning = other end
      if loss(problem, tuning) == 0 then break end
    end
  end
  return fit.round(tuning, problem.knobs, kept(problem, tuning))
end

--- Goes on from a solution to meet more wants, if one more fit meets them all.
---@param problem gait.Problem With the added wants.
---@param tuning gait.Tuning
---@return gait.Tuning
function choose.further(problem, tuning)
  local unmet = tuning:unmet(problem.wants)
  slopes.merge(problem.slopes, slopes.survey(tuning, problem.knobs, keys_of(unmet)))
  local trial = fit.turn(tuning, problem.slopes, needed(problem, tuning).knobs, problem.wants)
  return #trial:unmet(problem.wants) == 0 and fit.round(trial, problem.knobs, problem.wants) or tuning
end

--- Meets the wants of at least this weight, if the ones that are out of reach have pulled them off.
---@param problem gait.Problem
---@param tuning gait.Tuning
---@param weight number
---@return gait.Tuning
function choose.insist(problem, tuning, weight)
  local firm, met = {}, {}
  for _, want in ipairs(problem.wants) do
    if want.weight >= weight then
      table.insert(firm, want)
    elseif want:is_met(tuning:number(want.key)) then
      table.insert(met, want)
    end
  end
  for _, goals in ipairs(#tuning:unmet(firm) > 0 and { list.joined(firm, met), firm } or {}) do
    local trial =
      fit.turn(tuning, problem.slopes, slopes.movers(problem.slopes, turned(problem, tuning), firm), goals)
    if #trial:unmet(firm) == 0 then return fit.round(trial, problem.knobs, problem.wants) end
  end
  return tuning
end

return choose
