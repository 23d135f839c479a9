-- Orbit: circles the player, zooms with the wheel, and stays on the player's side of every wall.

---@type gait.Camera
local camera = { name = "Orbit", about = "Circles the player, and keeps out of walls." }

camera.parts = { "look", "boom", "zoom", "lens", "steps" }
camera.part_params = { pitch_min = -70, pitch_max = 70, fov = 60, step_ease = 8 }

return camera
