-- Moves an entity's colliders as one. They are platforms, and have a task, only while they move.
local touch = require("lib.map.touch")

local FURTHEST = 1e6 -- metres from where it was drawn

---@class gait.MapMover
---@field private entity gait.Entity
---@field package homes { collider: gait.Collider, position: vec3, rotation: quat }[]
---@field package step fun(dt: number)?
---@field private task gait.Task?
local Mover = {}
Mover.__index = Mover

--- What names it as "parentname" goes along.
---@param entity gait.Entity
---@param map gait.Map
---@param on_crush fun(who: gait.Player)? Called in each tick that it moves against someone who has no room.
---@return gait.MapMover
function Mover.new(entity, map, on_crush)
  local self = setmetatable({ entity = entity, homes = {} }, Mover)
  local function take(member)
    for _, collider in ipairs(member.colliders) do
      table.insert(
        self.homes,
        { collider = collider, position = collider.position, rotation = collider.rotation }
      )
    end
  end
  take(entity)
  for _, child in ipairs(map.children[(entity.name or ""):lower()] or {}) do
    take(child)
  end
  if on_crush then
    touch.on(entity.colliders, "on_collision_stay", function(who)
      if self.step and who.crushed then on_crush(who) end
    end)
  end
  return self
end

--- Puts it at an offset from where it was drawn, turned about its origin. Inside a step, it carries and pushes.
---@param offset vec3
---@param turn quat?
function Mover:place(offset, turn)
  local pivot = self.entity.position
  offset = offset:clamp_length(FURTHEST)
  for _, home in ipairs(self.homes) do
    local collider, position, rotation = home.collider, home.position, home.rotation
    if turn then
      position, rotation = pivot + turn * (position - pivot), turn * rotation
    end
    if collider.alive and collider.kinematic then
      collider:move_to(position + offset, rotation)
    elseif collider.alive then
      collider:teleport(position + offset, rotation)
    end
  end
end

--- The same, in one leap that carries nobody.
---@param offset vec3
function Mover:leap(offset)
  self:set_kinematic(false)
  self:place(offset)
  self:set_kinematic(self.task ~= nil)
end

--- Makes its colliders platforms, or fixes them again.
---@private
---@param kinematic boolean
function Mover:set_kinematic(kinematic)
  for _, home in ipairs(self.homes) do
    if home.collider.alive then home.collider.kinematic = kinematic end
  end
end

--- Calls `step` in each tick, in place of any earlier one. With nil, it stops.
---@param step fun(dt: number)?
function Mover:run(step)
  self.step = step
  if self.task or not step then return end
  self:set_kinematic(true)
  self.task = gait.spawn(function()
    local last = gait.time()
    gait.wait()
    -- It looks a tick after the last step, when the world has made that move.
    while self.step and self.homes[1].collider.alive do
      local now = gait.time()
      self.step(now - last)
      last = now
      gait.wait()
    end
    self.task = nil
    self:set_kinematic(false)
  end)
end

return Mover
