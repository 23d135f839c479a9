-- Each move, added to a copy of classic as the manual shows.
local test, expect = ...
local play = require("support.play")
local scratch = require("support.scratch")

local function classic_with(move, call, options)
  local path = scratch.file("mine.lua", scratch.read("scripts/styles/classic.lua"))
  scratch.edit(path, "local HEIGHT", ('local %s = require("lib.%s")\nlocal HEIGHT'):format(move, move))
  scratch.edit(
    path,
    "function style.tick(player, input, dt)",
    ("function style.tick(player, input, dt)\n  if %s(player, input, dt) then return end"):format(
      call or move
    )
  )
  options = options or {}
  options.style = path
  return play.start(options)
end

test("dash: three metres the way faced, and classic goes on after it", function()
  local run = classic_with("dash")
  expect.near(run:hold(1, { dash = true, yaw = 90 }).moved, { -3, 0, 0 }, 0.01)
  expect.near(run:hold(1, { jump = true }).high, 1.5, 0.01)
end)

test("ladder: climbs over the top, holds on, and lets go", function()
  local run = classic_with("ladder", nil, { level = "playground", at = { 37, 0, -6 } })
  run:hold(0.6, { move_y = 1 })
  local held = run.player.position.y
  expect.at_least(held, 0.8)
  expect.near(run:hold(1, {}).moved, vec3.zero, 1e-6)
  run:hold(1.5, { move_y = 1 })
  expect.at_most(run.player.position.z, -8.5, "the place, which should be beyond the wall")

  run.player:teleport { 37, 1.5, -7.05 }
  run:hold(0.1, {})
  expect.at_least(run:hold(1, { jump = true }).moved.z, 1)
  expect.that(run.player.grounded)
end)

test("swim: floats, dives, and climbs out", function()
  local run = classic_with("swim", nil, { level = "playground", at = { 38, 4, -12 }, settle = 6 })
  expect.near(run.player.position.y, 1.55, 0.2)
  run:hold(2, { crouch = true })
  expect.near(run.player.position.y, 0, 0.01)
  run:count({ jump = true, move_x = 1 }, function()
    return run.player.grounded and run.player.position.y > 2.9
  end)
end)

test("mantle: gains a ledge above the jump, unless there is no room on it", function()
  for roof, height in pairs { [9] = 3, [4] = 0 } do
    local run = classic_with("mantle", "mantle.tick")
    run.world:box { center = { 0, 1.5, -11 }, size = { 9, 3, 20 } }
    run.world:box { center = { 0, roof + 0.5, -11 }, size = { 9, 1, 20 } }
    expect.near(run:hold(2, { jump = true, move_y = 1 }).moved.y, height, 0.01)
  end
end)

test("wall_run: stays up along a wall", function()
  local run = classic_with("wall_run")
  run.world:box { center = { 0.95, 5, 0 }, size = { 1, 10, 99 } }
  expect.at_least(run:hold(2, { jump = true, move_y = 1 }).airborne, 80)
end)

test("head bob and landing dip: move the eye only when asked to", function()
  local function eye_range(params, keys)
    local run, low, high = play.start { style = "classic", params = params }, math.huge, -math.huge
    for _ = 1, 120 do
      run:tick(keys)
      run:frame()
      local eye = run.view.position.y - run.player.position.y - run.player.eye
      low, high = math.min(low, eye), math.max(high, eye)
    end
    return high - low
  end
  expect.near(eye_range({}, { move_y = 1, jump = true }), 0, 1e-6)
  expect.near(eye_range({ bob_height = 0.1 }, { move_y = 1 }), 0.2, 0.005)
  expect.near(eye_range({ bob_height = 0.1 }, {}), 0, 1e-6)
  expect.near(eye_range({ landing_dip = 0.02 }, { jump = true }), 0.02 * 7.5, 0.01)
end)
