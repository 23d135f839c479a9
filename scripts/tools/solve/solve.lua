-- Finds parameter values that give the figures asked for. It learns what each parameter does by playing.
--
-- It is a nonlinear least-squares fit. A knob is a variable (knob.lua), a goal is a residual (goal.lua), and a tuning is
-- a point that has been played (tuning.lua). The slopes are the Jacobian, by finite differences (slopes.lua). A forecast
-- solves the linear model for one step (forecast.lua), fit.lua iterates those steps, and choose.lua picks the variables.
local Goal = require("tools.solve.goal")
local Knob = require("tools.solve.knob")
local Tuning = require("tools.solve.tuning")
local choose = require("tools.solve.choose")
local feel = require("tools.measure.feel")
local figures = require("tools.measure.figures")

local solve = {}

--- The figures that a designer sets one by one, with the rank of each when not all can be held. The rest come
--- of them.
local BASIC = {
  top_speed = 1,
  jump_height = 2,
  run_speed = 3,
  crouch_speed = 4,
  time_to_apex = 5,
  time_to_top_speed = 6,
  stopping_distance = 7,
  coyote_window = 8,
  buffer_window = 9,
}

--- The basic figures that may go along with a want, as a higher jump takes longer. The others are held.
local GOES_ALONG = {
  top_speed = { "time_to_top_speed", "stopping_distance" },
  turn_around_time = { "time_to_top_speed", "stopping_distance" },
  jump_height = { "time_to_apex" },
  air_time = { "time_to_apex" },
  jump_distance = { "time_to_apex" },
  max_gap = { "time_to_apex" },
  max_ledge = { "jump_height", "time_to_apex" },
}

--- When a whole style is fitted and not all can be met, the weightier figures are.
local WANT_WEIGHT, LEAD_WEIGHT, BASIC_WEIGHT = 300, 30, 8
local WEIGHTS =
  { top_speed = LEAD_WEIGHT, jump_height = LEAD_WEIGHT, air_time = LEAD_WEIGHT, jump_distance = 3 }

---@class gait.Request
---@field style string
---@field params table<string, any> Its tuning to start from.
---@field wants { key: string, value: number }[]
---@field like { style: string, params: table<string, any> }?
---@field vary table<string, boolean>? The only parameters that may change.

---@class gait.Change
---@field param gait.ParamInfo With the value that it had.
---@field value gait.Value

---@class gait.Miss
---@field key string
---@field limits { param: gait.ParamInfo, side: "min"|"max", value: number }[] The ranges that stopped it.
---@field movable boolean Whether any parameter was seen to move it.

---@class gait.Solution
---@field met boolean
---@field wants_met boolean The same, without the figures of `like`.
---@field changes gait.Change[]
---@field misses gait.Miss[]
---@field differs table<string, boolean> The obstacles of `like` that were not matched, which are no misses.
---@field wanted table<string, number>
---@field before gait.Feel
---@field after gait.Feel

---@param params table<string, any>
---@param changes gait.Change[]
---@return table<string, any>
local function changed(params, changes)
  local all = {}
  for name, value in pairs(params) do
    all[name] = value
  end
  for _, change in ipairs(changes) do
    all[change.param.name] = change.value
  end
  return all
end

--- An obstacle's size depends on the character's, which is seldom a parameter, so a style can be like another without
--- matching it. These also take the longest to measure.
---@param key string
---@return boolean
local function is_obstacle(key)
  return figures.by_key[key].precision ~= nil
end

--- True for a figure of the style that it is to be like.
---@param request gait.Request
---@param goal gait.Goal
---@return boolean
local function is_borrowed(request, goal)
  return request.like ~= nil and goal.weight < WANT_WEIGHT
end

--- A distance that grows by whole ticks is also met within one tick's travel.
---@param goal gait.Goal
---@param found gait.Feel
---@return boolean
local function is_met(goal, found)
  local value = found[goal.key] or figures.by_key[goal.key].is_other_speed and found.top_speed or 0
  local by_ticks = goal.key == "jump_distance" or goal.key == "max_gap"
  return goal:is_met(value)
    or by_ticks and value > 0 and math.abs(value - goal.value) <= found.top_speed / found.rate
end

---@param request gait.Request
---@param dt number
---@return gait.Goal[]
local function goals_of(request, dt)
  local asked, goals = {}, {}
  for _, want in ipairs(request.wants) do
    asked[want.key] = want.value
  end
  local like = request.like and feel.at_rate(request.like.style, request.like.params) or {}
  for _, figure in ipairs(figures) do
    local key = figure.key
    if asked[key] then
      table.insert(goals, Goal.new(key, asked[key], dt, request.like and WANT_WEIGHT))
    elseif like[key] then
      table.insert(goals, Goal.new(key, like[key], dt, WEIGHTS[key] or BASIC[key] and BASIC_WEIGHT or 1))
    end
  end
  return goals
end

---@param request gait.Request
---@param start gait.Tuning
---@param wants gait.Goal[]
---@param before gait.Feel
---@return gait.Problem
local function pose(request, start, wants, before)
  local problem = { knobs = {}, wants = wants, holds = {}, others = {}, slopes = {} }
  for _, param in ipairs(start.shared.track.game:describe_params()) do
    local knob = (not request.vary or request.vary[param.name]) and Knob.new(param)
    if knob then table.insert(problem.knobs, knob) end
  end

  local is_wanted, is_free = {}, {}
  for _, want in ipairs(wants) do
    is_wanted[want.key] = true
    for _, key in ipairs(GOES_ALONG[want.key] or {}) do
      is_free[key] = true
    end
  end
  for _, figure in ipairs(figures) do
    local key = figure.key
    if before[key] and not is_wanted[key] and not is_obstacle(key) then
      local list = BASIC[key] and not is_free[key] and problem.holds or problem.others
      table.insert(list, Goal.new(key, before[key], 1 / before.rate))
    end
  end
  table.sort(problem.holds, function(a, b)
    return BASIC[a.key] < BASIC[b.key]
  end)
  return problem
end

---@param problem gait.Problem
---@param tuning gait.Tuning
---@param goal gait.Goal
---@return gait.Miss
local function explain(problem, tuning, goal)
  local miss = { key = goal.key, limits = {}, movable = false }
  for _, knob in ipairs(problem.knobs) do
    local slope = problem.slopes[knob] and problem.slopes[knob][goal.key]
    if slope then
      local side = slope * (goal.value - tuning:number(goal.key)) > 0 and "max" or "min"
      miss.movable = true
      if tuning:value(knob) == knob[side] then
        table.insert(miss.limits, { param = knob.param, side = side, value = knob[side] })
      end
    end
  end
  return miss
end

--- A gap and a ledge come of all the rest, so a whole style is fitted without them first. A pace that the style
--- lacks would only pull at its top speed.
---@param request gait.Request
---@param problem gait.Problem
---@param start gait.Tuning
---@return gait.Tuning
local function fit_all(request, problem, start)
  local all, first = problem.wants, {}
  for _, goal in ipairs(all) do
    local key = goal.key
    local lacks = figures.by_key[key].is_other_speed and not start:figure(key)
    if not (is_borrowed(request, goal) and (lacks or key == "max_gap" or key == "max_ledge")) then
      table.insert(first, goal)
    end
  end
  problem.wants = first
  local tuning = choose.tuning(problem, start)
  for _, weight in ipairs(request.like and { LEAD_WEIGHT, WANT_WEIGHT } or {}) do
    tuning = choose.insist(problem, tuning, weight)
  end
  problem.wants = all
  local goes_on = #first < #all and #tuning:unmet(first) == 0 and #tuning:unmet(all) > 0
  return goes_on and choose.further(problem, tuning) or tuning
end

---@param request gait.Request
---@param wants gait.Goal[]
---@param before gait.Feel
---@param switch gait.Change? Made before any knob is turned.
---@return gait.Solution
local function attempt(request, wants, before, switch)
  local changes = { switch }
  local start = Tuning.start(request.style, changed(request.params, changes))
  local problem = pose(request, start, wants, before)
  local tuning = fit_all(request, problem, start)
  for _, knob in ipairs(problem.knobs) do
    local value = tuning.values[knob]
    if value then table.insert(changes, { param = knob.param, value = knob:setting(value) }) end
  end

  -- From a fresh game, so the figures are those that `gait measure` will give.
  local after = #changes > 0 and feel.at_rate(request.style, changed(request.params, changes)) or before
  local solution = {
    wants_met = true,
    changes = changes,
    misses = {},
    differs = {},
    wanted = {},
    before = before,
    after = after,
  }
  for _, goal in ipairs(wants) do
    solution.wanted[goal.key] = goal.value
    if not is_met(goal, after) and is_borrowed(request, goal) and is_obstacle(goal.key) then
      solution.differs[goal.key] = true
    elseif not is_met(goal, after) then
      table.insert(solution.misses, explain(problem, tuning, goal))
      solution.wants_met = solution.wants_met and is_borrowed(request, goal)
    end
  end
  solution.met = #solution.misses == 0
  start.shared.track.game:close()
  return solution
end

--- A switch changes what kind of style it is, so only those named in `vary` are tried.
---@param request gait.Request
---@return gait.Change[]
local function switches(request)
  local game = gait.game { style = request.style, level = "flat", params = request.params }
  local found = {}
  for _, param in ipairs(game:describe_params()) do
    local values = param.choices or param.kind == "boolean" and { true, false } or {}
    for _, value in ipairs(request.vary[param.name] and values or {}) do
      if value ~= param.value then table.insert(found, { param = param, value = value }) end
    end
  end
  game:close()
  return found
end

---@param request gait.Request
---@return string?
local function fault_in(request)
  local keys = {}
  for i, figure in ipairs(figures) do
    keys[i] = figure.key
  end
  for _, want in ipairs(request.wants) do
    if not figures.by_key[want.key] then
      return ("`%s` is no figure that can be asked for; they are %s"):format(
        want.key,
        table.concat(keys, ", ")
      )
    end
    if not (want.value >= 0 and want.value <= 1e9) then
      return ("`%s` takes a number from 0 to 1e9, not %g"):format(want.key, want.value)
    end
  end
end

--- Nil and a message for a request that makes no sense.
---@param request gait.Request
---@return gait.Solution?, string?
function solve.solve(request)
  local fault = fault_in(request)
  if fault then return nil, fault end
  local before = feel.at_rate(request.style, request.params)
  local wants = goals_of(request, 1 / before.rate)
  local solution = attempt(request, wants, before)
  for _, switch in ipairs(not solution.met and request.vary and switches(request) or {}) do
    local ran, other = pcall(attempt, request, wants, before, switch)
    if ran and #other.misses < #solution.misses then solution = other end
    if solution.met then break end
  end
  return solution
end

return solve
