-- Crouching to half height, with the feet fixed and the eye following smoothly.
local ease = require("lib.ease")

local crouch = {}

local EYE = 0.9 -- of the capsule's height
local HEAD_BOX = 0.65 -- of the radius: inside the capsule, so that a wall beside it does not count
local CLEAR, BLOCKED = "#4cd964", "#ff5f56"

---@param player gait.Player
---@param standing number
---@return boolean
local function has_headroom(player, standing)
  local low, high, side = player.height, standing - player.skin, player.radius * HEAD_BOX
  local center = player.position + player.up * ((low + high) / 2)
  local half = vec3(side, math.abs(high - low) / 2, side)
  local blocked = player.world:check_box(center, half, { rotation = player.basis, ignore = player })
  gait.draw.box(center, half, blocked and BLOCKED or CLEAR)
  return not blocked
end

--- Crouches while `wanted`, and stands up by itself once there is room. Returns true while crouched.
---@param player gait.Player
---@param wanted boolean
---@param standing number The full height.
---@param eye_ease number
---@param dt number
---@return boolean
function crouch.tick(player, wanted, standing, eye_ease, dt)
  local height = player.height
  if wanted then
    height = math.max(standing / 2, 2 * player.radius)
    player:set_height(height)
  elseif height < standing and has_headroom(player, standing) and player:set_height(standing) then
    height = standing
  end

  local eye, target = player.eye, height * EYE
  if eye ~= target then
    player.eye = math.abs(eye - target) < 1e-4 and target or ease.toward(eye, target, eye_ease, dt)
  end
  return height < standing
end

return crouch
