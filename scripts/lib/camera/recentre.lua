-- Swings round behind a running player, and turns to face the wall while they hang from a ledge. It waits while the
-- player looks or aims, and never steers a jump.
local ease = require("lib.ease")
local look = require("lib.look")

local FULL_SPEED = 6 -- m/s; a slower run turns it less
local PULL_EASE = 5 -- per second
local PITCH_SPAN = 40 -- degrees off at which the pitch comes back at the full speed
local FACES_WALL = { hang = true, shimmy = true, climb = true, ladder = true }
local TRAVELS = { glide = true, swim = true, wall_run = true }

---@type gait.CameraPart
local part = { name = "recentre" }

-- stylua: ignore
part.params = {
  "Recentring",
  { "recentre_delay", 1.2, min = 0,   max = 10,  unit = "s",   tip = "How long it waits after the view is turned by hand." },
  { "recentre_speed", 40,  min = 0,   max = 360, unit = "°/s", tip = "For a run straight across the screen. 0 turns it off." },
  { "recentre_pitch", -14, min = -90, max = 90,  unit = "°",   tip = "The tilt that it returns to. Below zero looks down." },
}

--- The way that the view should come to face, with a length from 0 to 1 for how urgently.
---@param player gait.Player
---@return vec3
local function pull_of(player)
  local move = player.state.move_state
  local animation = type(move) == "table" and move.animation
  if FACES_WALL[animation] and move.normal then return move.normal * -1 end
  if not (player.grounded or TRAVELS[animation]) then return vec3.zero end
  return (player.velocity:project_on_plane(player.up) / FULL_SPEED):clamp_length(1)
end

function part.turn(shot, params, state, dt)
  local view, player, input = shot.view, shot.player, shot.input
  local by_hand = input.look_x ~= 0 or input.look_y ~= 0 or shot.aiming
  state.wait = by_hand and params.recentre_delay or math.max(0, (state.wait or 0) - dt)
  if by_hand or shot.cut or state.wait > 0 then
    state.pull = vec3.zero
    return
  end

  local before = state.pull or vec3.zero
  state.pull = ease.toward(before, pull_of(player), PULL_EASE, dt)
  local pull, most = (before + state.pull) / 2, params.recentre_speed * dt
  -- Only the part across the screen turns it, so a run toward the camera does not spin the view.
  view.yaw = ease.wrap(view.yaw - pull:dot(look.heading(player, view.yaw - 90)) * most)
  view.pitch =
    ease.toward(view.pitch, params.recentre_pitch, pull:length() * params.recentre_speed / PITCH_SPAN, dt)
end

return part
