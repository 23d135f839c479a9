-- A recording plays anywhere with nothing beside it, and gives away only what it must.
local test, expect = ...
local helpers = require("game.helpers")
local process = require("support.process")
local recordings = require("game.recording.recordings")
local scratch = require("support.scratch")
local style, level, run = helpers.style, helpers.level, helpers.run
local play, verify, saved, forge = recordings.play, recordings.verify, recordings.saved, recordings.forge

local FORWARD = { move_y = 1 }

local function floor_at(y)
  return ("v -30 Y -30\nv -30 Y 30\nv 30 Y 30\nv 30 Y -30\nf 1 2 3 4\n"):gsub("Y", y)
end

local function expect_same_run(path, game)
  local replay, message = play(path)
  expect.equal(message, nil)
  expect.equal(replay:hash(), game:hash())
  return replay
end

local function expect_without(path, ...)
  for _, secret in ipairs { ... } do
    expect.that(not scratch.read(path):find(secret, 1, true), "the recording holds " .. secret)
  end
end

test("it holds every version of a model, however long ago that was replaced", function()
  local folder = scratch.folder { ["yard.obj"] = floor_at(0) }
  local game = gait.game { level = folder .. "/yard.obj" }
  for version = 1, 3 do
    run(game, version == 3 and 125 * 60 or 40, { move_y = 0.01 })
    scratch.write(folder .. "/yard.obj", (floor_at(-version / 4)))
    assert(game:reload())
  end
  run(game, 125 * 60)
  local path = saved(game)
  scratch.remove(folder)
  expect.near(expect_same_run(path, game).player.position.y, -0.75, 0.03)
end)

test("history goes back through a model that was saved over twice between ticks", function()
  local folder = scratch.folder { ["yard.obj"] = floor_at(0) }
  local game = gait.game { level = folder .. "/yard.obj" }
  run(game, 10)
  for version = 1, 3 do
    scratch.write(folder .. "/yard.obj", (floor_at(-version)))
    assert(game:reload())
  end
  run(game, 10)
  assert(game:resimulate(20))
  expect.equal(game.error, nil)
  expect_same_run(saved(game), game)
end)

test("a change to how a model looks or is written changes no hash", function()
  local function hash_with(obj, mtl)
    local folder = scratch.folder { ["yard.obj"] = "mtllib yard.mtl\nusemtl m\n" .. obj, ["yard.mtl"] = mtl }
    scratch.write(
      folder .. "/level.lua",
      "local kept return { build = function(w) kept = w:load('yard.obj') end }"
    )
    local game = gait.game { level = folder .. "/level.lua" }
    run(game, 10, FORWARD)
    return game:hash()
  end
  local floor = floor_at(0)
  local plain = hash_with(floor, "newmtl m\nKd 1 0 0\n")
  expect.equal(hash_with("# Blender\r\n" .. floor:gsub("\n", "\r\n"), "newmtl m\nKd 0 1 0\n"), plain)
  expect.equal(hash_with(floor, nil), plain)
  expect.that(hash_with(floor:gsub("30 0 30", "30 0 31"), nil) ~= plain, "another floor has the same hash")
end)

test("a brush map plays from the recording, which names no folder that the map does", function()
  local box = ""
  for _, plane in ipairs {
    "( -512 0 0 ) ( -512 1 0 ) ( -512 0 1 )",
    "( 512 0 0 ) ( 512 0 1 ) ( 512 1 0 )",
    "( 0 -512 0 ) ( 0 -512 1 ) ( 1 -512 0 )",
    "( 0 512 0 ) ( 1 512 0 ) ( 0 512 1 )",
    "( 0 0 -16 ) ( 1 0 -16 ) ( 0 1 -16 )",
    "( 0 0 0 ) ( 0 1 0 ) ( 1 0 0 )",
  } do
    box = box .. plane .. " stone 0 0 0 1 1\n"
  end
  local keys =
    '"wad" "C:/Users/ana/a.wad;/home/ana/b.wad;../../ana/c.wad"\n"_tb_def" "external:/home/ana/d.fgd"'
  local map = ('{\n"classname" "worldspawn"\n%s\n{\n%s}\n}\n'):format(keys, box)
    .. '{\n"classname" "info_player_start"\n"origin" "0 0 32"\n}\n'
  local folder = scratch.folder {
    ["e1.map"] = map,
    ["level.lua"] = "local kept return { build = function(w) kept = w:load('e1.map') end,"
      .. " tick = function() local keys = kept.entities[1].keys gait.watch('wad', keys.wad .. ' ' .. keys._tb_def) end }",
  }
  local game = gait.game { level = folder .. "/level.lua" }
  run(game, 90, FORWARD)
  local path = saved(game)
  scratch.remove(folder)
  local replay, message = play(path)
  expect.equal(message, nil)
  expect.equal(replay.player.position, game.player.position)
  expect.equal(replay.watches.wad, "a.wad;b.wad;c.wad d.fgd")
end)

test("it holds no comment or folder, and errors keep their lines", function()
  local folder = scratch.folder {
    ["private/styles/hero.lua"] = "#!/home/SHEBANG\r\n-- FIRST\r\nlocal step = require('step') --[==[ LONG\r\n]==]\r\n"
      .. "local kept = '-- text' return { tick = function(p) p.state.kept = kept step(p)--[[TIGHT]]end }--LAST",
    ["private/step.lua"] = "return function(p) -- MODULE\n\n p:move(vec3(0, 0, -0.01)) end",
    ["private/far/yard.obj"] = "# MODEL\n" .. floor_at(0),
    ["private/far/friend.lua"] = helpers.WALKER,
  }
  local game = gait.game { style = folder .. "/private/styles/hero.lua" }
  game.world:load(folder .. "/private/far/yard.obj")
  game.world:actor { style = folder .. "/private/far/friend.lua", position = { 5, 0, 0 } }
  run(game, 70)
  game.world:load(folder .. "/private/far/yard.obj", { position = { 0, -5, 0 } })
  run(game, 70)
  local path = scratch.folder() .. "/run.gaitrec"
  local _, contents = game:save(path)
  expect.equal(contents, "It holds styles/hero.lua, step.lua, yard.obj and friend.lua.")
  expect.contains(process.gait({ "check", path }).out, contents, "140 ticks")
  expect_without(
    path,
    "SHEBANG",
    "FIRST",
    "LONG",
    "TIGHT",
    "LAST",
    "MODULE",
    "MODEL",
    "private",
    "far/",
    folder
  )
  scratch.remove(folder)
  expect.equal(expect_same_run(path, game).player.state.kept, "-- text")

  forge(path, function(journal)
    return (journal:gsub("p:move", "p:mope"))
  end)
  expect.contains(select(2, play(path)), "step.lua:3:")
end)

test("two files of one name stay apart, and Gait's own are not listed", function()
  local folder =
    scratch.folder { ["a/hero.lua"] = helpers.WALKER, ["b/hero.lua"] = helpers.WALKER:gsub(", 2,", ", 5,") }
  local game = gait.game { style = folder .. "/a/hero.lua" }
  game:set("speed", 3)
  for _, other in ipairs { "/b/hero.lua", "/a/hero.lua" } do
    run(game, 10, FORWARD)
    game:swap(folder .. other)
  end
  run(game, 10, FORWARD)
  expect_same_run(saved(game), game)
  expect.equal(select(2, gait.game():save(folder .. "/plain.gaitrec")), "It holds only Gait's own files.")
end)

test("a stream is the run at every moment, and once finished holds nothing that was rewound", function()
  local random = helpers.random(3)
  local game, folder = helpers.game { ["style.lua"] = helpers.WALKER }
  local path, copy = folder .. "run.gaitrec", folder .. "copy.gaitrec"
  game:record(path)
  for round = 1, 25 do
    local choice = random(4)
    if choice == 1 then game:set("speed", random(9)) end
    if choice == 2 then game:rewind(random(game.ticks + 1) - 1) end
    if choice == 3 then
      scratch.write(folder .. "style.lua", ("local _ = %d "):format(round) .. helpers.WALKER)
      game:reload()
    end
    run(game, 30 * random(3) - game.ticks % 30, { move_y = 1, yaw = round })
    expect_same_run(scratch.write(copy, scratch.read(path)), game)
  end
  local before = game.ticks
  game:tick()
  scratch.write(folder .. "style.lua", "local _ = 'REGRET' " .. helpers.WALKER)
  game:reload()
  run(game, 60)
  game:rewind(game.ticks - before)
  game:stop_recording()
  expect_without(path, "REGRET")
  expect_same_run(path, game)
end)

-- A run, and its recording with the style changed as a later Gait might change the mover.
local function run_that_differs(old, new)
  local source = style("local speed = 2.0 player:move(input:wish() * speed * dt + vec3(0, -dt, 0))")
  local game = helpers.game { ["style.lua"] = source }
  run(game, 20)
  for tick = 1, 130 do
    game:tick { move_y = 1, yaw = tick }
  end
  local path = saved(game)
  forge(path, function(journal)
    return (journal:gsub(old, new .. (" "):rep(#old - #new)))
  end)
  return game, path
end

for name, forged in pairs {
  ["moves otherwise"] = { "local speed = 2.0", "local speed = 9.0", "tick 21", "moved otherwise" },
  fails = { "local speed = 2.0", "local speed", "tick 1", "style.lua:2:" },
  ["runs away"] = { "local speed = 2.0", "while 1 do end", "tick 1", "style.lua:2:" },
} do
  test("a replay that " .. name .. " says where, once, and shows the real path", function()
    local game, path = run_that_differs(forged[1], forged[2])
    local replay, trail, messages = gait.replay(path), game:trail(), {}
    for tick = 1, 150 do
      table.insert(messages, (select(2, replay:tick())))
      expect.near(replay.player.position:distance(trail[tick + 1].position), 0, 1e-6)
    end
    expect.equal(#messages, 1)
    expect.contains(messages[1], forged[3] .. " is the first that differs", forged[4])
    replay:seek(100)
    expect.near(replay.player.position:distance(trail[101].position), 0, 1e-6)
    expect.near(replay.player.velocity:distance(trail[101].velocity), 0, 1e-6)
    expect.equal(replay.player.grounded, true)
  end)
end

test("a ghost that differs says where, and one from another release is not at fault", function()
  local _, path = run_that_differs("local speed = 2.0", "local speed = 9.0")
  local result = process.gait { "--level", "flat", "--ghost", path, "--frames", "40", "--size", "64x64" }
  expect.contains(result.err, "tick 21 is the first that differs")
  forge(path, function(journal)
    return (journal:gsub("%d%.%d%.%d%z", "0.0.9\0", 1))
  end)
  result = verify(path)
  expect.contains(result.err, "tick 21", "an earlier Gait", "really took")
  expect.contains(result.out, "150 ticks")
end)

test("a stretch starts and ends where it was cut, also under another style", function()
  local game, folder = helpers.game {
    ["style.lua"] = helpers.WALKER,
    ["fast.lua"] = helpers.WALKER:gsub(", 2,", ", 6,"),
  }
  run(game, 200, FORWARD)
  local at_end = game:hash()
  game:swap(folder .. "fast.lua")
  run(game, 50, FORWARD)
  local path = folder .. "stretch.gaitrec"
  expect.equal(select(2, game:save(path, 140, 200)), "It holds style.lua.")

  local replay = gait.replay(path)
  expect.equal(replay.ticks, 140)
  expect.equal(replay.history.first, 140)
  expect.equal(play(path):hash(), at_end)
  expect.contains(verify(path).out, "60 ticks (1.00 s) match")
  expect.near(play(path, { style = folder .. "fast.lua" }).player.position.z, -140 / 30 - 6, 1e-6)
  expect.error(function()
    game:save(path, 200, 251)
  end, "last")
end)

test("its inputs play in today's level, with the recorded style and tuning", function()
  local wall = "world:box { center = { 0, 0, -%d.9 }, size = { 9, 9, 1 } }"
  local game, folder = helpers.game { ["style.lua"] = helpers.WALKER, ["level.lua"] = level() }
  game:set("speed", 6)
  run(game, 60, FORWARD)
  local path = saved(game)
  os.remove(folder .. "style.lua")
  expect.equal(verify(path, "--level", folder .. "level.lua").status, 0)

  scratch.write(folder .. "level.lua", level(wall:format(3)))
  expect.contains(verify(path, "--level", folder .. "level.lua").err, "the first that differs")
  local replay = play(path, { level = folder .. "level.lua" })
  expect.near(replay.player.position.z, -3, 0.03)
  scratch.write(folder .. "level.lua", level(wall:format(5)))
  assert(replay:resimulate(60))
  expect.near(replay.player.position.z, -5, 0.03)

  local model = scratch.file("pit.obj", (floor_at(-7)))
  expect.near(play(path, { level = model }).player.position.y, -7, 0.03)
end)

test("a recording of format 1 can be saved again, without its comments and paths", function()
  local replay = play("tests/game/recording/format_1.gaitrec")
  local path = saved(replay)
  expect_without(path, "\n-- ")
  expect.equal(play(path):hash(), replay:hash())
  expect.contains(process.gait({ "check", path }).out, "Gait 0.1.0", "600 ticks")
end)

test("a script may keep an error that it caught, as for an optional module", function()
  for _, attempt in ipairs {
    "require, 'absent'",
    "require, '../outside'",
    "function() error('caught') end",
    "function() return state.none.field end",
    "function() world:load('absent.obj') end",
    "function() world:actor { style = 'absent' } end",
    "function() world:actor { style = 'absent.lua' } end",
  } do
    local game = helpers.game { ["style.lua"] = style(("state.why = select(2, pcall(%s))"):format(attempt)) }
    run(game, 70)
    local hash = game:hash()
    game:seek(65)
    game:seek(70)
    expect.equal(game:hash(), hash, attempt)
    expect_same_run(saved(game), game)
  end
  local game = gait.game { level_source = level("level.why = select(2, pcall(world.box, world))") }
  run(game, 70)
  expect_same_run(saved(game), game)
end)

test("caught errors that differ in their line or cause hash apart", function()
  local seen = {}
  for _, why in ipairs { "a.lua:1: x", "a.lua:2: x", "a.lua:1: y", "a.lua: x", "b.lua: x" } do
    local game = helpers.game { ["style.lua"] = style("state.why = player.name player.name = 'same'") }
    game.player.name = why
    game:tick()
    expect.equal(seen[game:hash()], nil, why)
    seen[game:hash()] = true
  end
end)

test("it holds a module that only frame code requires", function()
  local game, folder = helpers.game {
    ["style.lua"] = style("", "function style.frame() gait.watch('sparks', (require('sparks'))) end"),
    ["sparks.lua"] = "return 1",
  }
  for version = 1, 2 do
    scratch.write(folder .. "sparks.lua", "return " .. version)
    assert(game:reload())
    for _ = 1, 5 do
      game:frame()
      game:tick()
    end
  end
  local replay = gait.replay(saved(game))
  for tick = 1, 9 do
    replay:tick()
    replay:frame()
    expect.equal(replay.watches.sparks, tick < 5 and 1 or 2, "at tick " .. tick)
  end
end)

test("a string that is not closed hides no comment, and one over several lines is whole", function()
  local game = helpers.game {
    ["style.lua"] = style("pcall(require, 'broken') state.text = 'a\\z\r\n -- b\\\r\n-- c'"),
    ["broken.lua"] = "local text = 'open\n-- SECRET\n",
  }
  run(game, 5)
  local path = saved(game)
  expect_without(path, "SECRET")
  expect.equal(expect_same_run(path, game).player.state.text, "a-- b\n-- c")
end)

test("it names no folder on the way down to another mod", function()
  local folder = scratch.folder {
    ["level.lua"] = level("world:actor { style = 'friend' } require('parts.door')"),
    ["parts/door.lua"] = "",
    ["private/gait/mods/friend/styles/friend.lua"] = helpers.WALKER,
    ["save.lua"] = "print(select(2, gait.game({ level = arg[1] .. '/level.lua' }):save(arg[1] .. '/run.gaitrec')))",
  }
  local result =
    process.gait { "run", folder .. "/save.lua", folder, env = { XDG_DATA_HOME = folder .. "/private" } }
  expect.contains(
    result.out .. result.err,
    "It holds level.lua, friend/styles/friend.lua and parts/door.lua."
  )
  expect_without(folder .. "/run.gaitrec", "private")
end)

test("a replay goes on past a reload that now fails, and says so", function()
  local game, folder = helpers.game { ["style.lua"] = helpers.WALKER }
  run(game, 20, FORWARD)
  scratch.write(folder .. "style.lua", "assert(12345)" .. helpers.WALKER:gsub(", 2,", ", 6,"))
  assert(game:reload())
  run(game, 20, FORWARD)
  local path = saved(game)
  forge(path, function(journal)
    return (journal:gsub("assert%(12345%)", "assert(false)"))
  end)
  local replay, messages = gait.replay(path), {}
  for _ = 1, 40 do
    table.insert(messages, (select(2, replay:tick())))
  end
  expect.equal(#messages, 1)
  expect.contains(messages[1], "tick 21", "style.lua:1: assertion failed")
  expect.near(replay.player.position:distance(game.player.position), 0, 1e-6)
end)

test("a recording whose style or level no longer loads still shows its path", function()
  for _, role in ipairs { "style", "level" } do
    local game = helpers.game {
      ["style.lua"] = "assert('style')" .. helpers.WALKER,
      ["level.lua"] = level("assert('level')"),
    }
    game:set("speed", 5)
    run(game, 20, FORWARD)
    game:respawn()
    run(game, 70, FORWARD)
    local path = saved(game)
    forge(path, function(journal)
      return (journal:gsub("assert%('" .. role .. "'%)", "assert(  false)"))
    end)
    local replay, trail, messages = gait.replay(path), game:trail(), {}
    for _ = 1, 90 do
      table.insert(messages, (select(2, replay:tick())))
    end
    expect.equal(#messages, 1)
    expect.contains(messages[1], "tick 1 ", role .. ".lua:", "assertion failed")
    replay:seek(50)
    expect.near(replay.player.position:distance(trail[51].position), 0, 1e-6)
  end
end)

test("what follows a stretch that was resimulated is saved too", function()
  local game, folder = helpers.game { ["style.lua"] = helpers.WALKER }
  game:record(folder .. "live.gaitrec")
  run(game, 100, FORWARD)
  for _, finish in ipairs { saved, game.close } do
    game:seek(50)
    game:set("speed", 6)
    assert(game:resimulate(50))
    local replay = play(finish(game) or folder .. "live.gaitrec")
    expect.near(replay.player.position.z, -10, 1e-6)
  end
end)
