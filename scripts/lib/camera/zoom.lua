-- Moves the camera in and out with the wheel.
local ease = require("lib.ease")

---@type gait.CameraPart
local part = { name = "zoom" }

-- stylua: ignore
part.params = {
  "Zoom",
  { "min_distance", 1,  min = 0, max = 100, unit = "m",       tip = "At 0, zooming right in is first person." },
  { "max_distance", 20, min = 0, max = 100, unit = "m",       tip = "The furthest that the wheel goes." },
  { "zoom_speed",   1,  min = 0, max = 10,  unit = "m/notch", tip = "How far one notch of the wheel zooms." },
}

function part.adjust(shot, params, state)
  local least, most = params.min_distance, params.max_distance
  -- A change to the parameter `distance` starts it afresh.
  if state.from ~= shot.distance then
    state.distance, state.from = shot.distance, shot.distance
  end
  state.distance = ease.clamp(state.distance - shot.input.scroll * params.zoom_speed, least, most)
  shot.distance = ease.clamp(shot.distance, least, most)
  shot.zoom = shot.zoom + state.distance - shot.distance
end

return part
