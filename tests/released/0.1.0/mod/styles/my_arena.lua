-- Arena, by Quake III's rules. To strafe jump, hold forward and a side, keep hopping, and turn slowly to
-- that side. The preset "cpma" adds Challenge ProMode's air control and double jumps.
local crouch = require("lib.crouch")
local ground = require("lib.ground")
local motion = require("lib.motion")
local strafe = require("lib.strafe")
local timer = require("lib.timer")

local U = 1 / 32 -- metres in a unit
local STATURE = { height = 56 * U, eye = 50 * U, crouched_height = 40 * U, crouched_eye = 36 * U }

---@type gait.Style
local style = {
  name = "my_arena",
  about = "Quake III strafe jumping, with CPMA as a preset.",
  level = "launchpads",
  rate = 125,
  capsule = { radius = 15 * U, height = STATURE.height, step = 18 * U, slope = 45.57 },
  camera = "first_person",
  camera_params = { fov = 74, landing_dip = 0.012, step_ease = 15 },
  presets = {
    cpma = {
      accelerate = 15,
      air_brake = 2.5,
      side_accelerate = 70,
      air_steer = 150,
      double_jump = 100,
      ramp_jump = true,
    },
    rounded = { round_velocity = true },
  },
}

-- stylua: ignore
local params = gait.params {
  "Ground",
  { "speed",        320,  min = 0, max = 1000, unit = "u/s", tip = "The speed wished for. 32 units are a metre." },
  { "accelerate",   10,   min = 0, max = 50,   unit = "1/s", tip = "Wished speeds gained each second." },
  { "friction",     6,    min = 0, max = 20,   unit = "1/s", tip = "Share of the speed lost each second." },
  { "stop_speed",   100,  min = 0, max = 400,  unit = "u/s", tip = "Below this, friction is as strong as at this." },
  { "crouch_share", 0.25, min = 0, max = 1,    unit = "×",   tip = "Of the speed, while crouched." },

  "Air",
  { "gravity",        800, min = 50, max = 2000, unit = "u/s²", tip = "Pull downward." },
  { "jump_speed",     270, min = 0,  max = 1000, unit = "u/s",  tip = "Upward speed after a jump." },
  { "air_accelerate", 1,   min = 0,  max = 10,   unit = "1/s",  tip = "Wished speeds gained each second, also on slick floors." },
  { "auto_hop",       false, tip = "Holding jump is enough to keep hopping." },
  { "round_velocity", false, tip = "Rounds to whole units each tick, as the game does: jumps go higher." },

  "ProMode",
  { "air_brake",       1,  min = 0, max = 10,  unit = "1/s", tip = "In place of air_accelerate when wishing backward." },
  { "side_accelerate", 0,  min = 0, max = 200, unit = "1/s", tip = "For a sideways key alone, as in Quake. 0 is off." },
  { "side_speed",      30, min = 0, max = 320, unit = "u/s", tip = "The speed wished for with a sideways key alone." },
  { "air_steer",       0,  min = 0, max = 500, unit = "×",   tip = "How sharply forward alone turns the flight." },
  { "double_jump",     0,  min = 0, max = 500, unit = "u/s", tip = "Added to a jump within 0.4 s of the last." },
  { "ramp_jump",       false, tip = "A jump adds to the upward speed from a ramp." },
}
style.params = params

--- The stride laid along the ground at the same speed, which is how Quake III takes slopes.
---@param player gait.Player
---@return vec3
local function along_ground(player)
  local stride, normal, up = player.state.stride, player.ground_normal, player.up
  return (stride - up * (stride:dot(normal) / normal:dot(up))):clamp_length(stride:length())
end

---@param player gait.Player
---@param soon_after_the_last boolean
---@param dt number
local function jump(player, soon_after_the_last, dt)
  local state = player.state
  local ramp = params.ramp_jump and math.max(0, along_ground(player):dot(player.up)) or 0
  motion.jump(player, ramp + (params.jump_speed + (soon_after_the_last and params.double_jump or 0)) * U)
  state.jump_spent = not params.auto_hop
  timer.start(state, "double_jump", 0.4, dt)
end

--- Turns the stride toward the wish, with no change of speed.
---@param state table
---@param direction vec3
---@param dt number
local function steer(state, direction, dt)
  local alignment = state.stride:normalized():dot(direction)
  if alignment <= 0 then return end
  local turned = state.stride + direction * (32 * U * params.air_steer * alignment * alignment * dt)
  state.stride = turned:normalized() * state.stride:length()
end

---@param state table
---@param input gait.Input
---@param direction vec3
---@param wish_speed number
---@param dt number
local function fly(state, input, direction, wish_speed, dt)
  -- The game shares the wish among all held keys, so holding jump costs some of it.
  if input:down("jump") and not params.auto_hop then
    local keys = math.max(1, input.move_x ^ 2 + input.move_y ^ 2)
    wish_speed = wish_speed * math.sqrt(keys / (keys + 1))
  end

  local rate = state.stride:dot(direction) < 0 and params.air_brake or params.air_accelerate
  if params.side_accelerate > 0 and input.move_y == 0 then
    wish_speed, rate = math.min(wish_speed, params.side_speed * U), params.side_accelerate
  end
  strafe.accelerate(state, direction, wish_speed, rate * wish_speed * dt)
  if params.air_steer > 0 and input.move_x == 0 then steer(state, direction, dt) end
end

---@param velocity vec3
---@return vec3
local function rounded(velocity)
  local x, y, z = (velocity / U):unpack()
  return vec3(math.floor(x + 0.5), math.floor(y + 0.5), math.floor(z + 0.5)) * U
end

function style.start(player)
  motion.start(player)
  player.eye = STATURE.eye
end

function style.tick(player, input, dt)
  local state = player.state
  local crouched = crouch.tick(player, input:down("crouch"), STATURE, 30, dt)
  local grounded, just_jumped = ground.by_flags(player), timer.tick(state, "double_jump")
  if strafe.wants_jump(state, input) and grounded then
    jump(player, just_jumped, dt)
    grounded = false
  end

  local wish = input:wish()
  local direction, wish_speed = wish:normalized(), wish:length() * params.speed * U
  local displacement
  if grounded then
    local slick = ground.data(player, "slick")
    if crouched then wish_speed = wish_speed * params.crouch_share end
    if not slick then strafe.friction(state, params.friction, params.stop_speed * U, dt) end
    strafe.accelerate(
      state,
      direction,
      wish_speed,
      (slick and params.air_accelerate or params.accelerate) * wish_speed * dt
    )
    displacement = along_ground(player):project_on_plane(player.up) * dt
  else
    fly(state, input, direction, wish_speed, dt)
    displacement = state.stride * dt + player.up * motion.fall(state, params.gravity * U, dt)
  end

  local _, sides = player:move(displacement)
  if grounded and not player.grounded then motion.snap(player, displacement:length()) end
  strafe.collide(player, math.huge, sides, dt)
  if params.round_velocity then motion.set_velocity(player, rounded(motion.velocity(player))) end
end

style.on_launch = motion.set_velocity

return style
