-- What moves in the bundled levels.
local test, expect = ...
local play = require("support.play")
local process = require("support.process")
local scratch = require("support.scratch")

local function playground(at)
  return play.start { level = "playground", at = at, settle = 0.1 }
end

test("playground: the lift and the shuttle carry the player", function()
  expect.near(playground({ -12, 0.2, 26 }):hold(4, {}).moved, { 0, 4.8, 0 }, 0.01)
  expect.near(playground({ -5.8, 5, 26 }):hold(4, {}).moved, { 10, 0, 0 }, 0.01)
end)

test("playground: the turntable turns the player and the view", function()
  local run = playground { -20, 0.25, 18 }
  local yaw = run.view.yaw
  expect.near(run:hold(4.5, {}).moved, { -4, 0, 0 }, 0.3)
  expect.near(math.abs(run.view.yaw - yaw), 180, 0.1)
end)

test("playground: the pusher pushes, and the crusher sends the player home", function()
  expect.near(playground({ 17, 0, 20 }):hold(3, {}).moved, { 0, 0, -3.2 }, 0.02)
  local run = playground { 27, 0, 20 }
  run:hold(3, {})
  expect.near(run.player.position, run.player.spawn, 0.01)
end)

test("playground: the jump pad lands the player on the tower", function()
  local run = playground { 7.2, 0, 17 }
  run:hold(3, {})
  expect.near(run.player.position.y, 5, 0.01)
end)

test("playground: the wanderers wander, and the crates stand", function()
  local run = playground()
  local starts = {}
  for _, thing in ipairs(run.world:overlap_sphere(vec3.zero, 100)) do
    starts[thing] = (thing.name == "wanderer" or thing.name == "crate") and thing.position or nil
  end
  run:hold(3, {})
  local wanderers = 0
  for thing, start in pairs(starts) do
    if thing.name == "crate" then expect.near(thing.position, start, 0.02) end
    if thing.name == "wanderer" and thing.position:distance(start) > 1 then wanderers = wanderers + 1 end
  end
  expect.equal(wanderers, 3)
end)

test("playground: a wanderer is thrown by a launch, and falls when the floor goes, even at rest", function()
  local run = playground()
  local wanderer = run.world:find("wanderer")
  wanderer:launch { 0, 10, 0 }
  run:hold(0.5, {})
  expect.near(wanderer.position.y, 2.5, 0.01)
  run:count({}, function()
    return wanderer.grounded and wanderer.velocity == vec3.zero
  end)
  run.world:find("floor"):destroy()
  run:hold(0.5, {})
  expect.near(wanderer.position.y, -2.5, 0.2)
end)

test("playground: a fault saved into classic is left behind by a swap", function()
  local data = scratch.folder()
  for _, name in ipairs { "scripts", "levels", "shaders" } do
    scratch.write_tree(data .. "/" .. name, scratch.read_tree(name))
  end
  local script = scratch.file(
    "swap.lua",
    [[
      local game = gait.game { style = "classic", level = "playground" }
      local file <close> = io.open(os.getenv("GAIT_DATA") .. "/scripts/styles/classic.lua", "w")
      file:write("return { tick = function() error('slip') end }"):flush()
      assert(game:reload() and not game:tick {} and game:swap("simple"))
      game:tick {}
      print(game.error)
    ]]
  )
  expect.equal(process.gait({ "run", script, env = { GAIT_DATA = data } }).out, "nil\n")
end)

test("range: a target counts its hits", function()
  local run = play.start { level = "range" }
  run:hold(0.25, { fire = true, pitch = 0.9 })
  run:hold(0.5, {})
  local target = run.world:raycast({ 0, 1.85, -10 }, vec3.forward, 9).collider
  expect.equal(target.data.hits, 3)
end)

test("range: the door opens for the player, and shuts behind them", function()
  local run = play.start { level = "range", at = { 12, 0, -2 } }
  local door = run.world:find("door")
  local shut = door.position
  run:hold(2, { move_y = 0.6 })
  expect.at_most(run.player.position.z, -12)
  run:hold(2, { move_y = -0.6 })
  run:hold(1, {})
  expect.near(door.position, shut, 1e-6)
end)

test("range: the shooter logs what it enters and hits", function()
  local run = play.start { level = "range", at = { -8.5, 0, 3 } }
  run:hold(1, { move_y = 1 })
  run:hold(1, { move_x = -1 })
  local log = table.concat(run.game.log, "\n")
  expect.contains(log, "trigger enter green zone", "trigger stay green zone", "trigger exit green zone")
  expect.contains(log, "hit wall", "collision enter wall", "collision stay wall")
end)
