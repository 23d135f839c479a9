-- First person: at the player's eye, with steps smoothed so that stairs feel like a ramp.
local ease = require("lib.ease")
local head_bob = require("lib.head_bob")
local landing_dip = require("lib.landing_dip")
local look = require("lib.look")
local step_lag = require("lib.step_lag")

---@type gait.Camera
local camera = { name = "First person", about = "At the player's eye." }

-- stylua: ignore
local params = gait.params {
  "Mouse",
  { "sensitivity",    0.1, min = 0.001, max = 2, unit = "°/count", tip = "Degrees turned for each count of the mouse." },
  { "vertical_ratio", 1,   min = 0, max = 3,     unit = "×",       tip = "Up and down, as a share of left and right." },
  { "invert_y",       false, tip = "Pushing the mouse away looks down." },
  { "pitch_min",      -90, min = -90, max = 90,  unit = "°",       tip = "The furthest down you can look." },
  { "pitch_max",      90,  min = -90, max = 90,  unit = "°",       tip = "The furthest up you can look." },

  "View",
  { "fov",       70, min = 20, max = 130, unit = "°",   tip = "From the bottom of the window to its top." },
  { "step_ease", 12, min = 1,  max = 100, unit = "1/s", tip = "How quickly the eye catches up after a step." },

  "Head",
  { "bob_height",  0,   min = 0,   max = 0.5,  unit = "m",      tip = "How far the eye rises and sinks while walking." },
  { "bob_speed",   6,   min = 0.1, max = 30,   unit = "m/s",    tip = "The pace at which it bobs that far." },
  { "bob_period",  0.6, min = 0.1, max = 2,    unit = "s",      tip = "The time from one bob to the next." },
  { "landing_dip", 0,   min = 0,   max = 0.1,  unit = "m/(m/s)", tip = "How far the eye sinks for a landing's speed." },
  { "strafe_roll", 0,   min = 0,   max = 15,   unit = "°",      tip = "How far the view leans into a sidestep." },
}
camera.params = params

local SEEN_THROUGH = { "player", "bullet" }

--- An eye that trails or bobs out of the capsule must not take the lens into the ceiling or the floor.
---@param view gait.View
---@param player gait.Player
---@param eye number
---@return number
local function in_the_clear(view, player, eye)
  local gap, head = math.min(look.lens_radius(view), player.radius / 2), player.height - player.radius
  if eye + gap <= player.height then return math.max(eye, math.min(gap, player.eye)) end
  local from = player.position + player.up * head
  local hit =
    player.world:sphere_cast(from, gap, player.up, eye - head, { ignore = player, except = SEEN_THROUGH })
  return hit and head + hit.distance or eye
end

--- A style leans the view by writing `player.state.roll`, as a wall run does.
---@param view gait.View
---@param player gait.Player
---@param dt number
---@return number
local function roll(view, player, dt)
  local sidestep = player.velocity:dot(look.rotation(player, view) * vec3.right) / params.bob_speed
  local wanted = (player.state.roll or 0) - ease.clamp(sidestep, -1, 1) * params.strafe_roll
  return ease.toward(view.roll, wanted, 12, dt)
end

function camera.frame(view, player, input, dt)
  local state = view.state
  look.turn(view, input, params)
  local eye = player.eye
    - step_lag(state, player, dt, params.step_ease)
    + head_bob(state, player, dt, params.bob_height, params.bob_speed, params.bob_period)
    - landing_dip(state, player, dt, params.landing_dip)
  view.roll, view.fov, view.show_player = roll(view, player, dt), params.fov, false
  view.position = player.position + player.up * in_the_clear(view, player, eye)
end

return camera
