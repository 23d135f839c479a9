-- Surf, by Source's rules. Surfing is no rule of its own: a steep ramp is not ground, so there is no
-- friction. Hold the sideways key toward the ramp, look along it, and keep off forward. Crouch in a jump
-- to reach a higher ledge.
local crouch = require("lib.crouch")
local ease = require("lib.ease")
local look = require("lib.look")
local motion = require("lib.motion")
local strafe = require("lib.strafe")
local timer = require("lib.timer")

local U = 0.0254 -- metres in a unit
local STATURE = { height = 72 * U, eye = 64 * U, crouched_height = 36 * U, crouched_eye = 28 * U }
local LAUNCH_SPEED = 140 * U -- rising faster than this is never on the ground
local DUCK_TIME = 0.4 -- leaving the ground this soon after crouching counts as crouching in the air

---@type gait.Style
local style = {
  name = "Surf",
  about = "Source movement, and ramps to ride.",
  level = "waves",
  rate = 1 / 0.015,
  capsule = { shape = "box", radius = 16 * U, height = STATURE.height, step = 18 * U, slope = 45.57 },
  camera = "first_person",
  camera_params = { fov = 74 },
  presets = { hl2 = { gravity = 600, jump_speed = 160, air_accelerate = 10, jump_boost = true } },
}

-- stylua: ignore
local params = gait.params {
  "Ground",
  { "speed",        190, min = 0, max = 1000, unit = "u/s", tip = "Everyday pace. A unit is an inch." },
  { "sprint_speed", 320, min = 0, max = 1000, unit = "u/s", tip = "Pace while run is held." },
  { "crouch_speed", 63,  min = 0, max = 1000, unit = "u/s", tip = "Pace while crouched." },
  { "accelerate",   10,  min = 0, max = 50,   unit = "1/s", tip = "Wished speeds gained each second." },
  { "friction",     4,   min = 0, max = 20,   unit = "1/s", tip = "Share of the speed lost each second." },
  { "stop_speed",   100, min = 0, max = 400,  unit = "u/s", tip = "Below this, friction is as strong as at this." },

  "Air",
  { "gravity",        800,    min = 50,  max = 2000,  unit = "u/s²", tip = "Pull downward." },
  { "jump_speed",     268.33, min = 0,   max = 1000,  unit = "u/s",  tip = "Added upward by a jump." },
  { "air_accelerate", 150,    min = 0,   max = 1000,  unit = "1/s",  tip = "10 in the game; surf servers raise it." },
  { "air_limit",      30,     min = 0,   max = 320,   unit = "u/s",  tip = "In the air, the most speed along the wish." },
  { "top_speed",      3500,   min = 100, max = 10000, unit = "u/s",  tip = "The limit along each axis." },
  { "tuck",           36,     min = 0,   max = 36,    unit = "u",    tip = "How far a crouch in the air draws the feet up." },
  { "auto_hop",       false, tip = "Holding jump is enough to keep hopping." },
  { "jump_boost",     false, tip = "Half-Life 2's push along the view, which makes hopping backward gain speed." },
}
style.params = params

---@param player gait.Player
---@param input gait.Input
---@param pace number
---@param share number
local function boost(player, input, pace, share)
  local state = player.state
  local push = math.min(math.abs(input.move_y) * pace * share, pace * (1 + share) - state.stride:length())
  state.stride = state.stride + look.heading(player, input.yaw) * (input.move_y < 0 and -push or push)
end

--- Moves the feet up or down under an eye that stays where it is. Returns false if there is no room.
---@param player gait.Player
---@param height number
---@return boolean
local function shift_feet(player, height)
  if player:cast(player.position, player.up * height) then return false end
  player:translate(player.up * height)
  player.eye = ease.clamp(player.eye - height, STATURE.crouched_eye, STATURE.eye)
  return true
end

--- In the air a crouch draws the feet up, and it lasts until there is room to let them down. Returns true while
--- crouched.
---@param player gait.Player
---@param wanted boolean
---@param dt number
---@return boolean
local function duck(player, wanted, dt)
  local state, tuck = player.state, not player.grounded and params.tuck * U
  if wanted and not state.ducked then timer.start(state, "ducking", DUCK_TIME, dt) end
  local ducking = timer.tick(state, "ducking")
  if tuck and state.ducked and not wanted and not ducking then wanted = not shift_feet(player, -tuck) end
  state.ducked = wanted or nil

  local crouched = crouch.tick(player, wanted, STATURE, 15, dt)
  if tuck and wanted and ducking and shift_feet(player, tuck) then state.ducking = nil end
  return crouched
end

function style.start(player)
  motion.start(player)
  player.eye = STATURE.eye
end

function style.tick(player, input, dt)
  local state, sprinting = player.state, input:down("run")
  local crouched = duck(player, input:down("crouch"), dt)
  local grounded = player.grounded and state.rise <= LAUNCH_SPEED
  local pace = (
    grounded and crouched and params.crouch_speed
    or sprinting and params.sprint_speed
    or params.speed
  ) * U
  local half_fall = params.gravity * U * dt / 2
  local barely_rising = state.rise > 0 and state.rise <= LAUNCH_SPEED

  if grounded and (input:pressed("jump") or params.auto_hop and input:down("jump")) then
    -- A standing jump pays an extra half tick of gravity.
    motion.jump(player, params.jump_speed * U - (crouched and 0 or half_fall))
    if params.jump_boost then boost(player, input, pace, (sprinting or crouched) and 0.1 or 0.5) end
    grounded = false
  end

  local wish = input:wish()
  local wish_speed = wish:length() * pace
  if grounded then
    strafe.friction(state, params.friction, params.stop_speed * U, dt)
    strafe.accelerate(state, wish:normalized(), wish_speed, params.accelerate * wish_speed * dt)
  else
    local gain = params.air_accelerate * wish_speed * dt * (barely_rising and 0.25 or 1)
    strafe.accelerate(state, wish:normalized(), math.min(wish_speed, params.air_limit * U), gain)
  end

  state.rise = state.rise - half_fall
  motion.set_velocity(player, ease.clamp_axes(motion.velocity(player), params.top_speed * U))
  local _, sides = player:move(motion.velocity(player) * dt)
  if grounded and not player.grounded then player:snap_down(player.step) end
  state.rise = state.rise - half_fall
  strafe.collide(player, grounded and math.huge or LAUNCH_SPEED, sides, dt)
end

style.on_launch = motion.set_velocity

return style
