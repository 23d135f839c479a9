-- A game's world, as its level, its camera and a script outside each see it.
local test, expect = ...
local play = require("support.play")
local scratch = require("support.scratch")

local FLOOR =
  "world:box { name = 'floor', center = { 0, -0.5, 0 }, size = { 99, 1, 99 }, data = { ice = true } }"

local function level(build, tick)
  local source =
    "return { spawn = { 0, 0, 0 }, build = function(world)\n%s\n%s\nend, tick = function(world, dt, time) %s end }"
  return scratch.file("level.lua", source:format(FLOOR, build or "", tick or ""))
end

local function camera(frame)
  return scratch.file("camera.lua", "return { frame = function(view, player)\n" .. frame .. "\nend }")
end

test("a script outside gets one handle for each object, and copies of its data", function()
  local run = play.start { level = level() }
  local floor = run.world:find("floor")
  expect.equal(run.player.ground, floor)
  expect.equal(run.world:raycast({ 0, 9, 0 }, vec3.down, 99).collider, run.player)
  expect.equal(floor.data.ice, true)
  floor.data.ice = false
  expect.equal(floor.data.ice, true)
  floor.data = { friend = run.player }
  expect.equal(floor.data.friend, run.player)
  expect.error(function()
    floor.on_collision_enter = print
  end, "collider.on_collision_enter")
  expect.error(function()
    run.player:destroy()
  end, "the player cannot be destroyed")
end)

test("a handle keeps its game alive", function()
  local floor = gait.game({ level = level() }).world:find("floor")
  collectgarbage()
  collectgarbage()
  expect.equal(floor.data.ice, true)
end)

test("a camera can ask, with a filter that a tick left it", function()
  local run = play.start {
    level = level("", "world.player.state.filter = { ignore = { world.player } }"),
    camera = camera([[
      local hit = player.world:raycast({ 0, 9, 0 }, vec3.down, 99, player.state.filter)
      view.fov = hit.collider == player.ground and hit.collider.data.ice and 50 or 60
    ]]),
  }
  run:frame()
  expect.equal(run.view.fov, 50)
end)

for _, change in ipairs {
  "player.world:sphere { radius = 1 }",
  "player.world:character {}",
  "player.world:label { position = vec3.zero, text = '' }",
  "player.world:step(0.1)",
  "player.world.gravity = 0",
  "player:move(vec3.up)",
  "player:teleport(vec3.up)",
  "player:attach(player.ground)",
  "player.step = 1",
  "player.filter = {}",
  "player.ground:destroy()",
  "player.ground.name = 'mine'",
  "player.ground.friction = 0",
  "player.ground.position = vec3.up",
  "player.ground.data = {}",
  "player.ground.data.ice = false",
  "player.data.mine = true",
} do
  test("a camera cannot do " .. change, function()
    local game = play.start({ level = level(), camera = camera(change) }).game
    local hash = game:hash()
    game:frame({}, 1 / 60)
    expect.contains(game.error, "camera.lua:2:")
    expect.equal(game:hash(), hash)
  end)
end

test("velocity leaves out a platform's carry, and a turntable turns the player", function()
  local run = play.start {
    level = level(
      "world:box { name = 'deck', center = { 0, 1, 0 }, size = { 20, 1, 20 }, kinematic = true }",
      "world:find('deck'):move_to({ time, 1, 0 }, { 0, 30 * time, 0 })"
    ),
    at = { 3, 1.5, 0 },
  }
  local yaw = run.player.yaw
  expect.at_least(run:hold(1, {}).moved:length(), 1)
  expect.near(run.player.velocity, vec3.zero, 1e-6)
  expect.near(run.player.yaw - yaw, 30, 1e-6)
end)

test("bodies, callbacks and their data come back exactly after a rewind", function()
  local game = gait.game {
    level = level([[
      for i = 1, 12 do
        world:box {
          name = "crate " .. i, center = { 0.1 * i, 1.5 * i, -4 }, size = { 1, 1, 1 }, rotation = { 7 * i, 0, 0 }, mass = 2,
          on_collision_enter = function(self)
            self.data.knocks = (self.data.knocks or 0) + 1
            if self.data.knocks == 4 then
              world:sphere { center = self.position, radius = 0.3, mass = 1 }:destroy(1)
              self:destroy()
            end
          end,
        }
      end
    ]]),
  }
  local hashes = {}
  for tick = 1, 300 do
    game:tick { move_y = 0.3 }
    hashes[tick] = game:hash()
  end
  expect.equal(game.error, nil)
  expect.at_most(#game.world:overlap_sphere(vec3.zero, 99, { ignore = game.player }), 12)
  game:rewind(215)
  for tick = 86, 300 do
    game:tick { move_y = 0.3 }
    expect.equal(game:hash(), hashes[tick], "the hash of tick " .. tick)
  end
end)

test("what a level's callback makes goes when the level is reloaded", function()
  local path = level([[
    world:sphere { radius = 1, trigger = true, on_trigger_enter = function()
      world:sphere { name = "prize", center = { 9, 9, 9 }, radius = 1 }
    end }
  ]])
  local run = play.start { level = path }
  local prize = run.world:find("prize")
  scratch.edit(path, "prize", "award")
  assert(run.game:reload())
  run:tick()
  expect.equal(prize.alive, false)
  expect.equal(#run.world:overlap_sphere({ 9, 9, 9 }, 1), 1)
end)
