-- Finds good plans for several scores at once. For each score it keeps the best plan of each kind, from a
-- bare jump to hops with strafing, and makes new plans from those (MAP-Elites).
local Plan = require("tools.measure.reach.plan")

---@class gait.Elite
---@field plan gait.Plan
---@field score number
---@field worth number The score, less a little for each thing that the player has to do.
---@field ticks integer How long its flight is.

---@class gait.Archive
---@field course gait.Course
---@field mutator gait.Mutator
---@field judge fun(plan: gait.Plan): number[]?, integer Gives the scores, and the ticks of the flight.
---@field elites table<integer, table<integer, gait.Elite>> By score, and by kind.
---@field last_tick integer When the course has played this many, it tries no more.
local Archive = {}
Archive.__index = Archive

-- The plain kinds go by their number of presses.
local PLAIN_KINDS, ALL_KINDS = 5, 8
local KINDS = { repeats = 6, hops = 7, strafing = 8 }

---@param course gait.Course
---@param mutator gait.Mutator
---@param seconds number How much play it may spend.
---@param judge fun(plan: gait.Plan): number[]?, integer
---@return gait.Archive
function Archive.new(course, mutator, seconds, judge)
  local last_tick = course:deadline(seconds)
  return setmetatable(
    { course = course, mutator = mutator, judge = judge, elites = {}, last_tick = last_tick },
    Archive
  )
end

--- Gives its worth by each score.
---@param plan gait.Plan
---@return table<integer, number>
function Archive:try(plan)
  local worths = {}
  if self.course.ticks > self.last_tick then return worths end
  local scores, ticks = self.judge(plan)
  local kind = KINDS[Plan.technique(plan)] or math.max(1, math.min(#plan.presses, PLAIN_KINDS))
  local effort = Plan.effort(plan)
  for index, score in pairs(scores or {}) do
    local kinds, worth = self.elites[index] or {}, score - effort * (0.005 + 0.001 * math.abs(score))
    self.elites[index], worths[index] = kinds, worth
    if not kinds[kind] or worth >= kinds[kind].worth then
      kinds[kind] = { plan = plan, score = score, worth = worth, ticks = ticks }
    end
  end
  return worths
end

--- The elites for one score, best first.
---@param index integer
---@param only_plain boolean?
---@return gait.Elite[]
function Archive:ranked(index, only_plain)
  local list = {}
  for kind = 1, only_plain and PLAIN_KINDS or ALL_KINDS do
    local elite, place = self.elites[index] and self.elites[index][kind], 1
    while elite and list[place] and list[place].worth >= elite.worth do
      place = place + 1
    end
    if elite then table.insert(list, place, elite) end
  end
  return list
end

---@param index integer
---@return number
function Archive:worth(index)
  local best = self:ranked(index)[1]
  return best and best.worth or -math.huge
end

--- Tries each action at a few moments of an elite's run-up and flight: tapped, held and repeated.
---@param elite gait.Elite
function Archive:add_each_action(elite)
  local course, presses = self.course, elite.plan.presses
  local last = Plan.last_tick(elite.plan)
  local rest = math.min(elite.ticks - last, course:ticks_in(2))
  local moments = { -course:ticks_in(0.3), -course:ticks_in(0.1), 0, last + 2 }
  for _, share in ipairs { 0.2, 0.45, 0.7, 0.95 } do
    table.insert(moments, last + math.ceil(share * rest))
  end
  for _, action in ipairs(self.mutator.actions) do
    local is_stick = Plan.is_stick(action)
    for _, at in ipairs(moments) do
      if not is_stick then
        self:try(Plan.adding(elite.plan, { action = action, at = at, hold = Plan.FOREVER }))
      end
      if is_stick or at <= 0 then
        self:try(Plan.adding(elite.plan, { action = action, at = at, hold = course:ticks_in(0.15) }))
      end
    end
    for _, seconds in ipairs(not is_stick and #presses <= 1 and { 0.1, 0.35, 0.7 } or {}) do
      local every = math.max(2, course:ticks_in(seconds))
      self:try(Plan.adding(elite.plan, { action = action, at = every, hold = every, every = every }))
    end
  end
end

--- Tries each action while it looks up or down, as a rocket, a hook or an aimed dash needs.
---@param elite gait.Elite
function Archive:add_aimed_actions(elite)
  for _, action in ipairs(self.mutator.actions) do
    for _, pitch in ipairs(not Plan.is_stick(action) and { -85, 40, 85 } or {}) do
      local press = { action = action, at = self.course:ticks_in(0.1), hold = Plan.FOREVER }
      local again =
        { action = action, at = press.at, hold = press.hold, every = self.course:ticks_in(0.6) + 1 }
      self:try(Plan.with(Plan.adding(elite.plan, press), { pitch = pitch }))
      self:try(Plan.with(Plan.adding(elite.plan, again), { pitch = pitch }))
    end
  end
end

--- Tries hopping up to the take-off, other keys, and strafing at the angles that suit most kinds of air control.
---@param plan gait.Plan
function Archive:add_techniques(plan)
  for hops = 1, Plan.MOST_HOPS do
    self:try(Plan.with(plan, { hops = hops, offset = math.max(0, plan.offset) }))
  end
  if self.course.is_side_on then return end
  self:try(Plan.with(plan, { keys = "diagonal" }))
  local tapped = Plan.with(plan)
  if tapped.presses[1] then tapped.presses[1].hold = 1 end
  for _, strafe in ipairs { 0, 0.08, 0.2, 0.6, 0.9, 0.99 } do
    for _, keys in ipairs(strafe < 0.1 and { "forward", "side" } or { "forward" }) do
      self:try(Plan.with(plan, { strafe = strafe, keys = keys }))
      local changes =
        { strafe = strafe, keys = keys, hops = Plan.MOST_HOPS, offset = math.max(0, plan.offset) }
      changes.taps = strafe > 0.5
      self:try(Plan.with(changes.taps and tapped or plan, changes))
    end
  end
end

--- Moves the edge and each press in turn, by ever smaller steps, for as long as that helps.
---@param elite gait.Elite
---@param index integer The score to raise.
function Archive:retime(elite, index)
  local course, plan, worth = self.course, elite.plan, elite.worth
  local function helps(changed)
    local found = self:try(changed)[index]
    if not found or found <= worth + 0.002 then return false end
    plan, worth = changed, found
    return true
  end
  local unrolled = Plan.unrolled(plan, elite.ticks, Plan.MOST_PRESSES)
  local unrolled_worth = unrolled and self:try(unrolled)[index]
  if unrolled and unrolled_worth then
    plan, worth = unrolled, unrolled_worth
    for i = #plan.presses, 1, -1 do
      if not helps(Plan.without(plan, i, true)) then helps(Plan.without(plan, i)) end
    end
  end
  local function follow(change)
    for _, side in ipairs { -1, 1 } do
      local steps = 0
      while steps < 8 and helps(change(side)) do
        steps = steps + 1
      end
      if steps > 0 then return end
    end
  end

  for _, ticks in ipairs { course:ticks_in(0.15), course:ticks_in(0.05), 1 } do
    follow(function(side)
      return Plan.with(plan, { offset = plan.offset + side * ticks * course.dt * course.pace.speed * 0.7 })
    end)
    for i = 1, #plan.presses do
      if plan.presses[i].at ~= 0 then
        follow(function(side)
          return Plan.shifted(plan, i, side * ticks, plan.presses[i].at > 0)
        end)
      end
    end
  end
end

--- Tries changes to the elites at random.
---@param index integer The score to raise.
---@param count integer
function Archive:mutate(index, count)
  for _ = 1, count do
    local elites = self:ranked(index)
    local parent = self.mutator:random() < 0.6 and elites[1] or self.mutator:pick(elites)
    if parent then self:try(self.mutator:mutated(parent.plan)) end
  end
end

--- Builds plans up a press at a time, and refines them, until a round gains nothing.
---@param main integer The score to raise.
---@param mutations integer In each round.
function Archive:search(main, mutations)
  local has_stalled = false
  local first = self:ranked(main)[1]
  if not first then return end
  self:add_techniques(first.plan)
  self:add_aimed_actions(first)
  local parent = first
  for _ = 1, Plan.MOST_PRESSES do
    local before, known = self:worth(main), {}
    for _, elite in ipairs(self:ranked(main)) do
      known[elite] = true
    end
    self:add_each_action(parent)
    for place, elite in ipairs(self:ranked(main)) do
      if not known[elite] and place <= 2 then self:retime(elite, main) end
    end
    self:mutate(main, mutations)
    local gained = self:worth(main) - before > 0.02 + 0.005 * math.abs(before)
    if not gained and (has_stalled or #self:ranked(main, true)[1].plan.presses <= 1) then break end
    -- The best plan may end in a way that nothing can follow, so after a stall it builds on the next best.
    local plain = self:ranked(main, true)
    parent, has_stalled = not gained and plain[2] or plain[1], not gained
  end
  self:add_techniques(self:ranked(main, true)[1].plan)
  self:retime(self:ranked(main)[1], main)
  self:mutate(main, mutations)
end

return Archive
