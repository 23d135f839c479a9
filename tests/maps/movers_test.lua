-- Doors, buttons, lifts and trains, in the games' own units.
local test, expect = ...
local maps = require("maps.maps")
local play = require("support.play")
local scratch = require("support.scratch")

local brush, entity, trigger = maps.brush, maps.entity, maps.trigger
local GATE = brush({ 256, -512, 0 }, { 272, 512, 128 })
local FORWARD = { move_y = 1 }

local function pad(keys, y)
  return entity("trigger_multiple", keys, trigger({ -32, (y or 256) - 32, 0 }, { 32, (y or 256) + 32, 16 }))
end

local function step_on_pad(run, y)
  run:go_to(0, y or 256, 0)
  run:hold(0.05, {})
  run:go_to(0, 0, 0)
end

test("a door opens as the player nears, by its length less its lip, and shuts three seconds later", function()
  local run = maps.play(entity("func_door", { angle = "-1" }, GATE))
  run:go_to(170, 0, 0)
  run:hold(0.5, {})
  expect.equal(run:moved("func_door"), vec3.zero)
  run:go_to(190, 0, 0)
  run:hold(0.6, {})
  expect.near(run:moved("func_door"), { 0, 0, 60 }, 4, "at 100 units a second")
  run:hold(6, {})
  expect.near(run:moved("func_door"), { 0, 0, 120 }, 1e-6, "while the player stays")
  run:go_to(0, 0, 0)
  run:hold(1.9, {})
  expect.near(run:moved("func_door").z, 120, 1e-6)
  run:hold(2.5, {})
  expect.equal(run:moved("func_door"), vec3.zero)
  expect.equal(run:find("func_door").kinematic, false, "at rest it is no platform")
  expect.at_least(run:hold(4, FORWARD).moved.x, 20)
end)

test("a door with a name waits for its button, and doors that touch open together", function()
  local run = maps.play(
    entity(
      "func_door",
      { angle = "90", targetname = "gate", wait = "-1" },
      brush({ 256, 0, 0 }, { 272, 64, 128 })
    ),
    entity("func_door", { angle = "270", wait = "-1", lip = "4" }, brush({ 256, -64, 0 }, { 272, 0, 128 })),
    entity(
      "func_button",
      { angle = "180", target = "gate", delay = "1" },
      brush({ -72, -16, 16 }, { -64, 16, 48 })
    )
  )
  run:hold(2, FORWARD)
  expect.near(run:feet().x, 240, 1)
  run:count({ move_y = -1 }, function()
    return run:moved("func_button").x < -3.99
  end)
  run:hold(0.9, { move_y = 1 })
  expect.equal(run:moved("gate"), vec3.zero, "before the delay")
  run:hold(9, {})
  expect.near(run:moved("gate"), { 0, 56, 0 }, 1e-6)
  expect.near(run:moved("func_door"), { 0, -60, 0 }, 1e-6)
  expect.equal(run:moved("func_button"), vec3.zero)
end)

test("a door can start open, and one that toggles waits at each end", function()
  local run = maps.play(
    entity("func_door", { angle = "-1", targetname = "gate", spawnflags = "33", speed = "400" }, GATE),
    pad { target = "gate" }
  )
  for _, height in ipairs { 120, 0, 120 } do
    run:hold(5, {})
    expect.near(run:moved("gate").z, height, 1e-6)
    step_on_pad(run)
  end
end)

test("a door turns back for a player in its way, and a crusher hurts", function()
  for wait, is_spared in pairs { ["1"] = true, ["-1"] = false } do
    local press = entity(
      "func_door",
      { angle = "-2", targetname = "press", wait = wait, lip = "-64" },
      brush({ -64, 192, 80 }, { 64, 320, 96 })
    )
    local run = maps.play(press, pad { target = "press", wait = "60" })
    run:go_to(0, 256, 0)
    run:hold(3, {})
    expect.near(run:feet(), { 0, is_spared and 256 or 0, 0 }, 2)
    expect.near(run:moved("press").z, is_spared and 0 or -80, 1e-6)
  end
end)

test("a door that needs a key opens for whoever has picked one up", function()
  local run = maps.play(
    entity("func_door", { angle = "-1", spawnflags = "8" }, GATE),
    entity("item_key1", { origin = "0 256 24" }),
    entity("item_key2", { origin = "0 512 24" })
  )
  step_on_pad(run, 256)
  run:hold(3, FORWARD)
  expect.near(run:feet().x, 240, 1, "with the silver key")
  step_on_pad(run, 512)
  run:hold(3, FORWARD)
  expect.at_least(run:feet().x, 300)
end)

test("a secret door steps aside and then slides, when it is bumped", function()
  local run = maps.play(entity("func_door_secret", { angle = "90" }, brush({ 64, -32, 0 }, { 80, 32, 128 })))
  run:hold(0.4, FORWARD)
  run:hold(0.5, {})
  expect.near(run:moved("func_door_secret"), { 16, 0, 0 }, 1e-6)
  run:hold(2.5, {})
  expect.near(run:moved("func_door_secret"), { 16, 64, 0 }, 1e-6)
  run:go_to(0, 0, 0)
  run:hold(8, {})
  expect.near(run:moved("func_door_secret"), vec3.zero, 1e-6)
end)

test("Quake III's doors have their own speed, and open by team", function()
  local run = maps.play_in(
    "Quake 3",
    entity("func_door", { angle = "-1", team = "a" }, GATE),
    entity(
      "func_door",
      { angle = "-1", team = "a", targetname = "far" },
      brush({ 900, 0, 0 }, { 916, 64, 408 })
    ),
    pad { target = "far" }
  )
  step_on_pad(run)
  run:hold(0.5, {})
  expect.near(run:moved("far").z, 215, 15)
  expect.near(run:moved("func_door").z, 120, 1e-6)
end)

test("a rotating door turns about its origin brush", function()
  local hinge = brush({ 248, -8, 0 }, { 264, 8, 16 }, "origin 0 0 0 1 1")
  local leaf = brush({ 252, 0, 0 }, { 260, 128, 128 })
  local run = maps.play_in(
    "Quake 2",
    entity("func_door_rotating", { targetname = "a", wait = "-1" }, hinge, leaf),
    pad { target = "a" }
  )
  step_on_pad(run)
  run:hold(1.2, {})
  local hit = run.world:raycast(vec3(1, 2, 0), vec3.right, 20)
  expect.near(run:in_file(hit.point).x, 128, 0.01)
end)

test("a lift rests at its bottom, carries the player up, and comes back once it is empty", function()
  local run = maps.play(entity("func_plat", { height = "120" }, brush({ 64, -64, 112 }, { 192, 64, 128 })))
  expect.near(run:moved("func_plat").z, -120, 1e-6)
  run:go_to(128, 0, 8)
  run:hold(0.4, {})
  expect.near(run:feet().z, 8 + 0.4 * 150, 6)
  run:hold(6, {})
  expect.near(run:feet(), { 128, 0, 128 }, 0.7)
  run:go_to(0, 0, 0)
  run:hold(2, {})
  expect.near(run:moved("func_plat").z, -120, 1e-6)
end)

test("a lift with a name waits at its top until it is used", function()
  local lift = entity("func_plat", { targetname = "lift" }, brush({ 64, -64, 0 }, { 192, 64, 128 }))
  local run = maps.play(lift, pad { target = "lift" })
  run:hold(5, {})
  expect.equal(run:moved("lift"), vec3.zero)
  step_on_pad(run)
  run:hold(1, {})
  expect.near(run:moved("lift").z, -120, 1e-6)
end)

local DECK = brush({ 1000, 1000, 0 }, { 1128, 1128, 8 })
local PATH = entity("path_corner", { targetname = "a", target = "b", origin = "64 -64 0" })
  .. entity("path_corner", { targetname = "b", target = "c", origin = "264 -64 0", wait = "1" })
  .. entity("path_corner", { targetname = "c", target = "a", origin = "264 136 0", wait = "-1" })

test("a train takes its lowest corner along its path, waits, and carries the player", function()
  local run = maps.play(
    entity("func_train", { target = "a", targetname = "train" }, DECK),
    PATH,
    pad { target = "train" }
  )
  run:hold(1, {})
  expect.near(run:moved("train"), { 64 - 1000, -64 - 1000, 0 }, 1e-6)
  step_on_pad(run)
  run:go_to(128, 0, 8)
  run:hold(2.5, {})
  expect.near(run:moved("train"), { 264 - 1000, -64 - 1000, 0 }, 1e-6)
  run:hold(6, {})
  expect.near(run:feet(), { 328, 200, 8 }, 8)
  expect.equal(run:find("train").kinematic, false)
end)

test("a train whose corners are all in one place does no harm", function()
  local corner = entity("path_corner", { targetname = "a", target = "a", origin = "64 64 0" })
  local run = maps.play(entity("func_train", { target = "a" }, DECK), corner)
  run:hold(0.5, {})
  expect.near(run:moved("func_train"), { 64 - 1000, 64 - 1000, 0 }, 1e-6)
end)

test("things turn and bob by themselves in Quake III", function()
  local run = maps.play_in(
    "Quake 3",
    entity("func_rotating", { speed = "90" }, brush({ 500, -8, 0 }, { 700, 8, 16 })),
    entity("func_bobbing", { height = "20" }, DECK)
  )
  run:hold(0.9, {})
  expect.near(run:find("func_rotating").rotation:angle(quat.euler(0, 90, 0)), 0, 3)
  expect.near(run:moved("func_bobbing"), { 0, 0, 20 }, 0.1)
end)

test(
  "a map that is turned and moved works the same, and a door that a script destroyed is passed over",
  function()
    local folder = scratch.folder {
      ["a.map"] = maps.FLOOR
        .. maps.START
        .. entity("func_door", { angle = "90" }, brush({ 64, -32, 0 }, { 80, 32, 128 }))
        .. entity("func_door", {}, DECK),
      ["level.lua"] = [[
      local level = {}
      function level.build(world)
        local loaded = world:load("a.map", { position = { 50, 5, 0 }, rotation = { 0, 30, 0 } })
        loaded.entities[4].colliders[1]:destroy()
        require("lib.map_entities")(loaded)
        level.spawn, level.spawn_yaw = loaded.spawn, loaded.spawn_yaw
        function level.tick()
          gait.watch("travel", loaded.entities[3].colliders[1].position:distance { 50, 5, 0 })
        end
      end
      return level]],
    }
    local run = play.start { style = "quake", level = folder .. "/level.lua" }
    expect.near(run:hold(2, FORWARD).moved:normalized(), quat.euler(0, 30, 0) * vec3.right, 0.1)
    expect.near(run.game.watches.travel, 56 / 32, 1e-6)
  end
)

test("doors, trains and delays rewind and replay", function()
  local run = maps.play(
    entity("func_door", { angle = "-1", target = "train", delay = "0.3" }, GATE),
    entity("func_train", { target = "a", targetname = "train" }, DECK),
    PATH
  )
  run:hold(0.8, FORWARD)
  local saved = run.game:snapshot()
  local function outcome()
    run:hold(2, FORWARD)
    return ("%s %s %s"):format(run:moved("func_door"), run:moved("train"), run:feet())
  end
  local first = outcome()
  expect.at_least(run:moved("train").x, 200 - 1000)
  run.game:resimulate(150)
  expect.equal(("%s %s %s"):format(run:moved("func_door"), run:moved("train"), run:feet()), first)
  run.game:restore(saved)
  expect.equal(outcome(), first)
end)
