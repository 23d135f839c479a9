-- Turns the view with the mouse or the right stick.
local look = require("lib.look")

---@type gait.CameraPart
local part = { name = "look" }

-- stylua: ignore
part.params = {
  "Mouse",
  { "sensitivity",    0.1, min = 0.001, max = 2, unit = "°/count", tip = "Degrees turned for each count of the mouse." },
  { "vertical_ratio", 1,   min = 0, max = 3,     unit = "×",       tip = "Up and down, as a share of left and right." },
  { "invert_y",       false, tip = "Pushing the mouse away looks down." },
  { "pitch_min",      -90, min = -90, max = 90,  unit = "°",       tip = "The furthest down you can look." },
  { "pitch_max",      90,  min = -90, max = 90,  unit = "°",       tip = "The furthest up you can look." },
}

function part.turn(shot, params)
  look.turn(shot.view, shot.input, params, shot.sensitivity)
end

return part
