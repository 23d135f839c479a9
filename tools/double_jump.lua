-- Records the run whose lanes and presets tools/pictures shows: a double jump, a glide and a roll.
-- gait run tools/double_jump.lua OUT.gaitrec
local game = gait.game { style = "adventurer", level = "playground" }

game.player:teleport(vec3(12.4, 1.2, -39))
for tick = 1, 190 do
  game:frame {}
  game:tick {
    yaw = 90,
    move_y = tick > 8 and tick < 175 and 1 or 0,
    jump = (tick >= 36 and tick <= 54) or (tick >= 62 and tick <= 76) or (tick >= 86 and tick <= 112),
    roll = tick >= 146 and tick <= 151,
  }
end
game:save(arg[1])
