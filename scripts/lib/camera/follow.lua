-- Trails the player at a distance, through any walls.
local ease = require("lib.ease")
local look = require("lib.look")

---@type gait.CameraPart
local part = { name = "follow" }

-- stylua: ignore
part.params = {
  "Framing",
  { "distance",     16,  min = 2,   max = 200, unit = "m",   tip = "From the player." },
  { "focus_height", 1.4, min = 0,   max = 10,  unit = "m",   tip = "The middle of the screen, above the feet." },
  { "follow_ease",  8,   min = 0.5, max = 100, unit = "1/s", tip = "Low trails behind; high is rigid." },
}

function part.set(shot, params)
  shot.distance = params.distance
end

function part.place(shot, params, state, dt)
  local view, player = shot.view, shot.player
  local rotation = look.rotation(player, view)
  state.zoom = ease.toward(state.zoom or 0, shot.zoom, params.follow_ease, dt)
  local distance = (shot.distance + state.zoom) * shot.reach

  local target = player.position + player.up * params.focus_height
  local focus = ease.toward(state.focus or target, target, params.follow_ease, dt)
  -- However fast the player goes, they stay on the screen.
  local leash = distance * math.tan(math.rad(view.fov / 2)) / 2
  state.focus = target + (focus - target):clamp_length(leash)

  local shift = shot.offset + player.up * shot.rise + rotation * vec3.right * shot.shoulder
  view.position, view.show_player = state.focus + shift - rotation * vec3.forward * distance, true
end

return part
