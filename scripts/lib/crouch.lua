-- Crouching: the capsule shrinks with the feet fixed, and the eye follows smoothly.
local ease = require("lib.ease")
local overhead = require("lib.overhead")

local crouch = {}

local HEAD_BOX = 0.65 -- of the radius: inside the capsule, so that a wall beside it does not count
local DUCK_SPEED = 6 -- m/s, of the eye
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

--- The heights that `crouch.tick` uses, all above the feet.
---@class gait.Stature
---@field height number The top of the capsule when standing.
---@field eye number The eye when standing.
---@field crouched_height number The top of the capsule when crouched.
---@field crouched_eye number The eye when crouched.

--- Crouches while `wanted` is true, and then stands up as soon as there is room. Returns true while crouched.
---@param player gait.Player
---@param wanted boolean
---@param stature gait.Stature
---@param eye_ease number How quickly the eye follows, in 1/s.
---@param dt number
---@return boolean
function crouch.tick(player, wanted, stature, eye_ease, dt)
  local standing = stature.height
  local crouched = wanted or player.height < standing
  if crouched then
    local state = player.state
    if state.move_duck and state.move_duck.held then return true end
    state.move_duck = nil -- standing up is now this function's job
    if wanted then
      player:set_height(math.max(stature.crouched_height, 2 * player.radius))
    else
      crouched = not (has_headroom(player, standing) and player:set_height(standing))
      if crouched then overhead.shrug(player, standing - player.height, dt) end
    end
  end

  local eye, target = player.eye, crouched and stature.crouched_eye or stature.eye
  if eye ~= target then
    player.eye = math.abs(eye - target) < 1e-4 and target or ease.toward(eye, target, eye_ease, dt)
  end
  return crouched
end

--- For a move: lowers the capsule to `height` until the move ends. The player then stands up as soon as there is
--- room.
---@param player gait.Player
---@param height number
function crouch.duck(player, height)
  local state = player.state
  state.move_duck = state.move_duck or { height = player.height, eye = player.eye }
  state.move_duck.held = true
  player:set_height(math.min(player.height, math.max(height, 2 * player.radius)))
end

--- Ends `crouch.duck`. `lib.moves` calls this when a move ends.
---@param player gait.Player
function crouch.release(player)
  local ducked = player.state.move_duck
  if not ducked then return end
  ducked.held = nil
  if player.height < ducked.height then player:set_height(ducked.height) end
end

--- Moves the eye during and after `crouch.duck`, and stands the player up. `lib.moves` calls this on each tick.
---@param player gait.Player
---@param dt number
function crouch.recover(player, dt)
  local ducked = player.state.move_duck
  if not ducked.held then crouch.release(player) end
  local target = ducked.eye * math.min(1, player.height / ducked.height)
  -- A style that crouches may be raising the eye too, and further.
  if ducked.held or player.eye < target then
    player.eye = ease.approach(player.eye, target, DUCK_SPEED * dt)
  end
  local is_up = player.eye >= ducked.eye and player.height >= ducked.height
  if is_up and not ducked.held then player.state.move_duck = nil end
end

return crouch
