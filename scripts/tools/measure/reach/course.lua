-- Plays plans on real geometry: a runway that ends at an edge, and beyond a gap a block to land on. The
-- player starts at the origin, and heads toward -Z.
local Plan = require("tools.measure.reach.plan")
local Track = require("tools.measure.track")

--- With no gap, the block is a ledge.
---@class gait.Target
---@field gap number
---@field height number Of the block's top, above the runway.

--- The inputs up to a plan's take-off, and where that comes.
---@class gait.RunUp
---@field inputs gait.TickInput[]
---@field distance number
---@field has_presses boolean

---@class gait.Attempt
---@field edge number How far the edge is from the start.
---@field run_up gait.RunUp
---@field inputs gait.TickInput[] From the take-off on.
---@field distances number[] After each of those, from the edge.
---@field heights number[]
---@field landed boolean? It stands on the block.
---@field endless boolean? It was still in the air when its time ran out.

---@class gait.Course
---@field game gait.Game
---@field player gait.Player
---@field dt number
---@field pace gait.Pace
---@field is_side_on boolean
---@field radius number
---@field height number The character's.
---@field catch number How far below an edge the style can catch it.
---@field ticks integer Played so far.
---@field fresh gait.Snapshot
---@field rest number The height of the feet on the runway.
---@field run_ups table<string, gait.RunUp|false>
---@field take_offs table<string, gait.Snapshot>
---@field take_off_count integer
local Course = {}
Course.__index = Course

Course.LONGEST_FLIGHT = 10

local LEVEL = "return { spawn = vec3.zero, kill_y = -1000, build = function() end }"
local WIDTH, LENGTH, DEPTH = 400, 2000, 100
local LONGEST_HOP, LONGEST_LANDING, LONGEST_CLIMB, CLIMB_PERIOD = 3, 20, 2.5, 0.3
local KEPT_TAKE_OFFS, DEEPEST_DIP, FULL_RATE = 32, 4, 250

-- The stick, and the yaw at which it points ahead.
local KEYS = { forward = { 0, 1, 0 }, side = { 1, 0, 90 }, diagonal = { 1, 1, 45 } }

---@param world gait.World
---@param from number
---@param to number
---@param top number
---@param name string
local function add_block(world, from, to, top, name)
  local bottom = math.min(top, 0) - DEPTH
  world:box {
    name = name,
    center = { 0, (top + bottom) / 2, -(from + to) / 2 },
    size = { WIDTH, top - bottom, to - from },
    color = name == "landing" and "#7fc29b" or "#b9c0c9",
  }
end

---@param world gait.World
---@param edge number
---@param target gait.Target
local function add_landing(world, edge, target)
  add_block(world, edge + target.gap, edge + target.gap + LENGTH, target.height, "landing")
end

--- A new game, with nothing built.
---@param style string
---@param params table<string, any>
---@return gait.Game
function Course.new_game(style, params)
  return gait.game { style = style, params = params, level_source = LEVEL }
end

---@param world gait.World
---@param edge number
---@param target gait.Target?
function Course.build(world, edge, target)
  add_block(world, -WIDTH / 2, edge, 0, "runway")
  if target then add_landing(world, edge, target) end
end

---@param style string
---@param params table<string, any>
---@param pace gait.Pace The fastest.
---@param is_side_on boolean
---@return gait.Course
function Course.new(style, params, pace, is_side_on)
  local game = Course.new_game(style, params)
  local course = setmetatable({
    game = game,
    player = game.player,
    dt = 1 / game.rate,
    pace = pace,
    is_side_on = is_side_on,
    radius = game.player.radius,
    height = game.player.height,
    catch = 0,
    ticks = 0,
    fresh = game:snapshot(),
    run_ups = {},
    take_offs = {},
    take_off_count = 0,
  }, Course)
  Course.build(game.world, LENGTH)
  for _ = 1, course:ticks_in(1) do
    course:tick {}
  end
  course.rest = game.player.position.y
  return course
end

Course.ticks_in = Track.ticks_in

--- The count of `ticks` at which so many more seconds of play are spent. A very quick rate gets no more ticks.
---@param seconds number
---@return integer
function Course:deadline(seconds)
  return self.ticks + math.min(self:ticks_in(seconds), math.floor(seconds * FULL_RATE))
end

---@param input gait.TickInput
function Course:tick(input)
  self.ticks = self.ticks + 1
  local ran, message = self.game:tick(input)
  if not ran then error(message, 0) end
end

--- The state of the keys within one attempt.
---@class gait.Controls
---@field plan gait.Plan
---@field down table<string, boolean>
---@field side number The side that it strafes to.

--- The yaw, from straight ahead, at which strafing gains speed.
---@param controls gait.Controls
---@return number
function Course:strafe_yaw(controls)
  local velocity = self.player.velocity
  local speed = math.sqrt(velocity.x ^ 2 + velocity.z ^ 2)
  if -velocity.z < self.pace.speed / 2 then return 0 end
  local heading = math.deg(math.atan(-velocity.x, -velocity.z))
  if math.abs(heading) > controls.plan.sway then controls.side = heading > 0 and -1 or 1 end
  local along = math.max(-1, math.min(1, controls.plan.strafe * self.pace.speed / speed))
  return math.floor((heading + controls.side * math.deg(math.acos(along))) * 10 + 0.5) / 10
end

---@param controls gait.Controls
---@param is_flying boolean
---@param pitch number
---@return gait.TickInput
function Course:input(controls, is_flying, pitch)
  local down, keys = controls.down, KEYS[self.is_side_on and "side" or controls.plan.keys]
  local push = down[Plan.STICK.still] and 0 or down[Plan.STICK.back] and -1 or 1
  ---@type gait.TickInput
  local input = {
    move_x = keys[1] * push,
    move_y = self.is_side_on and down[Plan.STICK.up] and 1 or keys[2] * push,
    yaw = keys[3] + (is_flying and controls.plan.strafe and self:strafe_yaw(controls) or 0),
    pitch = pitch,
  }
  for action, is_down in pairs(down) do
    if is_down and not Plan.is_stick(action) then input[action] = true end
  end
  input.run = (input.run or false) ~= controls.plan.run
  return input
end

--- Jumps, and plays until it is down again. False if it never goes up, or stays up.
---@param controls gait.Controls
---@param inputs gait.TickInput[]
---@return boolean
function Course:hop(controls, inputs)
  local has_risen = false
  for tick = 1, self:ticks_in(LONGEST_HOP) do
    controls.down.jump = tick == 1 or not controls.plan.taps and self.player.velocity.y > 0
    inputs[#inputs + 1] = self:input(controls, true, tonumber(controls.plan.pitch) or 0)
    self:tick(inputs[#inputs])
    local is_up = not self.player.grounded and self.player.position.y > self.rest + 0.005
    if not is_up and (has_risen or tick * self.dt > 0.5) then return has_risen end
    has_risen = has_risen or is_up
  end
  return false
end

--- Plays the run-up on an endless runway. It is all that comes before tick 0.
---@param plan gait.Plan
---@return gait.RunUp|false
function Course:find_run_up(plan)
  local controls, inputs = { plan = plan, down = {}, side = 1 }, {}
  local lead = math.max(0, plan.presses[1] and -plan.presses[1].at or 0)
  if lead * self.dt > Plan.EARLIEST or (lead > 0 and plan.hops > 0) then return false end
  self.game:restore(self.fresh)
  Course.build(self.game.world, LENGTH)
  local yaw = self:input(controls, false, 0).yaw
  for i = 1, self:ticks_in(Track.SETTLE_TIME) do
    inputs[i] = { yaw = yaw, pitch = 0 }
    self:tick(inputs[i])
  end
  for tick = -lead - self.pace.run_up - self:ticks_in(0.3), -1 do
    Plan.read(plan, tick, controls.down)
    inputs[#inputs + 1] = self:input(controls, false, tonumber(plan.pitch) or 0)
    self:tick(inputs[#inputs])
  end
  for _ = 1, plan.hops do
    if not self:hop(controls, inputs) then return false end
  end
  return { inputs = inputs, distance = -self.player.position.z, has_presses = lead > 0 }
end

--- The same for all plans with the same run-up.
---@param plan gait.Plan
---@return string
local function run_up_key(plan)
  local parts = { tostring(plan.run), plan.keys, tonumber(plan.pitch) or 0 }
  if plan.hops > 0 then parts[4] = ("%d %s %s %s"):format(plan.hops, plan.taps, plan.strafe, plan.sway) end
  local is_early = plan.presses[1] and plan.presses[1].at < 0
  for _, press in ipairs(is_early and plan.presses or {}) do
    if press.at > 0 then break end
    table.insert(parts, ("%s %d %d %s"):format(press.action, press.at, press.hold, press.every))
  end
  return table.concat(parts, " ")
end

--- Builds the course, and plays up to the take-off. Most plans differ only after that, so it is kept.
---@param key string
---@param attempt gait.Attempt
---@param target gait.Target?
function Course:go_to_take_off(key, attempt, target)
  local game, edge = self.game, attempt.edge
  -- A block that the run-up cannot meet is added afterwards, so that one run-up serves for all.
  local is_far = target
    and not attempt.run_up.has_presses
    and edge + target.gap - attempt.run_up.distance > self.radius + 2
  local near = not is_far and target or nil
  key = ("%s %s %s %s"):format(key, edge, near and near.gap, near and near.height)
  game:restore(self.take_offs[key] or self.fresh)
  if not self.take_offs[key] then
    Course.build(game.world, edge, near)
    for _, input in ipairs(attempt.run_up.inputs) do
      self:tick(input)
    end
    if self.take_off_count == KEPT_TAKE_OFFS then
      self.take_offs, self.take_off_count = {}, 0
    end
    self.take_offs[key], self.take_off_count = game:snapshot(), self.take_off_count + 1
  end
  if target and is_far then add_landing(game.world, edge, target) end
end

--- Makes a test, to call after each tick, of whether the player stands on the block. A style may know its
--- ground by other means than the mover's, so keeping the block's height counts too.
---@param player gait.Player
---@param edge number
---@param target gait.Target
---@return fun(): boolean
function Course:landing_test(player, edge, target)
  local steady, needed = 0, self:ticks_in(0.25)
  return function()
    local feet = player.position
    local is_there = -feet.z >= edge + target.gap and math.abs(feet.y - self.rest - target.height) < 0.05
    steady = is_there and steady + 1 or 0
    return is_there and player.grounded and player.velocity.y < 0.1 or steady >= needed
  end
end

---@param plan gait.Plan
---@param attempt gait.Attempt
---@param target gait.Target?
---@return number
function Course:pitch(plan, attempt, target)
  if plan.pitch ~= "lip" or not target then return tonumber(plan.pitch) or 0 end
  local feet = self.player.position
  local rise, run = target.height - 0.1 - feet.y - self.player.eye, attempt.edge + target.gap + feet.z
  return math.max(-89, math.min(89, math.floor(math.deg(math.atan(rise, math.max(run, 0.01))) * 10) / 10))
end

--- How a flight is going. Counts are of ticks running.
---@class gait.Progress
---@field distance number
---@field height number
---@field is_falling boolean
---@field is_blocked boolean It neither gets on nor rises.
---@field is_at_wall boolean
---@field still integer Not moving at all.
---@field on_runway integer

---@param progress gait.Progress
---@param edge number
---@param target gait.Target?
function Course:follow(progress, edge, target)
  local feet = self.player.position
  local distance, height = -feet.z - edge, feet.y - self.rest
  local rise = height - progress.height
  progress.is_falling = rise < -1e-4
  progress.is_blocked = distance - progress.distance < 0.1 * self.pace.speed * self.dt and rise <= 1e-4
  progress.is_at_wall = target ~= nil and math.abs(target.gap - distance) < self.radius + 0.8
  progress.still = progress.is_blocked and not progress.is_falling and progress.still + 1 or 0
  progress.on_runway = distance < self.radius and math.abs(height) < 0.02 and progress.on_runway + 1 or 0
  progress.distance, progress.height = distance, height
end

--- Plays from the take-off until it has landed, or it is plain that it will not.
---@param plan gait.Plan
---@param attempt gait.Attempt
---@param target gait.Target?
---@param lowest number
---@param climbs boolean
function Course:fly(plan, attempt, target, lowest, climbs)
  local controls, dt = { plan = plan, down = {}, side = 1 }, self.dt
  local last_press, longest = Plan.last_tick(plan), self:ticks_in(Course.LONGEST_FLIGHT)
  local has_landed = target and self:landing_test(self.player, attempt.edge, target)
  local climb_start, period = nil, math.max(2, self:ticks_in(CLIMB_PERIOD))
  local now = { distance = -math.huge, height = 0, still = 0, on_runway = 0 }

  for tick = 0, longest + (climbs and self:ticks_in(LONGEST_LANDING) or -1) do
    if climb_start then
      controls.down = { [plan.climb] = (tick - climb_start) % period > 0 }
    elseif tick < longest then
      Plan.read(plan, tick, controls.down)
    else
      controls.down = {}
    end
    local is_flying = plan.strafe ~= nil and not climb_start and (tick == 0 or not self.player.grounded)
    local input = self:input(controls, is_flying, self:pitch(plan, attempt, target))
    self:tick(input)
    self:follow(now, attempt.edge, target)
    attempt.inputs[tick + 1], attempt.distances[tick + 1] = input, now.distance
    attempt.heights[tick + 1], attempt.landed = now.height, has_landed and has_landed()
    if tick == longest - 1 then attempt.endless = now.on_runway == 0 and now.still == 0 end

    local since_press = (tick - last_press) * dt
    local is_too_low = now.height < lowest and now.is_falling and not (now.is_at_wall or climb_start)
    local is_idle = math.min(since_press, now.on_runway * dt) > (now.is_blocked and 0.3 or 1)
    local is_stuck = climb_start and (tick - climb_start) * dt > LONGEST_CLIMB and now.is_blocked
    local has_fallen = now.height < math.min(0, lowest) - DEEPEST_DIP
    if attempt.landed or is_too_low and since_press > 0.2 or is_idle or is_stuck or has_fallen then return end

    local is_held = plan.is_eager and now.is_blocked or now.still * dt > 0.15
    if
      climbs
      and not climb_start
      and is_held
      and now.is_at_wall
      and now.on_runway == 0
      and since_press > 0
    then
      climb_start = tick + 1
    end
  end
end

--- Nil if the plan cannot be played.
---@param plan gait.Plan
---@param target gait.Target? Without one, it flies into open air.
---@param lowest number It gives up on falling below this height, with no press to come.
---@param climbs boolean Whether it goes on, past its time and up the far wall, to land.
---@return gait.Attempt?
function Course:play(plan, target, lowest, climbs)
  local key = run_up_key(plan)
  if self.run_ups[key] == nil then self.run_ups[key] = self:find_run_up(plan) end
  local run_up = self.run_ups[key]
  local edge = run_up and math.floor((run_up.distance + plan.offset) * 1000 + 0.5) / 1000
  if not run_up or edge < 2 * self.radius then return nil end

  local attempt = { edge = edge, run_up = run_up, inputs = {}, distances = {}, heights = {} }
  self:go_to_take_off(key, attempt, target)
  self:fly(plan, attempt, target, lowest, climbs)
  return attempt
end

--- The attempt, if the plan lands on the target.
---@param plan gait.Plan
---@param target gait.Target
---@return gait.Attempt? landed
---@return gait.Attempt? attempt
function Course:try(plan, target)
  local attempt = self:play(plan, target, target.height - self.catch - 2, true)
  return attempt and attempt.landed and attempt or nil, attempt
end

return Course
