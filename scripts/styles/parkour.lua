-- Parkour, after Titanfall. Jump beside a wall to run along it, and jump again to kick off. Crouch at a
-- sprint to slide. There is a second jump in the air, ledges are climbed, and E grapples.
local crouch = require("lib.crouch")
local motion = require("lib.motion")
local strafe = require("lib.strafe")

local U = 0.0254 -- metres in a unit
local STATURE = { height = 72 * U, eye = 62 * U, crouched_height = 42 * U, crouched_eye = 34 * U }

---@type gait.Style
local style = {
  name = "Parkour",
  about = "Wall run, slide, mantle, double jump and grapple.",
  level = "rooftops",
  rate = 60,
  capsule = { radius = 16 * U, height = STATURE.height, step = 18 * U },
  moves = { "jump", "air_jump", "slide", "wall_run", "mantle", "ladder", "swim", "grapple" },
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

--- One of the sliders above as a move's parameter, which is in metres.
---@param name string
---@param scale number? Default: from inches.
---@return fun(): number
local function slider(name, scale)
  return function()
    return params[name] * (scale or U)
  end
end

---@return number
local function time_to_apex()
  return math.sqrt(2 * params.jump_height / params.gravity)
end

style.move_params = {
  jump_height = slider("jump_height"),
  jump_time = time_to_apex,
  jump_cut = 1,
  jump_coyote = slider("coyote_time", 1),
  jump_buffer = 0,
  jump_inherits = false,
  air_jump_count = slider("air_jumps", 1),
  air_jump_height = slider("jump_height"),
  air_jump_time = time_to_apex,

  wall_run_time = slider("wall_time", 1),
  wall_run_speed = slider("wall_speed"),
  wall_run_acceleration = slider("wall_acceleration"),
  wall_run_gravity = slider("gravity"),
  wall_run_gravity_fade = slider("wall_gravity_fade", 1),
  wall_run_top_slip = slider("wall_slip"),
  wall_run_roll = slider("wall_roll", 1),
  wall_run_jump_out = slider("kick_out"),
  wall_run_jump_up = slider("kick_up"),
  wall_run_jump_along = slider("kick_along"),

  slide_from = slider("slide_from"),
  slide_until = slider("slide_until"),
  slide_boost = slider("slide_boost"),
  slide_top = slider("slide_top"),
  slide_cooldown = slider("slide_cooldown", 1),
  slide_drag = slider("slide_drag"),
  slide_gravity = slider("gravity"),
  slide_height = 1.07,

  grapple_range = slider("grapple_range"),
  grapple_pull = slider("grapple_pull"),
  grapple_speed = slider("grapple_speed"),
  grapple_steered = true,
}

function style.start(player)
  motion.start(player)
  player.eye = STATURE.eye
end

function style.tick(player, input, dt)
  local state = player.state
  local crouched = crouch.tick(player, input:down("crouch"), STATURE, 14, dt)
  local grounded = player.grounded and state.rise <= 0 and state.move ~= "grapple"
  if grounded and not state.jumping then
    local pace = crouched and params.crouch_speed
      or input:down("run") and params.sprint_speed
      or params.walk_speed
    state.stride = state.stride:move_toward(input:wish(pace * U), params.grip * U * dt)
  else
    local wish = input:wish()
    local limit, gain = wish:length() * params.air_limit * U, params.air_acceleration * U * dt
    state.stride = strafe.accelerated(state.stride, wish:normalized(), limit, gain)
  end
  if motion.move(player, motion.fall(state, params.gravity * U, dt), dt, grounded) then
    motion.bump(player)
  end
end

style.on_launch = motion.set_velocity

return style
