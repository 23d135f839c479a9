-- Arena, by Quake III's rules. To strafe jump, hold forward and a side, keep hopping, and turn slowly to
-- that side. The preset "cpma" adds Challenge ProMode's air control and double jumps.
local crouch = require("lib.crouch")
local footsteps = require("lib.footsteps")
local motion = require("lib.motion")
local quake3 = require("lib.sweep.quake3")
local strafe = require("lib.strafe")
local sweep = require("lib.sweep")
local timer = require("lib.timer")
local water = require("lib.water")

local U = 1 / 32 -- metres in a unit
local STATURE = { height = 56 * U, eye = 50 * U, crouched_height = 40 * U, crouched_eye = 36 * U }
local ROUNDER = vec3.one * 0x18000000000000 -- one and a half times 2^52

---@type gait.Style
local style = {
  name = "Arena",
  about = "Quake III strafe jumping, with CPMA as a preset.",
  level = "launchpads",
  rate = 125,
  capsule = { shape = "box", radius = 15 * U, height = STATURE.height, step = 18 * U, slope = 45.573 },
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
    unrounded = { round_velocity = false },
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
  { "mass",         70,   min = 0, max = 500,  unit = "kg",  tip = "The weight behind a shove of a loose body." },

  "Air",
  { "gravity",        800, min = 50, max = 2000, unit = "u/s²", tip = "Pull downward." },
  { "jump_speed",     270, min = 0,  max = 1000, unit = "u/s",  tip = "Upward speed after a jump." },
  { "air_accelerate", 1,   min = 0,  max = 10,   unit = "1/s",  tip = "Wished speeds gained each second, also on slick floors." },
  { "auto_hop",       false, tip = "Holding jump is enough to keep hopping." },
  { "round_velocity", true,  tip = "Rounds to whole units each tick, as the game does: jumps go higher." },

  "Water",
  { "swim_share",       0.5, min = 0, max = 2,    unit = "×",   tip = "Of the speed, once waist deep." },
  { "water_accelerate", 4,   min = 0, max = 50,   unit = "1/s", tip = "Wished speeds gained each second." },
  { "water_friction",   1,   min = 0, max = 20,   unit = "1/s", tip = "Counts twice when waist deep, and three times under." },
  { "sink_speed",       60,  min = 0, max = 320,  unit = "u/s", tip = "Wished for downward while no key is held." },
  { "leap_speed",       350, min = 0, max = 1000, unit = "u/s", tip = "Upward speed of the leap out at a bank." },

  "ProMode",
  { "air_brake",       1,  min = 0, max = 10,  unit = "1/s", tip = "In place of air_accelerate when wishing backward." },
  { "side_accelerate", 0,  min = 0, max = 200, unit = "1/s", tip = "For a sideways key alone, as in Quake. 0 is off." },
  { "side_speed",      30, min = 0, max = 320, unit = "u/s", tip = "The speed wished for with a sideways key alone." },
  { "air_steer",       0,  min = 0, max = 500, unit = "×",   tip = "How sharply forward alone turns the flight." },
  { "double_jump",     0,  min = 0, max = 500, unit = "u/s", tip = "Added to a jump within 0.4 s of the last." },
  { "ramp_jump",       false, tip = "A jump adds to the upward speed from a ramp." },
}
style.params = params

--- After a hard landing, what the player runs into takes none of their speed for a moment.
---@param body gait.Quake3Sweep
---@param was_grounded boolean
---@param dt number
local function find_ground(body, was_grounded, dt)
  local state = body.player.state
  quake3.find_ground(body)
  if body.ground then state.leaping = nil end
  if body.ground and not was_grounded and state.rise < -200 * U then
    timer.start(state, "landing", 0.25, dt)
  end
end

---@param body gait.Quake3Sweep
---@param soon_after_the_last boolean
---@param dt number
local function jump(body, soon_after_the_last, dt)
  local state, up = body.player.state, body.up
  local ramp = params.ramp_jump and math.max(0, body.velocity:dot(up)) or 0
  local rise = ramp + (params.jump_speed + (soon_after_the_last and params.double_jump or 0)) * U
  body.velocity, body.ground, body.floor = body.velocity:project_on_plane(up) + up * rise, nil, nil
  state.jump_spent = not params.auto_hop
  timer.start(state, "double_jump", 0.4, dt)
  footsteps.jump(body.player)
end

--- The speed wished for. The game shares it among all held keys, so holding jump or crouch costs some of it.
---@param wish vec3
---@param input gait.Input
---@param jump_counts boolean
---@return number
local function wish_speed(wish, input, jump_counts)
  local lift = strafe.lift(input)
  local third_key = (lift < 0 or lift > 0 and jump_counts and not params.auto_hop) and 1 or 0
  local keys = math.max(1, input.move_x * input.move_x + input.move_y * input.move_y + third_key)
  return wish:length() / math.sqrt(keys) * params.speed * U
end

---@param body gait.Quake3Sweep
---@param direction vec3
---@param speed number
---@param rate number
---@param dt number
local function accelerate(body, direction, speed, rate, dt)
  body.velocity = strafe.accelerated(body.velocity, direction, speed, rate * speed * dt)
end

--- Friction, of the ground if it `grips` and of any water.
---@param body gait.Quake3Sweep
---@param grips boolean
---@param depth integer
---@param dt number
local function apply_friction(body, grips, depth, dt)
  local velocity, up = body.velocity, body.up
  local speed = (body.ground and velocity:project_on_plane(up) or velocity):length()
  if speed < U then
    body.velocity = up * velocity:dot(up)
  elseif grips or depth > 0 then
    local loss = (grips and math.max(speed, params.stop_speed * U) * params.friction or 0)
      + speed * params.water_friction * depth
    body.velocity = velocity * math.max(0, 1 - loss * dt / speed)
  end
end

--- Lays the velocity along the ground at its whole speed. That includes a fall that the ground has not yet
--- stopped, which is the game's overbounce.
---@param body gait.Quake3Sweep
local function follow_floor(body)
  body.velocity = quake3.clip(body.velocity, body.floor):normalized() * body.velocity:length()
end

---@param body gait.Quake3Sweep
---@param input gait.Input
---@param crouched boolean
---@param depth integer
---@param dt number
local function walk(body, input, crouched, depth, dt)
  local data, ahead, right = body.ground.collider.data, strafe.axes(body.player, input.yaw)
  local slick = data and data.slick
  apply_friction(body, not slick, depth, dt)

  local wish = quake3.clip(ahead, body.floor):normalized() * input.move_y
    + quake3.clip(right, body.floor):normalized() * input.move_x
  local share = math.min(crouched and params.crouch_share or 1, 1 - (1 - params.swim_share) * depth / 3)
  local speed = wish_speed(wish, input, false)
  if crouched or depth > 0 then speed = math.min(speed, params.speed * U * share) end
  accelerate(body, wish:normalized(), speed, slick and params.air_accelerate or params.accelerate, dt)
  if slick then body.velocity = body.velocity - body.up * (params.gravity * U * dt) end

  follow_floor(body)
  if body.velocity:project_on_plane(body.up) ~= vec3.zero then quake3.step_slide(body, dt) end
end

--- ProMode's air control: turns the flight toward the wish, with no change of speed.
---@param body gait.Quake3Sweep
---@param direction vec3
---@param dt number
local function steer(body, direction, dt)
  local stride = body.velocity:project_on_plane(body.up)
  local alignment = stride:normalized():dot(direction)
  if alignment <= 0 then return end
  local turned = stride + direction * (32 * U * params.air_steer * alignment * alignment * dt)
  body.velocity = body.velocity - stride + turned:normalized() * stride:length()
end

---@param body gait.Quake3Sweep
---@param input gait.Input
---@param depth integer
---@param dt number
local function fly(body, input, depth, dt)
  apply_friction(body, false, depth, dt)
  local ahead, right = strafe.axes(body.player, input.yaw)
  local wish = ahead * input.move_y + right * input.move_x
  local direction, speed = wish:normalized(), wish_speed(wish, input, true)
  local rate = body.velocity:dot(direction) < 0 and params.air_brake or params.air_accelerate
  if params.side_accelerate > 0 and input.move_y == 0 then
    speed, rate = math.min(speed, params.side_speed * U), params.side_accelerate
  end
  accelerate(body, direction, speed, rate, dt)
  if params.air_steer > 0 and input.move_x == 0 then steer(body, direction, dt) end

  if body.floor then body.velocity = quake3.clip(body.velocity, body.floor) end
  quake3.step_slide(body, dt, params.gravity * U)
end

---@param body gait.Quake3Sweep
---@param input gait.Input
---@param depth integer
---@param dt number
local function swim(body, input, depth, dt)
  apply_friction(body, false, depth, dt)
  local wish = water.stroke(body.player, input, strafe.lift(input))
  local speed = wish_speed(wish, input, true)
  if wish == vec3.zero then
    wish, speed = -body.up, params.sink_speed * U
  end
  speed = math.min(speed, params.speed * U * params.swim_share)
  accelerate(body, wish:normalized(), speed, params.water_accelerate, dt)
  if body.floor and body.velocity:dot(body.floor) < 0 then follow_floor(body) end
  quake3.slide(body, dt)
end

--- The leap out of water. Until it peaks, the player has no say and the bank takes none of its speed.
---@param body gait.Quake3Sweep
---@param dt number
local function leap(body, dt)
  body.keeps_velocity = true
  quake3.step_slide(body, dt, params.gravity * U)
  body.velocity = body.velocity - body.up * (params.gravity * U * dt) -- the game pulls twice here
  body.player.state.leaping = body.velocity:dot(body.up) >= 0 or nil
end

--- Waist deep and facing a low bank, the leap starts by itself.
---@param body gait.Quake3Sweep
---@param input gait.Input
local function try_to_leap(body, input)
  local player, up = body.player, body.up
  if not water.finds_bank(player, strafe.axes(player, input.yaw) * (30 * U), 28 * U, 44 * U) then return end
  body.velocity = water.gaze(player, input):project_on_plane(up) * (200 * U) + up * (params.leap_speed * U)
  player.state.leaping = true
end

--- To whole units, and halves to even: a double this large has no room for a fraction.
---@param velocity vec3
---@return vec3
local function rounded(velocity)
  return (velocity / U + ROUNDER - ROUNDER) * U
end

function style.start(player)
  motion.start(player)
  player.eye = STATURE.eye
end

function style.tick(player, input, dt)
  local state, lift = player.state, strafe.lift(input)
  if lift <= 0 then state.jump_spent = nil end
  local eye = player.height < STATURE.height and STATURE.crouched_eye or STATURE.eye
  local depth = water.depth(player, eye / 2, eye)
  local crouched = crouch.tick(player, lift < 0, STATURE, 30, dt)
  local body = quake3.begin(player)
  find_ground(body, player.grounded, dt)
  body.keeps_velocity = timer.tick(state, "landing")
  if depth == 2 and not state.leaping and not body.keeps_velocity then try_to_leap(body, input) end

  local wants_jump, just_jumped = lift > 0 and not state.jump_spent, timer.tick(state, "double_jump")
  if state.leaping then
    leap(body, dt)
  elseif depth >= 2 then
    swim(body, input, depth, dt)
  elseif body.ground and not wants_jump then
    walk(body, input, crouched, depth, dt)
  else
    if body.ground then jump(body, just_jumped, dt) end
    fly(body, input, depth, dt)
  end

  find_ground(body, body.ground ~= nil, dt)
  if params.round_velocity then body.velocity = rounded(body.velocity) end
  sweep.finish(body, dt, params.mass)
  water.animate(player, depth)
end

style.on_launch = motion.set_velocity

return style
