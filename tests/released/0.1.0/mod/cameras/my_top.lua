-- Top: follows the player from above. Forward on the keys is up the screen.
local follow = require("lib.follow")

---@type gait.Camera
local camera = { name = "Top", about = "Follows the player from above." }

-- stylua: ignore
camera.params = gait.params {
  "Framing",
  { "yaw",          0,   min = -180, max = 180, unit = "°",   tip = "The way that is up the screen. At 0 it is -Z." },
  { "pitch",        -65, min = -90,  max = -20, unit = "°",   tip = "At -90 it looks straight down." },
  { "distance",     20,  min = 2,    max = 200, unit = "m",   tip = "From the player." },
  { "focus_height", 1,   min = 0,    max = 10,  unit = "m",   tip = "The middle of the screen, above the feet." },
  { "follow_ease",  6,   min = 0.5,  max = 100, unit = "1/s", tip = "Low trails behind; high is rigid." },
  { "fov",          50,  min = 10,   max = 120, unit = "°",   tip = "From the bottom of the window to its top." },
}

function camera.frame(view, player, input, dt)
  follow(view, player, input, dt, camera.params)
end

return camera
