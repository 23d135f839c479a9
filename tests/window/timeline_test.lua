local test, expect = ...
local process = require("support.process")
local scratch = require("support.scratch")
local window = require("support.window")

-- Goes along x for as long as jump is held, a metre a tick.
local STEPPER = "return { tick = function(player, input)\n"
  .. "  player:translate(vec3(input:down('jump') and 1 or 0, 0, 0))\n"
  .. "end }"

-- Places on the timeline, in points. It shows a recording of 63 ticks whole.
local LEFT, POINTS_A_TICK, JUMP_Y = 130, 506 / 63, 512

test("a press that is dragged with the mouse is in the saved run, and a key of one's own finds it", function()
  local folder = scratch.folder {
    ["stepper.lua"] = STEPPER,
    ["config/gait/settings.ini"] = "version = 1\n[keys]\ntool.next_change = j\n",
  }
  do
    local game <close> = gait.game { style = folder .. "/stepper.lua" }
    for tick = 1, 63 do
      game:tick { jump = tick > 10 and tick <= 20 }
    end
    game:save(folder .. "/played.gaitrec")
  end

  local game <close> = window.open { "replay", "played.gaitrec", "--style", "stepper.lua", folder = folder, idle = true }
  game:wait_for_message("The recording ends here")
  game:drag(LEFT + 15 * POINTS_A_TICK, JUMP_Y, LEFT + 45 * POINTS_A_TICK)
  game:send("key F9 j")
  game:wait_for_message("Saved the run as gait-")
  game:wait_for_message("No later change")

  local saved = folder .. "/" .. scratch.list(folder, "gait%-.*%.gaitrec$")[1]
  expect.equal(process.gait({ "replay", saved, "--verify" }).status, 0)
  local replay <close> = gait.replay(saved)
  repeat
  until not replay:tick()
  local press = replay:lanes().actions.jump[1]
  expect.near(press.first, 41, 1, "the first tick of the press")
  expect.equal(press.last - press.first, 9, "its length")
end)
