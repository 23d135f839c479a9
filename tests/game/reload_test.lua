-- Editing files while the game runs, and what a broken one does.
local test, expect = ...
local helpers = require("game.helpers")
local lfs = require("lfs")
local scratch = require("support.scratch")
local style, level, run, speed = helpers.style, helpers.level, helpers.run, helpers.speed

local FORWARD = { move_y = 1 }
local FASTER = helpers.WALKER:gsub('"speed", 2', '"speed", 5')

local function walking()
  local game, folder = helpers.game { ["style.lua"] = helpers.WALKER }
  run(game, 30, FORWARD)
  return game, folder .. "style.lua", folder
end

local function expect_speed(game, wanted)
  assert(game:tick(FORWARD))
  expect.near(speed(game), wanted, 1e-9, "the speed")
end

-- Plain Lua cannot sleep.
local function pause(seconds)
  local goal = os.clock() + seconds
  repeat
  until os.clock() >= goal
end

-- Polls until something is reported.
local function poll(game)
  for _ = 1, 400 do
    local result, path = game:poll()
    if result ~= "nothing" then return result, path end
    pause(0.02)
  end
end

test("an edit takes effect, and nothing else is disturbed", function()
  local game, path = walking()
  local position, velocity = game.player.position, game.player.velocity
  scratch.write(path, FASTER)
  expect.equal(game:reload(), true)
  expect.equal(game.player.position, position)
  expect.equal(game.player.velocity, velocity)
  expect_speed(game, 5)
  expect.equal(game.player.state.starts, 1)
  expect.equal(game.player.state.ticks, 31)
end)

test("contents are compared, not time stamps", function()
  local game, folder =
    helpers.game { ["style.lua"] = "local n = 0\n" .. style("n = n + 1 gait.watch('n', n)") }
  local path = folder .. "style.lua"
  game:tick()
  local stamp = os.time() + 5
  assert(lfs.touch(path, stamp, stamp))
  game:reload()
  game:tick()
  expect.equal(game.watches.n, 2)
  scratch.edit(path, "n + 1", "n + 7")
  assert(lfs.touch(path, stamp, stamp))
  game:reload()
  game:tick()
  expect.equal(game.watches.n, 7)
end)

test("a file as people save it reloads like a clean one", function()
  for _, saved in ipairs {
    "\xEF\xBB\xBF" .. FASTER,
    (FASTER:gsub("\n", "\r\n")),
    "\xFF\xFE" .. FASTER:gsub(".", "%0\0"),
  } do
    local game, path = walking()
    scratch.write(path, saved)
    assert(game:reload())
    expect_speed(game, 5)
  end
end)

test("a file that does not load leaves the old code running", function()
  for _, broken in ipairs { "", FASTER:sub(1, 150), "return 5", "\0\1\2", "while true do end", false } do
    local game, path = walking()
    if broken then
      scratch.write(path, broken)
    else
      os.remove(path)
    end
    local ok, message = game:reload()
    expect.equal(ok, false)
    expect.contains(message, "style.lua")
    expect_speed(game, 2)
    expect.equal(game.error, message)
    scratch.write(path, FASTER)
    assert(game:reload())
    expect.equal(game.error, nil)
    expect_speed(game, 5)
  end
end)

test("a broken model's error quotes no line of Lua", function()
  local path = scratch.file("yard.obj", "v -9 0 -9\nv -9 0 9\nv 9 0 0\nf 1 2 3\n")
  local game = gait.game { style = "simple", level = path }
  scratch.write(path, "v 1 x 2\n")
  game:reload()
  expect.contains(game.problem.file, "yard.obj")
  expect.equal(game.problem.line, 1)
  expect.equal(game.problem.source_line, "")
end)

test("undoing a broken edit clears its error", function()
  local game, path = walking()
  scratch.write(path, "\n\nlocal x = = 1\n")
  game:reload()
  expect.equal(game.problem.line .. game.problem.source_line, "3local x = = 1")
  scratch.write(path, helpers.WALKER)
  expect.equal(game:reload(), true)
end)

test("an error in a tick undoes it, and pauses until a good save", function()
  local source =
    style("state.n = (state.n or 0) + 1 player:move(vec3.right)\n  if state.n == 70 then jmup() end")
  local game, folder = helpers.game { ["style.lua"] = source }
  run(game, 69)
  local before = game:hash()
  expect.equal(game:tick(), false)
  expect.equal(game:tick(), false)
  expect.contains(game.error, folder .. "style.lua:3:", "jmup")
  expect.equal(game.problem.source_line, "  if state.n == 70 then jmup() end")
  expect.equal(game.problem.pauses, true)
  expect.equal(game:hash(), before)
  expect.equal(game:reload(), false)

  scratch.edit(folder .. "style.lua", "jmup()", "")
  assert(game:reload())
  run(game, 1)
  expect.equal(game.player.state.n, 70)
  expect.near(game.player.position.x, 70, 1e-9)
end)

test("an endless loop pauses, and a swap plays on even if `stop` is broken too", function()
  local game =
    helpers.game { ["style.lua"] = style("while true do end", "function style.stop() while true do end end") }
  game:tick()
  expect.contains(game.error, "style.lua:2:")
  assert(game:swap("classic"))
  expect.equal(game.error, nil)
  expect_speed(game, 6)
end)

test("a module reloads, also one first required in a tick or made after the edit that needs it", function()
  local game, folder = helpers.game {
    ["style.lua"] = style("player:move(input:wish() * require('pace') * dt)"),
    ["pace.lua"] = "return 3",
  }
  expect_speed(game, 3)
  scratch.write(folder .. "pace.lua", "return 4")
  assert(game:reload())
  expect_speed(game, 4)

  scratch.write(
    folder .. "style.lua",
    "local pace = require('new') " .. style("player:move(input:wish() * pace * dt)")
  )
  expect.equal(poll(game), "failed")
  scratch.write(folder .. "new.lua", "return 8")
  expect.equal(poll(game), "reloaded")
  expect_speed(game, 8)
end)

test("a reload is all or nothing", function()
  local camera = "return { frame = function(view) view.fov = 50 end }"
  for _, broken in ipairs { "level.lua", "camera.lua" } do
    local game, folder =
      helpers.game { ["style.lua"] = helpers.WALKER, ["level.lua"] = level(), ["camera.lua"] = camera }
    run(game, 5, FORWARD)
    local before = game:hash()
    scratch.write(folder .. "style.lua", FASTER)
    scratch.write(folder .. "camera.lua", (camera:gsub("50", "60")))
    scratch.write(folder .. "level.lua", level("world:sphere { radius = 1, center = { 9, 9, 9 } }"))
    scratch.write(
      folder .. broken,
      broken == "level.lua" and level("world:sphere { radius = -1 }") or "return {}"
    )
    expect.equal(game:reload(), false)
    expect.contains(game.error, broken)
    expect.equal(game:hash(), before)
    expect_speed(game, 2)
    game:frame()
    expect.equal(game.view.fov, 50)
  end
end)

test("polling sees a rename, a link's new target, and lets a slow save finish", function()
  local folder = scratch.folder { ["real/a.lua"] = helpers.WALKER, ["real/b.lua"] = FASTER }
  scratch.link("real/a.lua", folder .. "/style.lua")
  local game = gait.game { style = folder .. "/style.lua" }
  scratch.write(folder .. "/new", (helpers.WALKER:gsub('"speed", 2', '"speed", 3')))
  assert(os.rename(folder .. "/new", folder .. "/real/a.lua"))
  expect.equal(select(2, poll(game)), folder .. "/style.lua")
  expect_speed(game, 3)
  scratch.link("real/b.lua", folder .. "/style.lua")
  expect.equal(poll(game), "reloaded")
  expect_speed(game, 5)

  scratch.remove(folder .. "/real/b.lua")
  pause(0.03)
  expect.equal(game:poll(), "nothing")
  expect.equal(game.error, nil)
  scratch.write(folder .. "/real/b.lua", helpers.WALKER)
  expect.equal(poll(game), "reloaded")
  expect_speed(game, 2)
end)

test("edits to the capsule and the rate apply, and what the style set itself stays", function()
  local source = style("gait.watch('dt', dt)", "style.rate, style.capsule = 60, { radius = 0.4, height = 2 }")
  local game, folder = helpers.game { ["style.lua"] = source }
  run(game, 60)
  game.player.step = 0.1
  game.player:set_height(1)
  scratch.edit(
    folder .. "style.lua",
    "60, { radius = 0.4, height = 2",
    "20, { radius = 0.3, height = 3, slope = 10"
  )
  assert(game:reload())
  run(game, 20)
  local player = game.player
  expect.equal(
    ("%g %g %g %g"):format(player.radius, player.height, player.step, player.slope),
    "0.3 1.5 0.1 10"
  )
  expect.equal(game.watches.dt, 0.05)
  expect.near(game.time, 2, 1e-12)
end)

test("a level is built again round the player", function()
  local game, folder =
    helpers.game { ["level.lua"] = level("world:box { center = { 0, 1, -9 }, size = { 2, 2, 2 } }") }
  run(game, 30, FORWARD)
  local position = game.player.position
  scratch.edit(folder .. "level.lua", "-9", "-20")
  assert(game:reload())
  expect.near(game.player.position, position, 1e-9)
  expect.equal(game.player.ground.name, "floor")
  expect.equal(#game.world:overlap_sphere(vec3.zero, 99, { ignore = game.player }), 2)
  expect.near(game.world:raycast({ 0, 1, -5 }, vec3.forward, 99).distance, 14, 1e-6)

  scratch.edit(folder .. "level.lua", "-20", "-3")
  assert(game:reload())
  game:tick()
  expect.that(
    not game.world:check_sphere(game.player.position + vec3.up, 0.3, { ignore = game.player }),
    "it is inside"
  )
end)

test("a model reloads, and a half-written one leaves the old level", function()
  local function floor(y)
    return ("v -9 %g -9\nv -9 %g 9\nv 9 %g 9\nv 9 %g -9\nf 1 2 3 4\n"):format(y, y, y, y)
  end
  local path = scratch.file("floor.obj", floor(0))
  local game = gait.game { level = path, scale = 2 }
  run(game, 70)
  local before, place = game:hash(), game.player.position
  scratch.write(path, floor(-1):sub(1, 20))
  expect.equal(game:reload(), false)
  expect.contains(game.error, "floor.obj")
  expect.equal(game:hash(), before)
  scratch.write(path, floor(-1))
  expect.equal(poll(game), "reloaded")
  expect.equal(game.player.position, place)
  run(game, 130)
  expect.near(game.player.position.y, -2, 1e-3)
  game:rewind(131)
  expect.near(game.world:raycast({ 3, 5, 3 }, vec3.down, 99).distance, 5, 1e-6)
end)

test("a swap keeps position and velocity, and clears what the style made", function()
  local game = helpers.game {
    ["style.lua"] = style(
      "player:move(vec3(3, 4, 0) * dt)",
      [[style.capsule = { radius = 0.2, height = 0.5, step = 0 }
      function style.start(player) player.state.mine = player.world:sphere { center = { 9, 9, 9 }, radius = 1 } end
      function style.stop() gait.log("stopped") end]]
    ),
  }
  run(game, 30)
  local made, position = game.player.state.mine, game.player.position
  assert(game:swap("classic"))
  expect.equal(game.player.position, position)
  expect.near(game.player.velocity, { 3, 4, 0 }, 1e-9)
  expect.equal(made.alive, false)
  expect.equal(game.player.state.mine, nil)
  expect.equal(game.player.height + game.player.step, 2.1)
  expect.equal(game.log[1], "stopped")
  game:tick()
  expect.near(game.player.velocity.y, 4 - 19.8 / 120, 1e-9)
end)

test("a swap to a capsule that does not fit finds the nearest place where it does", function()
  local game =
    helpers.game { ["level.lua"] = level("world:box { center = { 0, 6.1, 0 }, size = { 4, 10, 4 } }") }
  game.player:teleport { 0, 0, 4 }
  run(game, 70, { move_y = 1, crouch = true })
  expect.near(game.player.position.z, 0.5, 1e-6)
  assert(game:swap("shooter"))
  run(game, 5)
  expect.equal(game.player.crushed, false)
  expect.near(game.player.position, { 0, 0, 2.8 }, 1)
end)

test("a swap that fails changes nothing", function()
  local game, _, folder = walking()
  local before = game:hash()
  scratch.write(
    folder .. "bad.lua",
    style("", "function style.start(player) player:move(vec3.up) error('no') end")
  )
  local ok, message = game:swap(folder .. "bad.lua")
  expect.equal(ok, false)
  expect.contains(message, "bad.lua:4: no")
  expect.equal(game:hash(), before)
  expect_speed(game, 2)
  expect.error(function()
    game:swap("clasic")
  end, "classic")
end)

test("a swap of level spawns there and clears the last", function()
  local game = gait.game { level = "playground" }
  run(game, 10, FORWARD)
  assert(game:swap_level("flat"))
  game:tick()
  expect.near(game.player.position, vec3.zero, 1e-9)
  expect.equal(#game.world:overlap_sphere(vec3.zero, 999), 2)
end)
