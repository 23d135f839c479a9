-- Side: follows the player from beside, as a platform game does. Right on the keys is right on the screen.
local follow = require("lib.follow")

---@type gait.Camera
local camera = { name = "Side", about = "Follows the player from beside." }

-- stylua: ignore
camera.params = gait.params {
  "Framing",
  { "yaw",          0,   min = -180, max = 180, unit = "°",   tip = "The way it looks. At 0, +X is to the right." },
  { "pitch",        -8,  min = -60,  max = 30,  unit = "°",   tip = "Below zero looks down." },
  { "distance",     16,  min = 2,    max = 100, unit = "m",   tip = "From the player." },
  { "focus_height", 1.4, min = 0,    max = 10,  unit = "m",   tip = "The middle of the screen, above the feet." },
  { "follow_ease",  8,   min = 0.5,  max = 100, unit = "1/s", tip = "Low trails behind; high is rigid." },
  { "fov",          45,  min = 10,   max = 120, unit = "°",   tip = "From the bottom of the window to its top." },
}

function camera.frame(view, player, input, dt)
  follow(view, player, input, dt, camera.params)
end

return camera
