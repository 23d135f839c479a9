-- How much faster than it plays the playground is resimulated, as when a slider is dragged.
package.path = (arg[0]:match("^(.*)/") or ".") .. "/../tests/?.lua;" .. package.path
local helpers = require("game.helpers")

local PLAYED, ROUNDS, TARGET = 60, 15, 200

local game = gait.game { style = "classic", level = "playground" }
for _, input in ipairs(helpers.random_inputs(helpers.random(1), PLAYED * game.rate, game.actions)) do
  assert(game:tick(input))
end

print("stretch   median ms   times real time")
local slowest = math.huge
for _, seconds in ipairs { 2, 10, PLAYED } do
  local times, hashes = {}, {}
  for round = 1, ROUNDS do
    local start = os.clock()
    game:set("walk_speed", 5 + round / 10)
    assert(game:resimulate(seconds * game.rate))
    times[round] = os.clock() - start
    hashes[round] = game:hash()
  end
  assert(hashes[1] ~= hashes[2], "the change made no difference")
  table.sort(times)
  local median = times[(ROUNDS + 1) // 2]
  slowest = math.min(slowest, seconds / median)
  print(("%5d s   %9.2f   %15.0f"):format(seconds, median * 1000, seconds / median))
end
print(("history holds %.1f MB for %d s"):format(game.history.bytes / 1e6, PLAYED))
print(("gait resimulate_speed %.0f"):format(slowest))
assert(slowest >= TARGET, ("it must be at least %d times real time"):format(TARGET))
