-- Records the run that tools/pictures edits: a jump that falls short of an island in the ruins.
-- gait run tools/missed_jump.lua OUT.gaitrec
local game = gait.game { style = "adventurer", level = "ruins" }

game.player:teleport(vec3(0, 1.1, -21))
for tick = 1, 116 do
  game:frame {}
  game:tick { move_y = tick > 8 and tick < 116 and 1 or 0, jump = tick >= 52 and tick <= 100 }
end
game:save(arg[1])
