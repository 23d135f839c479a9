-- First person: at the player's eye, with steps smoothed so that stairs feel like a ramp.

---@type gait.Camera
local camera = { name = "First person", about = "At the player's eye." }

camera.parts = { "look", "lens", "steps", "head", "eye" }

return camera
