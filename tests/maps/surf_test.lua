-- Hammer maps in play: teleports, boosts, zones and outputs.
local test, expect = ...
local maps = require("maps.maps")

local entity, solid, zone, outputs = maps.hammer_entity, maps.solid, maps.zone, maps.outputs
local AHEAD = zone({ 128, -64, 0 }, { 256, 64, 64 })
local EXIT =
  entity("info_teleport_destination", { targetname = "Exit", origin = "0 2000 0", angles = "0 90 0" })
local FORWARD = { move_y = 1 }

local function walk_until(run, done)
  return run:count(FORWARD, done)
end

local function is_at_exit(run)
  return run:feet().y > 1900
end

test("the player starts on a start's origin, and rides a ramp from the start zone to the end", function()
  local ramp = solid({ 0, 0, -2000 }, { 2000, 1000, 0 }):gsub(
    "}\n$",
    'side\n{\n"plane" "(0 0 0) (0 300 -520) (100 0 0)"\n}\n}\n'
  )
  local run = maps.surf_whole(
    entity("worldspawn", {}, solid({ -400, 0, -16 }, { 0, 128, 0 }), ramp)
      .. entity("info_player_terrorist", { origin = "-300 110 1", angles = "0 0 0" })
      .. entity("trigger_momentum_timer_start", { spawnflags = 1 }, zone({ -400, 0, 0 }, { -16, 128, 128 }))
      .. entity("trigger_momentum_timer_stop", { spawnflags = 1 }, zone({ 1500, 0, -900 }, { 1600, 500, 0 }))
  )
  expect.near(run:feet(), { -300, 110, 0 }, 1)
  run:count({ move_y = 1, run = true }, function()
    return run:feet().x > 20
  end)
  local ticks = run:count({ move_x = 1 }, function()
    return run.game.watches.best
  end)
  expect.that(not run.player.grounded and run:feet().z > -400, tostring(run:feet()))
  expect.near(run.game.watches.best, ticks * 0.015, 0.1)
  expect.near(run.game.watches.best, 1480 / 320, 0.2)
end)

test("Momentum Mod's zones work without the flag that other triggers need to feel players", function()
  for _, case in ipairs {
    { "trigger_momentum_timer_start", "trigger_momentum_timer_stop", true },
    { "trigger_multiple", "trigger_multiple", false },
  } do
    local run = maps.surf(
      entity(case[1], { spawnflags = 8192, targetname = "map_start" }, zone({ -32, -32, 0 }, { 32, 32, 64 })),
      entity(case[2], { spawnflags = 0, targetname = "map_end" }, AHEAD)
    )
    run:hold(1.5, FORWARD)
    expect.equal(run.game.watches.best ~= nil, case[3], case[1])
  end
end)

test("zones are known by the names that timer plugins use, each on its own track", function()
  for _, case in ipairs {
    { "mod_zone_start", "mod_zone_end", true },
    { "map_start", "map_end", true },
    { "timer_startzone", "timer_endzone", true },
    { "s1_start", "end_zone", true },
    { "mod_zone_bonus_2_start", "b2_end", true },
    { "bonus1_start", "map_end", false },
    { "start", "end", false },
  } do
    local run = maps.surf(
      entity("trigger_multiple", { targetname = case[1] }, zone({ -32, -32, 0 }, { 32, 32, 64 })),
      entity("trigger_multiple", { targetname = case[2] }, AHEAD)
    )
    run:hold(1.5, FORWARD)
    expect.equal(run.game.watches.best ~= nil, case[3], case[1])
  end
end)

test("a teleporter turns the view and keeps the velocity, unless it stops the player", function()
  for class, speed in pairs { trigger_teleport = 190, trigger_momentum_teleport = 0 } do
    local run = maps.surf(entity(class, { target = "exit", stop = speed == 0 and 1 or nil }, AHEAD), EXIT)
    walk_until(run, function()
      return is_at_exit(run)
    end)
    expect.near(run:feet(), { 0, 2000, 0 }, 1e-6)
    run:tick()
    expect.near(run:in_file(run.player.velocity), { speed, 0, 0 }, 15)
    expect.near(run.view.yaw % 360, 0, 1e-9)
  end
end)

test("a landmark keeps the player's offset", function()
  local landmark = entity("info_landmark", { targetname = "mark", origin = "100 -30 0" })
  local run = maps.surf(
    entity("trigger_teleport", { target = "exit", landmark = "mark" }, AHEAD, AHEAD),
    EXIT,
    landmark
  )
  walk_until(run, function()
    return is_at_exit(run)
  end)
  expect.near(run:feet(), { 13, 2030, 0 }, 3)
end)

test("a fall goes back to the last stage", function()
  local run = maps.surf(
    entity(
      "trigger_momentum_timer_stage",
      { origin = "64 0 8", stage = 2 },
      zone({ 48, -64, 0 }, { 64, 64, 64 })
    ),
    entity("trigger_momentum_teleport_progress", { stop = 1 }, AHEAD)
  )
  walk_until(run, function()
    return run:feet().z > 4
  end)
  expect.near(run:feet(), { 64, 0, 8 }, 1e-6)
end)

test(
  "a trigger that starts disabled, or is not for players, does nothing until an output enables it",
  function()
    local run = maps.surf(
      entity("trigger_teleport", { target = "exit", spawnflags = 8 }, AHEAD),
      entity(
        "trigger_teleport",
        { target = "exit", targetname = "port_1", StartDisabled = 1, spawnflags = 1 },
        AHEAD
      ),
      entity("trigger_once", {}, outputs("OnTrigger relay\27Trigger\27\0270.5\27-1"), AHEAD),
      entity(
        "logic_relay",
        { targetname = "relay" },
        outputs("OnTrigger nobody,Kill,,0,-1", "OnTrigger PORT_*,Enable,,0.5,1")
      ),
      EXIT
    )
    run:go_to(192, 0, 0)
    run:hold(0.9, {})
    expect.equal(is_at_exit(run), false)
    run:hold(0.2, {})
    expect.equal(is_at_exit(run), true)
  end
)

test("a bhop block lets a hop pass, and sends back a player who stays", function()
  local rename = outputs(
    "OnTrigger !activator,AddOutput,targetname default,0.1,-1",
    "OnTrigger !activator,AddOutput,targetname slow,0.09,-1"
  )
  for _, block in ipairs {
    entity("trigger_multiple", { wait = 0.2 }, rename, AHEAD)
      .. entity("trigger_teleport", { target = "exit", filtername = "is_slow" }, AHEAD)
      .. entity("filter_activator_name", { targetname = "is_slow", filtername = "slow", Negated = "Allow" }),
    entity("trigger_momentum_multihop", { target = "exit", hold = 0.09 }, AHEAD),
  } do
    local run = maps.surf(block, EXIT)
    for _, seconds in ipairs { 0.045, 0.045, 0.3 } do
      run:go_to(192, 0, 0)
      run:hold(seconds, {})
      expect.equal(is_at_exit(run), seconds > 0.1)
      run:go_to(0, 0, 0)
      run:hold(0.5, {})
    end
  end
end)

test("trigger_push carries the player, who keeps its speed on leaving", function()
  local run = maps.surf(
    entity("trigger_push", { pushdir = "0 90 0", speed = 1000 }, zone({ 128, 0, 0 }, { 256, 600, 64 }))
  )
  run:go_to(192, 100, 0)
  run:hold(0.3, {})
  expect.near(run:feet(), { 192, 385, 0 }, 1)
  run:hold(0.3, {})
  expect.that(run:feet().y > 616)
  expect.near(run:in_file(run.player.velocity).y, 850, 100)
end)

test("an upward trigger_push is an acceleration", function()
  local run = maps.surf(
    entity("trigger_push", { pushdir = "-90 0 0", speed = 1800 }, zone({ 128, -64, 0 }, { 256, 64, 2000 }))
  )
  run:go_to(192, 0, 0)
  run:hold(1, {})
  expect.near(run:in_file(run.player.velocity), { 0, 0, 1000 }, 60)
end)

test("boosts add to the velocity or set it", function()
  for _, case in ipairs {
    {
      "trigger_multiple",
      {},
      outputs("OnStartTouch !activator,AddOutput,basevelocity 100 0 400,0,-1"),
      { 290, 0, 400 },
    },
    {
      "trigger_momentum_push",
      { pushdir = "0 0 90", force = 400, increase = 1, spawnflags = 2561 },
      "",
      { 190, 0, 400 },
    },
    {
      "trigger_momentum_push",
      { pushdir = "-90 0 0", force = 400, increase = 0, spawnflags = 2097153 },
      "",
      { 0, 0, 400 },
    },
    { "trigger_momentum_setspeed", { Direction = "0 90 0", VerticalSpeedAmount = 400 }, "", { 0, 500, 400 } },
    { "trigger_catapult", { launchDirection = "-45 0 0", playerSpeed = 566 }, "", { 400, 0, 400 } },
  } do
    local run = maps.surf(entity(case[1], case[2], case[3], AHEAD))
    walk_until(run, function()
      return run.player.velocity.y > 1
    end)
    expect.near(run:in_file(run.player.velocity), case[4], 35, case[1])
  end
end)

test("trigger_gravity lasts until a respawn", function()
  local run = maps.surf(entity("trigger_gravity", { gravity = 0.5 }, AHEAD))
  local function jump_height()
    return run:hold(2, function(tick)
      return { jump = tick == 1 }
    end).high
  end
  local usual = jump_height()
  run:hold(2, FORWARD)
  expect.near(jump_height() / usual, 2, 0.1)
  run.player:respawn()
  run:hold(0.2, {})
  expect.near(jump_height(), usual, 0.01)
end)

test(
  "a button's output opens a door and switches a brush, and a touch opens a door that is flagged so",
  function()
    local run = maps.surf(
      entity(
        "func_button",
        { spawnflags = 1025 },
        outputs("OnPressed gate,Open,,0,-1", "OnPressed bridge,Enable,,0,-1"),
        solid({ 64, -16, 0 }, { 72, 16, 64 })
      ),
      entity(
        "func_door",
        { targetname = "gate", movedir = "-90 0 0", wait = -1 },
        solid({ 500, 0, 0 }, { 516, 64, 100 })
      ),
      entity(
        "func_door",
        { movedir = "90 0 0", spawnflags = 1024, wait = -1 },
        solid({ 0, 500, 0 }, { 64, 564, 50 })
      ),
      entity(
        "func_brush",
        { targetname = "bridge", StartDisabled = 1 },
        solid({ 900, 0, 0 }, { 916, 64, 100 })
      )
    )
    expect.equal(run:find("bridge"), nil)
    run:hold(2, FORWARD)
    expect.near(run:moved("gate"), { 0, 0, 100 }, 1e-4)
    expect.equal(run:find("bridge").visible, true)
    run:go_to(32, 532, 51)
    run:hold(1, {})
    expect.near(run:moved("func_door"), { 0, 0, -50 }, 1e-4)
  end
)

test("a timer runs once it is enabled, a counter counts it, and a locked door waits for both", function()
  local run = maps.surf(
    entity("logic_auto", {}, outputs("OnMapSpawn clock,Enable,,0.8,-1")),
    entity(
      "logic_timer",
      { targetname = "clock", StartDisabled = 1, RefireTime = 0.5 },
      outputs("OnTimer sum,Add,1,0,-1", "OnTimer gate,Open,,0.01,-1")
    ),
    entity("math_counter", { targetname = "sum", max = 3 }, outputs("OnHitMax gate,Unlock,,0,-1")),
    entity(
      "func_door",
      { targetname = "gate", movedir = "-90 0 0", spawnflags = 2048 },
      solid({ 500, 0, 0 }, { 516, 64, 100 })
    )
  )
  local ticks = run:count({}, function()
    return run:moved("gate").z > 0
  end)
  expect.near(0.1 + ticks * 0.015, 0.2 + 0.8 + 3 * 0.5, 0.08)
end)
