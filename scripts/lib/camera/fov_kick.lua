-- Widens the view with speed, as in a dash or a slide.
local ease = require("lib.ease")
local spring = require("lib.spring")

---@type gait.CameraPart
local part = { name = "fov_kick" }

-- stylua: ignore
part.params = {
  "Speed",
  { "kick_fov",  8,  min = -30, max = 40,  unit = "°",   tip = "How much wider the view gets." },
  { "kick_from", 7,  min = 0,   max = 50,  unit = "m/s", tip = "The speed along the ground at which it starts." },
  { "kick_full", 15, min = 0,   max = 100, unit = "m/s", tip = "The speed at which it is widest." },
  { "kick_rate", 9,  min = 1,   max = 50,  unit = "1/s", tip = "How quickly it widens and narrows." },
}

function part.adjust(shot, params, state, dt)
  local speed = shot.player.velocity:project_on_plane(shot.player.up):length()
  local share =
    ease.clamp((speed - params.kick_from) / math.max(params.kick_full - params.kick_from, 0.01), 0, 1)
  if shot.cut then state.value = nil end
  shot.fov = shot.fov + params.kick_fov * spring(state, share, params.kick_rate, dt)
end

return part
