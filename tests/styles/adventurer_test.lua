-- The adventurer's level can be finished by the moves that its signs teach.
local test, expect = ...
local play = require("support.play")
local process = require("support.process")
local scratch = require("support.scratch")

local function finish(run)
  local player, used = run.player, {}
  local function hold(keys, done)
    run:count(keys, function()
      expect.at_least(player.position.y, -2, "the height at " .. tostring(player.position))
      local own = player.state.move_state
      if own then used[own.animation] = true end
      return done()
    end)
  end
  local function toward(x, z, keys)
    keys = keys or {}
    return function()
      local way = vec3(x, 0, z) - player.position
      keys.move_y, keys.yaw = 1, math.deg(math.atan(-way.x, -way.z))
      return keys
    end
  end
  local function go(x, z, keys)
    hold(toward(x, z - 0.5, keys), function()
      return player.position.z < z and math.abs(player.position.x - x) < 0.5
    end)
  end
  local function until_move(keys, name)
    hold(keys, function()
      return player.state.move == name
    end)
  end
  local function land(keys)
    hold(keys, function()
      return player.grounded
    end)
  end
  local ahead, leap = { move_y = 1, yaw = 0 }, { move_y = 1, yaw = 0, jump = true }
  local function double_jump()
    until_move(leap, "jump")
    until_move(leap, nil)
    run:tick(ahead)
    until_move(leap, "air_jump")
  end
  local function climb()
    run:tick {}
    land { jump = true }
    run:tick {}
  end

  go(0, -7.5)
  go(0, -11, { jump = true })
  go(0, -15.3)
  go(0, -19, { jump = true })
  go(0, -25.7)
  double_jump()
  land(leap)
  go(0, -39.5)
  go(0, -43, { roll = true })
  until_move(ahead, "swim")
  go(0, -54.5)
  land(leap)

  go(0, -59)
  until_move(leap, "ledge")
  climb()
  go(1, -67.3)
  until_move(leap, "ledge")
  hold({ move_x = 1 }, function()
    return player.position.x > 8.3
  end)
  climb()

  go(8.5, -76)
  local side = 1
  run:tick { jump = true }
  repeat
    local keys = { move_x = side, jump = true }
    hold(keys, function()
      return player.state.move == "wall_slide" or player.state.move == "ledge" or player.grounded
    end)
    if player.state.move == "wall_slide" then
      run:tick { move_x = side }
      run:tick(keys)
    end
    if player.state.move == "wall_jump" then side = -side end
  until player.state.move == "ledge" or player.grounded
  if not player.grounded then climb() end
  expect.near(player.position.y, 15.3, 0.01, "the height above the shaft")

  go(player.position.x, -81)
  go(3, -84.4)
  local lift = run.world:find("lift")
  local function lift_is(low, high)
    return function()
      return lift.position.y + 4 > low and lift.position.y + 4 < high
    end
  end
  hold({}, lift_is(0, 18.35))
  until_move(leap, "ledge")
  climb()
  hold({}, lift_is(22.2, 99))
  until_move(ahead, "ladder")
  go(3, -99.5)

  double_jump()
  run:tick(ahead)
  until_move(leap, "glide")
  land(toward(0, -160, { jump = true }))
  go(0, -159)
  return used
end

for _, rate in ipairs(play.RATES) do
  test(("the ruins can be finished, with every move and no fall (%d Hz)"):format(rate), function()
    local run = play.start { style = "adventurer", level = false, rate = rate }
    local used = finish(run)
    for clip in ("jump air_jump roll swim hang shimmy climb wall_slide wall_jump ladder glide"):gmatch("%S+") do
      expect.that(used[clip], clip .. " was not used")
    end
    expect.near(run.game.watches.best, run.game.time, 5, "the time on the clock")
    expect.equal(select(2, table.concat(run.game.log):gsub("Checkpoint", "")), 5)
    if os.getenv("GAIT_RECORD") then assert(run.game:save(os.getenv("GAIT_RECORD") .. rate .. ".gaitrec")) end
  end)
end

test("a fall into the sea goes back to the last flag, also past one that was missed", function()
  local run = play.start { style = "adventurer", level = false, at = { -1, 4.4, -63 } }
  run.player:teleport { 30, 0, -63 }
  run:hold(2, {})
  expect.near(run.player.position, { -1, 4.4, -63 }, 0.01)
end)

test("it is under a hundred lines, and can be checked and measured", function()
  expect.at_most(select(2, scratch.read("scripts/styles/adventurer.lua"):gsub("\n", "")), 99)
  local checked = process.gait { "check", "scripts/styles/adventurer.lua", "levels/ruins.lua" }
  expect.equal(checked.status, 0, checked.err)
  local measured = process.gait { "measure", "adventurer", "--json" }
  expect.near(tonumber(measured.out:match('"jump_height": *([%d.]+)')), 1.6, 0.01)
end)
