-- Chase: follows a running, jumping, climbing character. It is calm through jumps, swings round behind a
-- run, and glides in ahead of walls.

---@type gait.Camera
local camera = { name = "Chase", about = "Follows behind, calmly, and glides clear of walls." }

camera.parts = {
  "look",
  "boom",
  "zoom",
  "lens",
  "steady",
  "look_ahead",
  "recentre",
  "crane",
  "duck",
  "whiskers",
  "shoulder_aim",
  "fov_kick",
  "shake",
}

camera.part_params = {
  pitch_min = -75,
  pitch_max = 55,
  start_pitch = -14,
  distance = 5.5,
  min_distance = 2,
  max_distance = 12,
  pivot_height = 1.55,
  wall_gap = 0,
  fov = 58,
}

return camera
