-- Finds how far plans really get, by moving the block until they no longer land on it.
local Plan = require("tools.measure.reach.plan")

local limit = {}

--- A plan, and the most that it has been seen to land on.
---@class gait.Record
---@field plan gait.Plan
---@field metres number

--- A row of targets that get harder: a widening gap, or a rising ledge.
---@alias gait.Targets fun(metres: number): gait.Target

local FURTHEST = 1500

--- The greatest multiple of `grain` above `least` that it finds to work, or nil.
---@param works fun(metres: number): boolean
---@param least number
---@param guess number
---@param grain number
---@return number?
local function furthest(works, least, guess, grain)
  local function passes(count)
    return works(count * grain)
  end
  local first, low, high = math.floor(least / grain + 1e-6) + 1, nil, nil
  -- A near block can be in the way of a plan that reaches a far one, so the guess comes first.
  for _, count in ipairs { math.floor(guess / grain), math.floor(0.9 * guess / grain), first } do
    if not low and count >= first and count < (high or math.huge) then
      if passes(count) then
        low = count
      else
        high = count
      end
    end
  end
  if not low then return nil end
  local stride = math.max(4, math.floor(low / 50))
  while not high and low * grain < FURTHEST do
    if passes(low + stride) then
      low, stride = low + stride, 3 * stride
    else
      high = low + stride
    end
  end
  while high and high - low > math.max(1, math.floor(low * grain / 25)) do
    local middle = math.floor((low + high) / 2)
    if passes(middle) then
      low = middle
    else
      high = middle
    end
  end
  return low * grain
end

--- The better of `record` and what this plan does.
---@param course gait.Course
---@param targets gait.Targets
---@param record gait.Record?
---@param plan gait.Plan
---@param guess number
---@param grain number? Default: a centimetre.
---@return gait.Record?
function limit.of_plan(course, targets, record, plan, guess, grain)
  local metres = furthest(function(tried)
    return course:try(plan, targets(tried)) ~= nil
  end, record and record.metres or 0, guess, grain or 0.01)
  return metres and { plan = plan, metres = metres } or record
end

--- The plan as played by someone whose take-off, or any one press, is `margin` seconds early or late.
---@param course gait.Course
---@param plan gait.Plan Its take-off is the late one.
---@param margin number
---@return gait.Plan[]
local function mistimed(course, plan, margin)
  local slip, ticks = margin * course.pace.speed, math.ceil(margin / course.dt - 1e-6)
  plan = Plan.with(plan, { is_eager = false })
  local meant = Plan.with(plan, { offset = plan.offset + slip })
  local plans = { Plan.with(plan, { offset = plan.offset + 2 * slip }), plan, meant }
  for i, press in ipairs(#plan.presses > 1 and plan.presses or {}) do
    -- Someone who is late in the air is late with all that follows.
    table.insert(plans, Plan.shifted(meant, i, -ticks, press.at > 0))
    table.insert(plans, Plan.shifted(meant, i, ticks, press.at > 0))
  end
  return plans
end

--- The same as `of_plan`, for landing however it is mistimed within the margin.
---@param course gait.Course
---@param targets gait.Targets
---@param record gait.Record?
---@param plan gait.Plan
---@param guess number
---@param margin number
---@return gait.Record?
function limit.with_margin(course, targets, record, plan, guess, margin)
  local plans = mistimed(course, plan, margin)
  local metres = furthest(function(tried)
    for i, variant in ipairs(plans) do
      if not course:try(variant, targets(tried)) then
        table.insert(plans, 1, table.remove(plans, i)) -- the likeliest to fail next time too
        return false
      end
    end
    return true
  end, record and record.metres or 0, guess, 0.05)
  return metres and { plan = plan, metres = metres } or record
end

--- How near an attempt came to the block's top edge, or to hanging `below` it.
---@param attempt gait.Attempt?
---@param target gait.Target
---@param below number
---@return number
local function shortfall(attempt, target, below)
  local least = math.huge
  if not attempt then return least end
  for i, distance in ipairs(attempt.distances) do
    local across, up =
      math.max(0, target.gap - distance), math.max(0, target.height - below - attempt.heights[i])
    least = math.min(least, across * across + up * up)
  end
  return least
end

--- Improves a record on the real block, where hanging, kicking and hooking count: it changes the plan at
--- random, and keeps what comes nearer to a target just out of reach.
---@param course gait.Course
---@param targets gait.Targets
---@param record gait.Record
---@param mutator gait.Mutator
---@param count integer It stops after this many plans that gain nothing.
---@param seconds number The most play to spend.
---@return gait.Record
function limit.refine(course, targets, record, mutator, count, seconds)
  local last_tick, current, target, least = course:deadline(seconds), record.plan, nil, nil
  local tries_left = count
  while tries_left > 0 and course.ticks < last_tick do
    tries_left = tries_left - 1
    if not target then
      target = targets(record.metres + 0.01 + 0.002 * record.metres)
      least = shortfall(select(2, course:try(current, target)), target, course.catch)
    end
    local changed = mutator:mutated(mutator:random() < 0.7 and current or record.plan)
    local landed, attempt = course:try(changed, target)
    local short = shortfall(attempt, target, course.catch)
    if landed then
      record = limit.of_plan(course, targets, record, changed, target.gap > 0 and target.gap or target.height)
        or record
      current, target, tries_left = record.plan, nil, count
    elseif short < least - 0.01 * (#changed.presses - #current.presses) then
      current, least = changed, short
    end
  end
  return record
end

--- Leaves out all that the record does not need.
---@param course gait.Course
---@param targets gait.Targets
---@param record gait.Record
---@return gait.Record
function limit.tidy(course, targets, record)
  local plan, target = record.plan, targets(record.metres)
  local function adopt(simpler)
    plan = course:try(simpler, target) and simpler or plan
    return plan == simpler
  end
  for _, usual in ipairs {
    { pitch = 0 },
    { keys = "forward" },
    { climb = "jump" },
    { is_eager = false },
    { run = false },
    { hops = 0 },
  } do
    adopt(Plan.with(plan, usual))
  end
  local straight = Plan.with(plan)
  straight.strafe = nil
  adopt(straight)
  local attempt = course:try(plan, target)
  adopt(Plan.unrolled(plan, attempt and #attempt.inputs or 0, 2 * Plan.MOST_PRESSES) or plan)
  for i = #plan.presses, 1, -1 do
    if not adopt(Plan.without(plan, i)) then adopt(Plan.without(plan, i, true)) end
  end
  return { plan = plan, metres = record.metres }
end

return limit
