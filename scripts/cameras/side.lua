-- Side: follows the player from beside, as a platform game does. Right on the keys is right on the screen.

---@type gait.Camera
local camera = { name = "Side", about = "Follows the player from beside." }

camera.parts = { "fixed", "follow", "lens" }
camera.part_params = { fov = 45 }

return camera
