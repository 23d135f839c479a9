-- Bobs with the walk, dips on landing and leans into a sidestep. A style leans it too, by writing
-- `player.state.roll`, as a wall run does.
local ease = require("lib.ease")
local head_bob = require("lib.head_bob")
local landing_dip = require("lib.landing_dip")
local look = require("lib.look")

local LEAN_EASE = 12 -- per second

---@type gait.CameraPart
local part = { name = "head" }

-- stylua: ignore
part.params = {
  "Head",
  { "bob_height",  0,   min = 0,   max = 0.5, unit = "m",       tip = "How far the eye rises and sinks while walking." },
  { "bob_speed",   6,   min = 0.1, max = 30,  unit = "m/s",     tip = "The pace at which it bobs that far." },
  { "bob_period",  0.6, min = 0.1, max = 2,   unit = "s",       tip = "The time from one bob to the next." },
  { "landing_dip", 0,   min = 0,   max = 0.1, unit = "m/(m/s)", tip = "How far the eye sinks for a landing's speed." },
  { "strafe_roll", 0,   min = 0,   max = 15,  unit = "°",       tip = "How far the view leans into a sidestep." },
}

function part.adjust(shot, params, state, dt)
  local player = shot.player
  shot.rise = shot.rise
    + head_bob(state, player, dt, params.bob_height, params.bob_speed, params.bob_period)
    - landing_dip(state, player, dt, params.landing_dip)

  local sidestep = player.velocity:dot(look.rotation(player, shot.view) * vec3.right) / params.bob_speed
  local wanted = (player.state.roll or 0) - ease.clamp(sidestep, -1, 1) * params.strafe_roll
  state.roll = ease.toward(state.roll or 0, wanted, LEAN_EASE, dt)
  shot.roll = shot.roll + state.roll
end

return part
