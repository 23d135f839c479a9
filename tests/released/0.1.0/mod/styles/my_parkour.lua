-- Parkour, after Titanfall. Jump beside a wall to run along it, and jump again to kick off. Crouch at a
-- sprint to slide. There is a second jump in the air, ledges are climbed, and E grapples.
local coyote = require("lib.coyote")
local crouch = require("lib.crouch")
local grapple = require("lib.grapple")
local ground = require("lib.ground")
local ladder = require("lib.ladder")
local mantle = require("lib.mantle")
local motion = require("lib.motion")
local strafe = require("lib.strafe")
local swim = require("lib.swim")
local timer = require("lib.timer")
local wall_run = require("lib.wall_run")

local U = 0.0254 -- metres in a unit
local STATURE = { height = 72 * U, eye = 62 * U, crouched_height = 42 * U, crouched_eye = 34 * U }

---@type gait.Style
local style = {
  name = "my_parkour",
  about = "Wall run, slide, mantle, double jump and grapple.",
  level = "rooftops",
  rate = 60,
  capsule = { radius = 16 * U, height = STATURE.height, step = 18 * U },
  actions = { grapple = "e" },
  camera = "first_person",
  camera_params = { fov = 78, landing_dip = 0.012 },
}

-- stylua: ignore
local params = gait.params {
  "Ground",
  { "walk_speed",   173.5, min = 0, max = 600,  unit = "u/s",  tip = "Everyday pace. A unit is an inch." },
  { "sprint_speed", 260,   min = 0, max = 800,  unit = "u/s",  tip = "Pace while run is held." },
  { "crouch_speed", 80,    min = 0, max = 400,  unit = "u/s",  tip = "Pace while crouched." },
  { "grip",         2000,  min = 1, max = 8000, unit = "u/s²", tip = "How quickly the pace changes." },

  "Air",
  { "gravity",          600, min = 50, max = 2000, unit = "u/s²", tip = "Pull downward." },
  { "jump_height",      60,  min = 0,  max = 300,  unit = "u",    tip = "Of a jump from the ground or the air." },
  { "air_jumps",        1,   min = 0,  max = 5,    unit = "×",    tip = "Given back by the ground or a wall." },
  { "air_limit",        60,  min = 0,  max = 400,  unit = "u/s",  tip = "In the air, the most speed along the wish." },
  { "air_acceleration", 500, min = 0,  max = 3000, unit = "u/s²", tip = "Toward that limit." },
  { "coyote_time",      0.2, min = 0,  max = 0.5,  unit = "s",    tip = "How late past a ledge a jump still counts." },

  "Wall run",
  { "wall_time",         1.75, min = 0,    max = 10,   unit = "s",    tip = "The longest run on one wall." },
  { "wall_speed",        420,  min = 0,    max = 1000, unit = "u/s",  tip = "Along the wall." },
  { "wall_acceleration", 1500, min = 0,    max = 5000, unit = "u/s²", tip = "Toward that speed." },
  { "wall_gravity_fade", 1,    min = 0.01, max = 5,    unit = "s",    tip = "How long gravity takes to come back." },
  { "wall_slip",         80,   min = 1,    max = 1000, unit = "u/s",  tip = "The fastest slide down the wall." },
  { "wall_roll",         15,   min = 0,    max = 45,   unit = "°",    tip = "How far the view leans." },
  { "kick_out",          205,  min = 0,    max = 800,  unit = "u/s",  tip = "Away from the wall." },
  { "kick_up",           230,  min = 0,    max = 800,  unit = "u/s",  tip = "Upward." },
  { "kick_along",        80,   min = 0,    max = 800,  unit = "u/s",  tip = "Along the input." },

  "Slide",
  { "slide_from",     200, min = 0, max = 800,  unit = "u/s",  tip = "The speed that it takes to begin." },
  { "slide_boost",    150, min = 0, max = 800,  unit = "u/s",  tip = "Added at the start." },
  { "slide_top",      400, min = 0, max = 1200, unit = "u/s",  tip = "The boost goes no further than this." },
  { "slide_cooldown", 2,   min = 0, max = 10,   unit = "s",    tip = "From one boost to the next." },
  { "slide_drag",     50,  min = 0, max = 1000, unit = "u/s²", tip = "On the level. A slope adds or takes its own." },
  { "slide_until",    125, min = 0, max = 800,  unit = "u/s",  tip = "It ends at this speed." },

  "Grapple",
  { "grapple_range", 1200, min = 0, max = 5000, unit = "u",    tip = "The length of the rope." },
  { "grapple_pull",  1500, min = 0, max = 5000, unit = "u/s²", tip = "Toward the hook." },
  { "grapple_speed", 700,  min = 0, max = 2000, unit = "u/s",  tip = "The fastest that it reels in." },
}
style.params = params

---@return gait.WallRunOptions
local function wall_rules()
  return {
    time = params.wall_time,
    speed = params.wall_speed * U,
    acceleration = params.wall_acceleration * U,
    gravity = params.gravity * U,
    gravity_fade = params.wall_gravity_fade,
    top_slip = params.wall_slip * U,
    jump_out = params.kick_out * U,
    jump_up = params.kick_up * U,
    jump_along = params.kick_along * U,
    roll = params.wall_roll,
  }
end

--- Returns true while sliding.
---@param player gait.Player
---@param wanted boolean
---@param dt number
---@return boolean
local function slide(player, wanted, dt)
  local state = player.state
  local speed, cooling = state.stride:length(), timer.tick(state, "slide_cooldown")
  local was_sliding = state.sliding
  state.sliding = wanted and speed > (was_sliding and params.slide_until or params.slide_from) * U
  if not state.sliding then return false end

  if not (was_sliding or cooling) then
    local boosted = math.max(speed, math.min(speed + params.slide_boost * U, params.slide_top * U))
    state.stride = state.stride * (boosted / speed)
    timer.start(state, "slide_cooldown", params.slide_cooldown, dt)
  end
  local downhill = player.ground_normal:project_on_plane(player.up) * (params.gravity * U)
  state.stride = (state.stride + downhill * dt):move_toward(vec3.zero, params.slide_drag * U * dt)
  return true
end

---@param player gait.Player
---@param input gait.Input
---@param grounded boolean
---@param dt number
local function jump(player, input, grounded, dt)
  local state = player.state
  local from_ground = coyote(player, grounded, params.coyote_time, dt)
  if not input:pressed("jump") or not (from_ground or state.air_jumps + 1 <= params.air_jumps) then return end
  if not from_ground then state.air_jumps = state.air_jumps + 1 end
  motion.jump(player, motion.jump_speed(params.gravity * U, params.jump_height * U))
end

function style.start(player)
  motion.start(player)
  player.eye, player.state.air_jumps = STATURE.eye, 0
end

function style.tick(player, input, dt)
  local state = player.state
  local crouched = crouch.tick(player, input:down("crouch"), STATURE, 14, dt)
  local hooked =
    grapple(player, input, dt, params.grapple_range * U, params.grapple_pull * U, params.grapple_speed * U)
  if
    not hooked
    and (
      wall_run(player, input, dt, wall_rules())
      or mantle.tick(player, input, dt)
      or ladder(player, input, dt)
      or swim(player, input, dt)
    )
  then
    state.air_jumps = 0
    return
  end

  local grounded, wish = ground.by_flags(player) and not hooked, input:wish()
  local sliding = slide(player, grounded and input:down("crouch"), dt)
  if grounded then state.air_jumps = 0 end
  jump(player, input, grounded, dt)

  if not grounded or state.jumping then
    strafe.accelerate(
      state,
      wish:normalized(),
      wish:length() * params.air_limit * U,
      params.air_acceleration * U * dt
    )
  elseif not sliding then
    local pace = crouched and params.crouch_speed
      or input:down("run") and params.sprint_speed
      or params.walk_speed
    state.stride = state.stride:move_toward(wish * (pace * U), params.grip * U * dt)
  end
  if motion.move(player, motion.fall(state, params.gravity * U, dt), dt, grounded) then
    motion.bump(player)
  end
end

style.on_launch = motion.set_velocity

return style
