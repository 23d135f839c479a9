-- The source of a style whose trace tells what its ticks were given: it walks along z at `speed`,
-- and goes 1 m along x for each press of jump, 100 m for fire and 10 m for its own action.
return [[
-- Keeps   its odd layout.
local style = { name = "Probe", actions = { poke = "e" } }
style.params = gait.params {
  { "speed",   2.0,   min = 0, max = 20, unit = "m/s" }, -- not 2.0 for long
  { "backward", false },
  { "unused", 2.0, min = 0, max = 5 },
}
style.presets = { brisk = { speed = 7 } }

function style.tick(player, input, dt)
  local speed = style.params.backward and -style.params.speed or style.params.speed
  local across = (input:pressed("jump") and 1 or 0) + (input:pressed("poke") and 10 or 0)
  if input:pressed("fire") then across = across + 100 end
  player:translate(vec3(across, 0, -input.move_y * speed * dt))
end

return style
]]
