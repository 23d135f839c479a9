-- First person: at the player's eye, with steps smoothed so that stairs feel like a ramp.
local ease = require("lib.ease")
local look = require("lib.look")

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
}
camera.params = params

--- The part of a walk's change in height that neither a slope nor a lift accounts for.
---@param player gait.Player
---@param moved vec3
---@param dt number
---@return number
local function stepped(player, moved, dt)
  local normal = player.ground_normal
  return (moved - player.ground_velocity * dt):dot(normal) / math.max(normal:dot(player.up), 0.5)
end

--- How far the eye trails below where the steps have put it.
---@param state table
---@param player gait.Player
---@param dt number
---@return number
local function step_lag(state, player, dt)
  local lag, moved = state.lag or 0, player.position - (state.feet or player.position)
  local was_teleported = moved:length()
    > (player.velocity + player.ground_velocity):length() * dt + 2 * player.step
  if was_teleported then
    lag = 0
  elseif player.grounded and state.grounded and moved ~= vec3.zero then
    lag = ease.clamp(lag + stepped(player, moved, dt), -2 * player.step, 2 * player.step)
  end
  state.lag, state.feet, state.grounded =
    ease.toward(lag, 0, params.step_ease, dt), player.position, player.grounded
  return state.lag
end

function camera.frame(view, player, input, dt)
  look.turn(view, input, params)
  view.position = player.position + player.up * (player.eye - step_lag(view.state, player, dt))
  view.fov, view.show_player = params.fov, false
end

return camera
