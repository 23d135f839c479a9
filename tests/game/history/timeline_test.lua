-- Going back: rewind, seek and resimulate.
local test, expect = ...
local helpers = require("game.helpers")
local scratch = require("support.scratch")
local style, level, run = helpers.style, helpers.level, helpers.run

local FORWARD = { move_y = 1 }

local function jump(game)
  run(game, 70, FORWARD)
  run(game, 60, { move_y = 1, jump = true })
end

local function apex(game)
  local highest = 0
  for _, sample in ipairs(game:trail()) do
    highest = math.max(highest, sample.position.y)
  end
  return highest
end

test("the hash tells states apart", function()
  local seen = {}
  for _, body in ipairs {
    "",
    "state.a = 1",
    "state.a = { 1 }",
    "state.a = { 2 }",
    "math.random()",
    "player:move(vec3(1e-9, 0, 0))",
    "player.animator:set('a', 1)",
    "world:sphere { radius = 1, center = { 9, 9, 9 } }",
    "gait.spawn(gait.wait, 1)",
    "gait.spawn(gait.wait, 2)",
  } do
    local game = helpers.game { ["style.lua"] = style(body) }
    game:tick()
    expect.equal(seen[game:hash()], nil, body)
    seen[game:hash()] = body
  end
end)

test("a rewind brings back locals, tasks, random numbers, bodies and the view", function()
  local source = "local ticks = 0\n"
    .. style(
      [[ticks = ticks + 1 gait.watch("seen", ticks .. " " .. state.sum)
      if ticks % 20 == 0 then world:sphere { center = { 3, 3, math.random() }, radius = 0.3, mass = 1 }:destroy(1) end]],
      [[function style.start(player) gait.spawn(function()
        local sum = 0 while true do sum = sum + math.random(9) player.state.sum = sum gait.wait(0.07) end
      end) end]]
    )
  local game = helpers.game { ["style.lua"] = source }
  local seen = {}
  local function look()
    return game:hash() .. game.watches.seen .. game.view.yaw
  end
  for tick = 1, 200 do
    game:tick { yaw = tick }
    seen[tick] = look()
  end
  for _, back in ipairs { 0, 1, 19, 60, 61 } do
    game:rewind(back)
    expect.equal(look(), seen[game.ticks])
  end
  expect.equal(game.ticks, 59)
  for tick = 60, 200 do
    game:tick { yaw = tick }
  end
  expect.equal(look(), seen[200])
  expect.error(function()
    game:rewind(201)
  end, "only 200")
end)

test("seeking goes both ways across edits, and a tick plays on with today's tuning", function()
  local game, folder = helpers.game { ["style.lua"] = helpers.WALKER }
  local hashes = {}
  for tick = 1, 150 do
    game:tick(FORWARD)
    if tick == 40 then game:set("speed", 4) end
    if tick == 80 then
      scratch.edit(folder .. "style.lua", "params.speed * dt", "params.speed * 2 * dt")
      assert(game:reload())
    end
    if tick == 100 then game:respawn() end
    hashes[tick] = game:hash()
  end
  for _, tick in ipairs { 3, 150, 80, 79, 81, 100, 60, 120, 121, 20 } do
    game:seek(tick)
    expect.equal(game:hash(), hashes[tick], "tick " .. tick)
  end
  expect.equal(game.history.last, 150)
  game:tick(FORWARD)
  expect.equal(game.history.last, 21)
  expect.near(helpers.speed(game), 8, 1e-9)
end)

test("resimulating plays the same jump with the change, as a fresh game would", function()
  local game, fresh = gait.game(), gait.game { params = { jump_height = 1 } }
  jump(game)
  jump(fresh)
  local before, sounds = game:hash(), #game.sounds
  assert(game:resimulate(100))
  expect.equal(game:hash(), before)
  for _, height in ipairs { 2, 0.5, 1 } do
    game:set("jump_height", height)
    assert(game:resimulate(100))
    expect.near(apex(game), height, 0.01)
  end
  expect.equal(game.ticks, 130)
  expect.equal(game:hash(), fresh:hash())
  expect.equal(#game.sounds, sounds)
end)

test("the trail marks take-offs, landings and teleports", function()
  local game = gait.game()
  jump(game)
  game:respawn()
  game:tick()
  local marks = {}
  for _, sample in ipairs(game:trail()) do
    local mark = sample.took_off and "up" or sample.landed and "down" or sample.teleported and "away"
    if mark then table.insert(marks, mark .. sample.tick) end
  end
  expect.equal(table.concat(marks, " "), "up71 down117 away131")
end)

test("resimulating from the start takes in an edited level and `start`", function()
  local game, folder = helpers.game { ["style.lua"] = helpers.WALKER, ["level.lua"] = level() }
  run(game, 90, FORWARD)
  scratch.edit(folder .. "style.lua", "ticks = 0", "ticks = 1000")
  scratch.write(folder .. "level.lua", level("world:box { center = { 0, 0, -2 }, size = { 9, 9, 1 } }"))
  assert(game:resimulate(90))
  local fresh = gait.game { style = folder .. "style.lua", level = folder .. "level.lua" }
  run(fresh, 90, FORWARD)
  expect.equal(game.player.state.ticks, 1090)
  expect.equal(game:hash(), fresh:hash())
end)

test("an edit made in the past waits for the resimulation", function()
  local game = helpers.game { ["style.lua"] = helpers.WALKER }
  run(game, 120, FORWARD)
  game:seek(90)
  game:set("speed", 4)
  game:seek(120)
  expect.near(game.player.position.z, -4, 1e-9)
  game:seek(90)
  assert(game:resimulate(30))
  expect.near(game.player.position.z, -4, 1e-9)
  expect.equal(game.history.last, 120)
  game:seek(120)
  expect.near(game.player.position.z, -6, 1e-9)
end)

test("a value tuned in the past is there when play goes on from the end", function()
  local game = helpers.game { ["style.lua"] = helpers.WALKER }
  run(game, 10, FORWARD)
  game:seek(5)
  game:set("speed", 4)
  game:seek(10)
  game:tick(FORWARD)
  expect.near(helpers.speed(game), 4, 1e-9)
end)

test("a resimulation that fails keeps its inputs for the next", function()
  for _, mistake in ipairs { "assert(player.state.ticks < 50) ", "player.state.starts = nil + " } do
    local game, folder = helpers.game { ["style.lua"] = helpers.WALKER }
    run(game, 100, FORWARD)
    local before = game:hash()
    local place = mistake:find("assert") and "player:move" or "(player.state.starts or"
    scratch.edit(folder .. "style.lua", place, mistake:gsub("player.state.starts = ", "") .. place)
    local ok, message = game:resimulate(100)
    expect.equal(ok, false)
    expect.contains(message, "style.lua:")
    expect.at_most(game.ticks, 49)
    scratch.write(folder .. "style.lua", helpers.WALKER)
    assert(game:resimulate(100))
    expect.equal(game.error, nil)
    expect.equal(game:hash(), before)
  end
end)

test("a swap within the stretch is played again, and one at its end applies to all of it", function()
  local game = gait.game()
  run(game, 30, FORWARD)
  game:swap("arcade")
  run(game, 30, FORWARD)
  assert(game:resimulate(50))
  expect.near(game.player.position.z, -9, 1e-6)
  game:swap("shooter")
  assert(game:resimulate(50))
  expect.near(game.player.position.z, -1 - 50 / 6, 1e-6)
end)

test("what a trusted script does to the world is gone back over too", function()
  local game = gait.game()
  local lift = game.world:box { center = { 0, 0.5, -4 }, size = { 3, 0.2, 3 }, kinematic = true }
  local hashes = {}
  for tick = 1, 100 do
    game:tick(FORWARD)
    lift:move_to { 0, 0.1, -4 - tick / 50 }
    if tick == 20 then game.player:launch { 0, 3, 0 } end
    if tick == 70 then game.player:teleport { 9, 2, 9 } end
    pcall(game.player.move, game.player, "nonsense")
    hashes[tick] = game:hash()
  end
  assert(game:resimulate(100))
  expect.equal(game:hash(), hashes[100])
  game:rewind(75)
  expect.equal(game:hash(), hashes[25])
end)

test("history keeps what does not change only once", function()
  local game = gait.game { style = "parkour", level = "flat" }
  local at_start = game.history.bytes
  run(game, 600, FORWARD)
  expect.at_most(game.history.bytes, 4 * at_start)
end)

test("a rewind is exact, whether little of the state has changed or most of it", function()
  local source = "local big, ticks = {}, 0\nfor i = 1, 60000 do big[i] = 0 end\n"
    .. style([[
      ticks = ticks + 1
      big[ticks * 37] = ticks
      if ticks == 200 then
        for i = 1, #big, 8 do big[i] = i end
      end
    ]])
  local game = helpers.game { ["style.lua"] = source }
  local hashes = {}
  for tick = 1, 1000 do
    game:tick(FORWARD)
    hashes[tick] = tick % 50 == 0 and game:hash()
  end
  for tick = 950, 50, -50 do
    game:rewind(50)
    expect.equal(game:hash(), hashes[tick], "tick " .. tick)
  end
end)

test(
  "history holds two minutes, in memory that stops growing, and the whole run can still be saved",
  function()
    local game = gait.game { style = "simple", rate = 30 }
    local function minutes(count)
      for tick = 1, count * 1800 do
        game:tick { move_y = 1, yaw = tick, pitch = tick % 7 }
      end
    end
    minutes(7)
    local early = game.history.bytes
    minutes(14)
    expect.at_most(game.history.bytes, early * 1.2)
    expect.near(game.history.last - game.history.first, 123 * 30, 3 * 30)
    local hash, path = game:hash(), scratch.folder() .. "/long.gaitrec"
    assert(game:resimulate(120 * 30))
    expect.equal(game:hash(), hash)
    game:save(path)
    local replay = gait.replay(path)
    while replay:tick() do
    end
    expect.equal(replay:hash(), hash)
  end
)
