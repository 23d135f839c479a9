-- What a tick pays for things that the player is not using: the playground's platforms, bodies and wanderers,
-- and `parkour`'s eight moves. The player walks, runs, turns and jumps in the same way in each game.
local TICKS, ROUNDS = 3600, tonumber(os.getenv("BENCH_ROUNDS")) or 15

local GAMES = {
  { figure = "flat_us", style = "classic", level = "flat" },
  { figure = "playground_us", style = "classic", level = "playground" },
  { figure = "parkour_us", style = "parkour", level = "flat" },
}

-- A turn in four seconds keeps the player on the playground's floor, among its stations.
local inputs = {}
for tick = 1, TICKS do
  inputs[tick] = { move_y = 1, yaw = 1.5 * tick % 360, run = tick % 480 >= 240, jump = tick % 120 == 60 }
end

---@return number microseconds For one tick.
local function play(style, level)
  local game = gait.game { style = style, level = level }
  local start = os.clock()
  for tick = 1, TICKS do
    game:tick(inputs[tick])
  end
  local seconds = os.clock() - start
  assert(not game.error, game.error)
  return seconds / TICKS * 1e6
end

local best = {}
for _ = 1, ROUNDS do
  for _, game in ipairs(GAMES) do
    best[game.figure] = math.min(best[game.figure] or math.huge, play(game.style, game.level))
    collectgarbage()
  end
end

for _, game in ipairs(GAMES) do
  print(("gait %s %.2f"):format(game.figure, best[game.figure]))
end
print(("gait playground_times_flat %.2f"):format(best.playground_us / best.flat_us))
print(("gait parkour_times_classic %.2f"):format(best.parkour_us / best.flat_us))
