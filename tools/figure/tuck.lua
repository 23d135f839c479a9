-- Curled into a ball, for a roll and a flip.
local limbs = { foot = vec3(0.15, 0.5, 0.03), toe = 60, arm = vec3(62, 6, 70) }

---@type figure.Stance
return {
  chest = vec3(48, 0, 0),
  head = vec3(42, 0, 0),
  antenna = vec3(-85, 0, 0),
  left = limbs,
  right = limbs,
}
