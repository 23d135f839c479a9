-- Keeps the view in one direction. Input follows its yaw, so right on the keys is right on the screen.
local look = require("lib.look")

---@type gait.CameraPart
local part = { name = "fixed" }

-- stylua: ignore
part.params = {
  "Direction",
  { "yaw",   0,  min = -180, max = 180, unit = "°", tip = "The way it looks. At 0, +X is to the right." },
  { "pitch", -8, min = -90,  max = 30,  unit = "°", tip = "Below zero looks down, and -90 straight down." },
}

function part.turn(shot, params)
  look.hold_cursor(shot.view, shot.input)
  shot.view.yaw, shot.view.pitch = params.yaw, params.pitch
end

return part
