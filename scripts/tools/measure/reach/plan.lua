-- A way to attempt a jump, and edits that give a changed copy of one. Ticks count from the take-off.
local Plan = {}

---@class gait.Press
---@field action string One of the style's, or a way to hold the stick: one of `Plan.STICK`.
---@field at integer
---@field hold integer In ticks. A later press of the same action ends it a tick before.
---@field every integer? It is pressed again at this interval.

---@class gait.Plan
---@field presses gait.Press[] In order.
---@field offset number How far beyond the take-off the edge is. Negative for a jump in coyote time.
---@field run boolean Whether run is held; a press of it then lets it go.
---@field keys "forward"|"side"|"diagonal" The direction keys. The view is turned so that they lead ahead.
---@field hops integer Jumps in the run-up, each on landing from the last.
---@field taps boolean Whether those are tapped.
---@field strafe number? In the air, wish where the velocity has this share of the pace along it.
---@field sway number The degrees off course at which the strafe changes sides.
---@field pitch number|"lip" Where it looks. "lip" follows the top edge of the far side.
---@field climb string The action that it tries once it is hanging from the block.
---@field is_eager boolean It tries that, again and again, as soon as the block stops it.

--- These begin with a character that no action's name can.
Plan.STICK = { back = "<back", still = "<still", up = "<up" }

---@param action string
---@return boolean
function Plan.is_stick(action)
  return action == Plan.STICK.back or action == Plan.STICK.still or action == Plan.STICK.up
end

Plan.FOREVER, Plan.MOST_HOPS, Plan.MOST_PRESSES = 1000000000, 4, 10

--- How long before the take-off the first press may come.
Plan.EARLIEST = 1.5

---@param original table
---@return table
local function copy(original)
  local made = {}
  for key, value in pairs(original) do
    made[key] = value
  end
  return made
end

--- A copy with some fields changed.
---@param original gait.Plan
---@param changes table?
---@return gait.Plan
function Plan.with(original, changes)
  local made = copy(original)
  for key, value in pairs(changes or {}) do
    made[key] = value
  end
  made.presses = copy(made.presses)
  for i, press in ipairs(made.presses) do
    made.presses[i] = copy(press)
  end
  return made
end

---@param made gait.Plan
---@return gait.Plan
local function sorted(made)
  local presses = made.presses
  for i = 2, #presses do
    while i > 1 and presses[i].at < presses[i - 1].at do
      presses[i], presses[i - 1], i = presses[i - 1], presses[i], i - 1
    end
  end
  return made
end

---@param original gait.Plan
---@param press gait.Press
---@return gait.Plan
function Plan.adding(original, press)
  local made = Plan.with(original)
  table.insert(made.presses, press)
  return sorted(made)
end

--- Moves a press, and with `and_later` all those after it.
---@param original gait.Plan
---@param index integer
---@param ticks integer
---@param and_later boolean
---@return gait.Plan
function Plan.shifted(original, index, ticks, and_later)
  local made = Plan.with(original)
  for i = index, and_later and #made.presses or index do
    made.presses[i].at = made.presses[i].at + ticks
  end
  return sorted(made)
end

--- The same inputs for a flight so long, with each repeated press as several that can be timed apart. Nil if
--- there is none, or that makes more than `most` presses.
---@param original gait.Plan
---@param ticks integer
---@param most integer
---@return gait.Plan?
function Plan.unrolled(original, ticks, most)
  local made, any = Plan.with(original, { presses = {} }), false
  for _, press in ipairs(original.presses) do
    any = any or press.every ~= nil
    for at = press.at, press.every and math.max(press.at, ticks) or press.at, press.every or 1 do
      table.insert(made.presses, { action = press.action, at = at, hold = press.hold })
    end
  end
  return any and #made.presses <= most and sorted(made) or nil
end

--- The same without one press. With `holds_on`, the one before it of that action is held in its place.
---@param original gait.Plan
---@param index integer
---@param holds_on boolean?
---@return gait.Plan
function Plan.without(original, index, holds_on)
  local made = Plan.with(original)
  local gone = table.remove(made.presses, index)
  for i = holds_on and index - 1 or 0, 1, -1 do
    local press = made.presses[i]
    if press.action == gone.action then
      press.hold = math.min(Plan.FOREVER, gone.at + gone.hold - press.at)
      break
    end
  end
  return made
end

--- Sets each action that has been pressed by this tick to whether it is down.
---@param plan gait.Plan
---@param tick integer
---@param down table<string, boolean>
function Plan.read(plan, tick, down)
  for _, press in ipairs(plan.presses) do
    local since = tick - press.at
    if since < -1 then return end
    if press.every and since >= 0 then
      down[press.action] = since % press.every < math.min(press.hold, press.every - 1)
    else
      down[press.action] = since >= 0 and since < press.hold
    end
  end
end

--- How much the player has to do.
---@param plan gait.Plan
---@return number
function Plan.effort(plan)
  local effort = plan.hops
    + (plan.strafe and 2 or 0)
    + (plan.pitch ~= 0 and 1 or 0)
    + (plan.keys ~= "forward" and 1 or 0)
  for _, press in ipairs(plan.presses) do
    effort = effort + (press.every and 4 or 1)
  end
  return effort
end

--- The tick of its last press.
---@param plan gait.Plan
---@return integer
function Plan.last_tick(plan)
  local last = 0
  for _, press in ipairs(plan.presses) do
    last = math.max(last, press.at)
  end
  return last
end

--- What it takes beyond a few presses, whose timing can be judged one by one. Nil if nothing.
---@param plan gait.Plan
---@return "strafing"|"hops"|"repeats"|nil
function Plan.technique(plan)
  if plan.strafe or plan.hops > 0 then return plan.strafe and "strafing" or "hops" end
  for _, press in ipairs(plan.presses) do
    if press.every then return "repeats" end
  end
end

return Plan
