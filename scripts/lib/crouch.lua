-- Crouching, with the feet fixed and the eye following smoothly.
local ease = require("lib.ease")
local overhead = require("lib.overhead")

local crouch = {}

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

---@class gait.Stature
---@field height number
---@field eye number
---@field crouched_height number
---@field crouched_eye number

--- Crouches while `wanted`, and stands up by itself once there is room. Returns true while crouched.
---@param player gait.Player
---@param wanted boolean
---@param stature gait.Stature
---@param eye_ease number
---@param dt number
---@return boolean
function crouch.tick(player, wanted, stature, eye_ease, dt)
  local standing = stature.height
  local crouched = wanted or player.height < standing
  if wanted then
    player:set_height(math.max(stature.crouched_height, 2 * player.radius))
  elseif crouched then
    crouched = not (has_headroom(player, standing) and player:set_height(standing))
    if crouched then overhead.shrug(player, standing - player.height, dt) end
  end

  local eye, target = player.eye, crouched and stature.crouched_eye or stature.eye
  if eye ~= target then
    player.eye = math.abs(eye - target) < 1e-4 and target or ease.toward(eye, target, eye_ease, dt)
  end
  return crouched
end

return crouch
