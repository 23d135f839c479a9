-- How much faster than it plays the playground is resimulated, as when a slider is dragged: a whole minute of
-- random play, and each five seconds of it. The slowest is the first, which builds the level again.
package.path = (arg[0]:match("^(.*)/") or ".") .. "/../tests/?.lua;" .. package.path
local helpers = require("game.helpers")

local PLAYED, STRETCH, ROUNDS, TARGET = 60, 5, 9, 200

local game = gait.game { style = "classic", level = "playground" }
for _, input in ipairs(helpers.random_inputs(helpers.random(1), PLAYED * game.rate, game.actions)) do
  assert(game:tick(input))
end

local function median(list)
  table.sort(list)
  return list[math.ceil(#list / 2)]
end

-- Each round drags a slider a hair, so the player keeps to much the same path.
local drags = 0
local function speed(seconds, until_second)
  game:seek(until_second * game.rate)
  local speeds = {}
  for round = 1, ROUNDS do
    local before, start = game:hash(), os.clock()
    drags = drags + 1
    game:set("gravity", 19.8 + drags * 1e-6)
    assert(game:resimulate(seconds * game.rate))
    speeds[round] = seconds / (os.clock() - start)
    assert(seconds < PLAYED or game:hash() ~= before, "the change made no difference")
  end
  return median(speeds)
end

local whole, stretches = speed(PLAYED, PLAYED), {}
print(("history holds %.1f MB for %d s"):format(game.history.bytes / 1e6, PLAYED))
for second = STRETCH, PLAYED, STRETCH do
  table.insert(stretches, speed(STRETCH, second))
end
local typical = median(stretches)
print(("the whole %d s: %.0f times real time"):format(PLAYED, whole))
print(
  ("a stretch of %d s: %.0f times (%.1f ms); the slowest, %.0f times"):format(
    STRETCH,
    typical,
    STRETCH / typical * 1000,
    stretches[1]
  )
)
print(("gait resimulate_speed %.0f"):format(whole))
assert(whole >= TARGET, ("it must be at least %d times real time"):format(TARGET))
