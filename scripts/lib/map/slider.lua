-- What doors, buttons and lifts share: a mover that goes between two ends, closed (0) and open (1), and may close
-- by itself after a wait.
local Mover = require("lib.map.mover")
local keys = require("lib.map.keys")
local visitors = require("lib.map.visitors")

local DEADLY = 100 -- damage

---@class gait.MapSliderOptions
---@field pose fun(amount: number): vec3, quat? Its offset and turn, for an amount from 0 to 1.
---@field seconds number From one end to the other.
---@field wait number How long it stays open; for ever if negative.
---@field open boolean? It starts open, and waits to be closed.
---@field crushes boolean? It does not turn back for someone in its way.
---@field on_leave fun(opening: boolean, who: gait.Player?)?
---@field on_arrive fun(opened: boolean, who: gait.Player?)?

---@class gait.MapSlider
---@field amount number
---@field goal number The end that it is at, or is going to.
---@field private options gait.MapSliderOptions
---@field private mover gait.MapMover
---@field private closes_at number?
---@field private waiting boolean?
local Slider = {}
Slider.__index = Slider

--- Makes one, at rest at either end.
---@param entity gait.Entity
---@param map gait.Map
---@param options gait.MapSliderOptions
---@return gait.MapSlider
function Slider.new(entity, map, options)
  local start = options.open and 1 or 0
  local self = setmetatable({ options = options, amount = start, goal = start }, Slider)
  local damage, calm_at = keys.number(entity, "dmg") or 0, 0
  self.mover = Mover.new(entity, map, function(who)
    if gait.time() < calm_at then return end
    calm_at = gait.time() + 0.5 -- one that has just turned back is still touching
    if options.crushes or damage >= DEADLY then visitors.hurt(map, who, math.max(damage, 1)) end
    if not options.crushes then self:go(1 - self.goal, who) end
  end)
  self.mover:place(options.pose(start))
  return self
end

--- Sets off for an end, unless it is there or on its way.
---@param goal number 0 or 1.
---@param who gait.Player?
function Slider:go(goal, who)
  if self.goal == goal then return end
  local options = self.options
  self.goal, self.closes_at = goal, nil
  self.mover:run(function(dt)
    local most = dt / math.max(options.seconds, 1e-6)
    self.amount = goal == 1 and math.min(self.amount + most, 1) or math.max(self.amount - most, 0)
    self.mover:place(options.pose(self.amount))
    if self.amount ~= goal then return end
    self.mover:run(nil)
    self:hold(options.wait)
    if options.on_arrive then options.on_arrive(goal == 1, who) end
  end)
  if options.on_leave then options.on_leave(goal == 1, who) end
end

--- If it is fully open, it closes this long from now.
---@param seconds number
function Slider:hold(seconds)
  if self.amount < 1 or self.goal < 1 or seconds < 0 then return end
  self.closes_at = gait.time() + seconds
  if self.waiting then return end
  self.waiting = true
  gait.spawn(function()
    repeat
      gait.wait(math.min(self.closes_at - gait.time(), 1)) -- a later hold may be shorter
    until not self.closes_at or gait.time() > self.closes_at - 1e-6
    self.waiting = false
    if self.closes_at then self:go(0) end
  end)
end

--- Opens it, or keeps it open for another wait.
---@param who gait.Player?
function Slider:open(who)
  self:hold(self.options.wait)
  self:go(1, who)
end

--- The pose and the time of a straight move, for an entity that travels its own length less its "lip".
---@param entity gait.Entity
---@param map gait.Map
---@param usual { speed: number, lip: number } In the games' units.
---@return fun(amount: number): vec3
---@return number seconds
function Slider.straight(entity, map, usual)
  local way = keys.text(entity, "movedir") and keys.direction(entity, map, "movedir")
    or keys.facing(entity, map)
  local lip = keys.length(entity, map, "lip", usual.lip)
  if map.game == "quake3" and keys.number(entity, "lip") == 0 then lip = 0 end
  local distance = keys.length(entity, map, "movedistance", 0)
  if distance == 0 then distance = keys.extent(entity, map, way) - lip end
  local speed = keys.length(entity, map, "speed", usual.speed)
  local function pose(amount)
    return way * (distance * amount)
  end
  return pose, speed > 0 and math.abs(distance) / speed or 0
end

return Slider
