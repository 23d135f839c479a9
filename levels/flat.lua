-- A bare floor at y = 0, two kilometres across: for trying speeds and jumps with nothing in the way.
---@type gait.Level
return {
  name = "Flat",
  about = "A bare floor, two kilometres across.",
  spawn = vec3.zero,
  build = function(world)
    world:box { name = "floor", center = { 0, -0.5, 0 }, size = { 2000, 1, 2000 }, color = "#b9c0c9" }
  end,
}
