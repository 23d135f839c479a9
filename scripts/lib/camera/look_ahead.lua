-- Shifts the view toward where the player is going.
local spring = require("lib.spring")

---@type gait.CameraPart
local part = { name = "look_ahead" }

-- stylua: ignore
part.params = {
  "Look ahead",
  { "ahead_time", 0.16, min = 0,   max = 2,  unit = "s",   tip = "It looks at where the player will be in this long." },
  { "ahead_most", 1.5,  min = 0,   max = 20, unit = "m",   tip = "The furthest that it shifts." },
  { "ahead_rate", 4,    min = 0.5, max = 30, unit = "1/s", tip = "How quickly it shifts when the player turns." },
}

function part.adjust(shot, params, state, dt)
  local player = shot.player
  local ahead = (player.velocity:project_on_plane(player.up) * params.ahead_time):clamp_length(
    params.ahead_most
  )
  if shot.cut then state.value = nil end
  shot.offset = shot.offset + spring(state, ahead, params.ahead_rate, dt)
end

return part
