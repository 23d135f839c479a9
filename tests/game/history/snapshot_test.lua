-- Keeping moments of a game, and coming back to them in any order.
local test, expect = ...
local helpers = require("game.helpers")
local scratch = require("support.scratch")
local run = helpers.run

local FORWARD = { move_y = 1 }

local function replayed_hash(game)
  local path = scratch.folder() .. "/run.gaitrec"
  game:save(path)
  local replay = gait.replay(path)
  repeat
    local ticked, fault = replay:tick()
    assert(not fault, fault)
  until not ticked
  return replay:hash()
end

test("a snapshot can be restored again and again, and the same inputs then go the same way", function()
  local game = gait.game { style = "parkour", level = "playground" }
  local inputs = helpers.random_inputs(helpers.random(1), 300, game.actions)
  for i = 1, 100 do
    game:tick(inputs[i])
  end
  local saved, at_save, later = game:snapshot(), game:hash(), nil
  for _ = 1, 3 do
    for i = 101, 300 do
      game:tick(inputs[i])
    end
    later = later or game:hash()
    expect.equal(game:hash(), later)
    game:restore(saved)
    expect.equal(game.ticks, 100)
    expect.equal(game:hash(), at_save)
  end
end)

test("any snapshot of any branch can be restored, and the run that led there is the game's own", function()
  local random = helpers.random(7)
  local game = gait.game { style = "classic", level = "playground" }
  local kept = {}
  local function keep()
    kept[#kept + 1] = { saved = game:snapshot(), hash = game:hash(), trail = game:trail(0, game.ticks) }
  end
  keep()
  for round = 1, 60 do
    local choice = random(8)
    if choice <= 3 then
      local moment = kept[random(#kept)]
      game:restore(moment.saved)
      expect.equal(game:hash(), moment.hash, "the hash in round " .. round)
      local trail = game:trail()
      expect.equal(#trail, #moment.trail, "the trail's length")
      for i, sample in ipairs(trail) do
        expect.equal(sample.position, moment.trail[i].position, "the trail at " .. i)
      end
    elseif choice == 4 then
      game:set("walk_speed", random(9))
    elseif choice == 5 then
      game:rewind(random(game.ticks + 1) - 1)
    elseif choice == 6 then
      game:seek(random(game.ticks + 1) - 1)
      keep()
    end
    for _, input in ipairs(helpers.random_inputs(random, random(90), game.actions)) do
      assert(game:tick(input))
    end
    keep()
    if round % 10 == 0 then expect.equal(replayed_hash(game), game:hash(), "the replay's hash") end
  end
end)

test("a restore brings back that moment's parameters, style and view", function()
  local game = helpers.game { ["style.lua"] = helpers.WALKER }
  game:set("speed", 7)
  game:tick { yaw = 90 }
  local saved = game:snapshot()
  game:set("speed", 1)
  assert(game:swap("quake"))
  game:tick { yaw = 0 }
  game:restore(saved)
  expect.equal(game.params.speed, 7)
  game:tick(FORWARD)
  expect.near(math.abs(game.player.velocity.x), 7, 1e-9)
end)

test("a snapshot outlasts history, a failed tick and a model that was replaced", function()
  local triangle = "v -9 %d -9\nv -9 %d 9\nv 9 %d 0\nf 1 2 3\n"
  local game, folder = helpers.game {
    ["style.lua"] = helpers.style("assert(not input:down('fire')) player:move(vec3(0, -dt, 0))"),
    ["level.lua"] = "return { spawn = vec3(0, 3, 0), build = function(world) world:load('floor.obj') end }",
    ["floor.obj"] = triangle:format(2, 2, 2),
  }
  local saved = game:snapshot()
  scratch.write(folder .. "floor.obj", triangle:format(-10, -10, -10))
  expect.equal(game:reload(), true)
  run(game, 130 * 60)
  expect.at_least(game.history.first, 1)
  expect.equal(game:tick { fire = true }, false)

  game:restore(saved)
  expect.equal(game.error, nil)
  run(game, 120)
  expect.near(game.player.position.y, 2, 0.1)
  game:rewind(120)
  expect.equal(game.ticks, 0)
end)

test("only a snapshot of this game will do", function()
  local game, other = gait.game {}, gait.game {}
  expect.error(function()
    game:restore(other:snapshot())
  end, "another game")
  expect.error(function()
    game:restore(5)
  end, "snapshot")
end)

test("games that would go on differently hash differently", function()
  local changes = {
    parameter = function(game)
      game:set("speed", 3)
    end,
    colour = function(game)
      game.world:find("floor").color = "#ff0000"
    end,
    gravity = function(game)
      game.world.gravity = 1
    end,
    state = function(game)
      game.player.state = { ticks = 0, starts = 2 }
    end,
  }
  local files = { ["style.lua"] = helpers.WALKER, ["level.lua"] = helpers.level() }
  local plain = helpers.game(files):hash()
  expect.equal(helpers.game(files):hash(), plain)
  for name, change in pairs(changes) do
    local game = helpers.game(files)
    change(game)
    expect.that(game:hash() ~= plain, "the hash misses a change of " .. name)
  end
end)
