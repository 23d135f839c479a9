-- Records the run that tools/pictures edits: a jump that falls short of the playground's 6 m gap.
-- gait run tools/missed_jump.lua OUT.gaitrec
local game = gait.game { style = "explorer", level = "playground" }

---@param ticks integer
---@param input table
local function hold(ticks, input)
  for _ = 1, ticks do
    game:tick(input)
  end
end

game.player:teleport(vec3(12.4, 1.2, -39))
hold(8, { yaw = 90 })
hold(34, { move_y = 1 })
hold(78, { move_y = 1, jump = true })
hold(16, {})
game:save(arg[1])
