-- Each style on the shelf is played through its level, and a recording of that run is kept in runs/.
-- After a change that is meant to alter them, GAIT_RECORD=1 writes the recordings anew.
local test, expect = ...
local pilots = require("shelf.pilots")
local play = require("support.play")
local process = require("support.process")
local scratch = require("support.scratch")

local function expect_to_replay(path)
  local result = process.gait { "replay", path, "--verify" }
  expect.equal(result.status, 0, result.err)
end

for style, pilot in pairs(pilots) do
  test(style .. " can finish its level, and the run replays", function()
    local run = play.start { style = style, level = false }
    pilot(run)
    expect.near(run.game.watches.best, run.game.time, 5, "the time on the clock")
    local path = (os.getenv("GAIT_RECORD") and "tests/shelf/runs" or scratch.folder())
      .. "/"
      .. style
      .. ".gaitrec"
    assert(run.game:save(path))
    expect_to_replay(path)
  end)

  test(style .. "'s kept run still plays to the bit", function()
    expect_to_replay("tests/shelf/runs/" .. style .. ".gaitrec")
  end)
end

test("a fall goes back to the last checkpoint, with the clock running", function()
  local run = play.start { style = "blocks", level = "cubes" }
  run:hold(1, { move_y = 1 })
  run.player:teleport { 0.5, 1, -23 }
  run:hold(0.2, {})
  expect.equal(run.game.watches.checkpoints, "1 of 3")
  run.player:teleport { 9, 0, 0 }
  run:hold(3, {})
  expect.near(run.player.position, { 0.5, 1, -23 }, 0.01)
  expect.at_least(run.game.watches.time, 3.2)
end)
