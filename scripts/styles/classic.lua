-- Classic: the full first-person controller. Change a number or a line, save, and feel it.
local crouch = require("lib.crouch")
local ground = require("lib.ground")
local motion = require("lib.motion")
local push = require("lib.push")

local HEIGHT = 1.8
local STATURE =
  { height = HEIGHT, eye = 0.9 * HEIGHT, crouched_height = HEIGHT / 2, crouched_eye = 0.45 * HEIGHT }

---@type gait.Style
local style = {
  name = "Classic",
  about = "Walk, run, jump, crouch and push, in first person.",
  camera = "first_person",
  capsule = { radius = 0.4, height = HEIGHT, step = 0.3, slope = 45 },
  moves = {}, -- try "dash", "air_jump", "slide", "ledge", "ladder" or "swim"
}

-- stylua: ignore
local params = gait.params {
  "Walking",
  { "walk_speed",   6, min = 0, max = 30, unit = "m/s", tip = "Everyday pace." },
  { "run_speed",    9, min = 0, max = 40, unit = "m/s", tip = "Pace while run is held." },
  { "crouch_speed", 3, min = 0, max = 20, unit = "m/s", tip = "Pace while crouched." },
  { "speed_up_time", 0, min = 0, max = 3, unit = "s",   tip = "From rest to full speed. 0 is at once." },
  { "stop_time",    0, min = 0, max = 3,  unit = "s",   tip = "From a walk to rest. High is ice." },

  "Jumping",
  { "jump_height",  1.5,  min = 0, max = 10,  unit = "m",    tip = "How far the feet rise." },
  { "gravity",      19.8, min = 1, max = 80,  unit = "m/s²", tip = "Higher makes the same jump quicker." },
  { "jump_formula", "height", choices = { "height", "speed" }, tip = "Which number sets the take-off." },
  { "jump_speed",   7.7,  min = 0, max = 30,  unit = "m/s",  tip = "Take-off speed, for the formula 'speed'." },
  { "air_control",  1,    min = 0, max = 1,   unit = "×",    tip = "0 keeps the take-off velocity; 1 is as on the ground." },
  { "fall_gravity", 1,    min = 1, max = 5,   unit = "×",    tip = "Multiplies gravity on the way down." },
  { "top_fall_speed", 0,  min = 0, max = 100, unit = "m/s",  tip = "The fastest fall. 0 is no limit." },
  { "inherit_platform", true, tip = "A jump takes a moving platform's velocity along." },

  "Ground",
  { "ground_check",  "flags", choices = { "flags", "sphere" }, tip = "Ask the mover, or also a sphere at the feet." },
  { "ground_radius", 0.4, min = 0.01, max = 2, unit = "m",  tip = "Size of that sphere." },
  { "stick_speed",   2,   min = 0, max = 20, unit = "m/s", tip = "Downward speed while on the ground." },
  { "snap",          true, tip = "Stay on ramps and stairs when going down them." },
  { "slope_force",   6,   min = 0, max = 30, unit = "1/s", tip = "Presses down on slopes. At 0, without snap, you bounce." },
  { "slope_ray",     0.2, min = 0, max = 2,  unit = "×",   tip = "How far below the feet a slope is felt, in half heights." },

  "Crouching and pushing",
  { "crouch_ease", 10,  min = 1, max = 40, unit = "1/s", tip = "How quickly the eye follows a crouch." },
  { "push",        0.1, min = 0, max = 5,  unit = "kg",  tip = "How hard walking into a body shoves it." },
}
style.params = params

---@param input gait.Input
---@param crouched boolean
---@return number
local function pace(input, crouched)
  if crouched then return params.crouch_speed end
  return input:down("run") and params.run_speed or params.walk_speed
end

--- Brings the stride to the wanted velocity: at once, or in the times that the parameters give.
---@param state table
---@param wanted vec3
---@param speed number
---@param grounded boolean
---@param dt number
local function steer(state, wanted, speed, grounded, dt)
  if not grounded and params.air_control < 1 then wanted = state.take_off:lerp(wanted, params.air_control) end

  local time = params.speed_up_time
  if params.stop_time ~= time and wanted == vec3.zero then time = params.stop_time end
  state.stride = time > 0 and state.stride:move_toward(wanted, speed / time * dt) or wanted
  if grounded then state.take_off = state.stride end
end

---@return number
local function take_off_speed()
  if params.jump_formula == "speed" then return params.jump_speed end
  return motion.jump_speed(params.gravity, params.jump_height)
end

function style.start(player)
  motion.start(player, params.run_speed)
end

function style.tick(player, input, dt)
  local state = player.state
  local crouched = crouch.tick(player, input:down("crouch"), STATURE, params.crouch_ease, dt)
  local grounded = player.grounded and state.rise <= 0
  if params.ground_check == "sphere" then grounded = ground.by_sphere(player, params.ground_radius) end

  local speed = pace(input, crouched)
  local wanted = input:wish(speed)
  steer(state, wanted, speed, grounded, dt)

  motion.stick(state, grounded, params.stick_speed)
  if grounded and input:pressed("jump") then
    motion.jump(player, take_off_speed(), params.inherit_platform)
  end

  local gravity = state.rise > 0 and params.gravity or params.gravity * params.fall_gravity
  local climb = motion.fall(state, gravity, dt, params.top_fall_speed)
  if not state.jumping and ground.is_tilted(player, HEIGHT / 2 * params.slope_ray) then
    climb = climb - HEIGHT / 2 * params.slope_force * dt
  end

  local hit_a_side = motion.move(player, climb, dt, grounded and params.snap)
  if hit_a_side then push(player, wanted * (params.push * 60 * dt)) end
end

style.on_launch = motion.launch

return style
