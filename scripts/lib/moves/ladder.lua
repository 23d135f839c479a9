-- Climbs any collider or trigger on the layer "ladder": forward goes up, back goes down, jump lets go.
local look = require("lib.look")
local motion = require("lib.motion")
local timer = require("lib.timer")
local wall = require("lib.wall")
local zone = require("lib.zone")

local REGRAB_TIME = 0.35

--- Whether a ladder that the player touches lies along `way`. It feels for the shape, since a collider's
--- position says nothing of where a mesh is, or which part of a wide one is near.
---@param player gait.Player
---@param way vec3
---@return boolean
local function lies_along(player, way)
  local radius = player.radius
  local function touches(distance)
    return zone(player, "ladder", 0.2, 0.8, radius / 2 + 0.05, way * distance) ~= nil
  end
  local inside = touches(0)
  if inside and wall.find(player, way, radius) then return true end
  for _, distance in ipairs { radius / 2, radius, 2 * radius } do
    local ahead = touches(distance)
    if ahead ~= touches(-distance) then return ahead end
  end
  return inside
end

---@param player gait.Player
---@param input gait.Input
---@return boolean
local function holds_on(player, input)
  -- On the ground, only walking toward the ladder starts a climb.
  local grounded = player.grounded
  if grounded and input.move_y <= 0 or timer.before(player.state.ladder_regrab) then return false end
  return zone(player, "ladder", 0.2, 0.8, player.radius + 0.05) ~= nil
    and (not grounded or lies_along(player, input:wish():normalized()))
end

---@type gait.Move
return {
  name = "ladder",
  animation = "ladder",
  needs_layer = "ladder",
  priority = 85,
  footing = true,
  -- stylua: ignore
  params = {
    "Ladder",
    { "ladder_speed",    3, min = 0, max = 15, unit = "m/s", tip = "Up and down." },
    { "ladder_push_off", 4, min = 0, max = 15, unit = "m/s", tip = "Up and back, on a jump." },
  },

  can_start = holds_on,

  tick = function(player, input, dt, params, own)
    if not holds_on(player, input) then return false end
    local up, ahead = player.up, look.heading(player, input.yaw)
    if input:pressed("jump") then
      player.state.ladder_regrab, own.overlay = timer.deadline(REGRAB_TIME, dt), true
      motion.launch(player, (up - ahead) * params.ladder_push_off)
      return "done"
    end

    -- Going up also leans forward, which is what carries the player over the top.
    local along = input.move_y < 0 and vec3.zero or input:wish()
    local velocity = (up * input.move_y + along / 2) * params.ladder_speed
    player:move(velocity * dt)
    motion.set_velocity(player, velocity)

    local normal = wall.find(player, own.facing or ahead, player.radius)
    own.facing, own.rate = normal and -normal or ahead, velocity:dot(up)
    return true
  end,
}
