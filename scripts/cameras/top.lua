-- Top: follows the player from above. Forward on the keys is up the screen.

---@type gait.Camera
local camera = { name = "Top", about = "Follows the player from above." }

camera.parts = { "fixed", "follow", "lens" }
camera.part_params = { pitch = -65, distance = 20, focus_height = 1, follow_ease = 6, fov = 50 }

return camera
