-- Triggers and their targets, which entities a mode has, and where the player starts.
local test, expect = ...
local files = require("import.files")
local maps = require("maps.maps")
local play = require("support.play")
local scratch = require("support.scratch")

local brush, entity, trigger = maps.brush, maps.entity, maps.trigger
local WALL = brush({ 128, -512, 0 }, { 144, 512, 256 })
local HERE, THERE = trigger({ -64, -64, 0 }, { 64, 64, 96 }), trigger({ -64, 448, 0 }, { 64, 576, 96 })
local EXIT = entity("info_teleport_destination", { targetname = "exit", origin = "1600 0 0" })
local VICTIM = entity("func_wall", { targetname = "wall" }, WALL)
local KILLER = entity("trigger_relay", { targetname = "kill", killtarget = "wall" })

local function visit(run, seconds)
  run:go_to(0, 512, 0)
  run:hold(seconds or 0.05, {})
  run:go_to(0, 0, 0)
  run:hold(0.05, {})
end

test("single player leaves out what is not for normal skill", function()
  for flags, is_there in pairs { [1792] = false, [512] = false, [1280] = true, [2048] = true } do
    local run = maps.play(entity("func_wall", { spawnflags = flags }, WALL))
    expect.equal(run:find("func_wall") ~= nil, is_there, "with flags " .. flags)
  end
  local run = maps.play(entity("trigger_teleport", { spawnflags = 1792, target = "exit" }, HERE), EXIT)
  expect.near(run:feet(), vec3.zero, 1)
end)

local ARENA = maps.FLOOR
  .. entity("info_player_coop", { origin = "-512 0 24" })
  .. entity("info_player_deathmatch", { origin = "0 256 24" })
  .. entity("func_wall", { targetname = "for_deathmatch", spawnflags = 1792 }, WALL)
  .. entity("func_wall", { targetname = "for_one", spawnflags = 2048 }, WALL)

test("a map with only deathmatch starts is played as deathmatch", function()
  local run = maps.play_whole(ARENA)
  expect.near(run:feet(), { 0, 256, 0 }, 1)
  expect.that(run:find("for_deathmatch") and not run:find("for_one"))
end)

test("the manual's level of two files starts where the mode does", function()
  local source
  for example in scratch.read("docs/designer/levels.md"):gmatch("```lua level\n(.-)```") do
    if example:find("map_entities(arena", 1, true) then source = example end
  end
  local folder = scratch.folder {
    ["level.lua"] = assert(source),
    ["tower.glb"] = scratch.read("tests/fuzz/seeds/gltf/plain.glb"),
    ["arena.map"] = maps.FLOOR
      .. entity("info_player_start", { origin = "-512 0 24", spawnflags = 512 }) -- not at normal skill
      .. entity("info_player_start", { origin = "256 0 24" }),
  }
  local game = gait.game { style = "quake", level = folder .. "/level.lua" }
  expect.near(game.player.position.x, 256 / 32, 0.01)
end)

test("a script can choose the mode", function()
  local map_entities = require("lib.map_entities")
  local _, loaded = files.load("a.map", ARENA .. maps.START)
  expect.error(function()
    map_entities(loaded, { mode = "coop" })
  end, "`mode` must be")
  map_entities(loaded, { mode = "deathmatch" })
  expect.equal(files.names(loaded.colliders), "worldspawn for_deathmatch")
  expect.equal(loaded.spawn, vec3(0, 0, -8))
end)

test("with no start, the player starts where the entities are", function()
  local sealed = entity(
    "worldspawn",
    {},
    brush({ -2048, -2048, -656 }, { 2048, 2048, -640 }),
    brush({ -2048, -2048, 1024 }, { 2048, 2048, 1040 }, "sky1 0 0 0 1 1"),
    brush({ -512, -512, -16 }, { 512, 512, 0 })
  ) .. entity("info_player_intermission", { origin = "0 900 -500" })
  for _, class in ipairs { "team_human_spawn", "team_CTF_redplayer", "weapon_shotgun", "light" } do
    local run = maps.play_whole(sealed .. entity(class, { origin = "100 200 40" }))
    expect.near(run:feet(), { 100, 200, 0 }, 1, class)
  end
end)

test("a teleporter with a name is off until it is fired, and then only for a moment", function()
  local run = maps.play(
    entity("trigger_teleport", { targetname = "port", target = "exit" }, HERE),
    entity("trigger_multiple", { target = "port", delay = "1", wait = "9" }, THERE),
    EXIT
  )
  run:hold(1, {})
  visit(run)
  expect.near(run:feet(), vec3.zero, 1)
  run:hold(1, {})
  expect.at_least(run:feet().x, 1600)
  run:hold(1, {})
  run:go_to(0, 0, 0)
  run:hold(0.5, {})
  expect.near(run:feet(), vec3.zero, 1)
end)

test("a hazard and a trigger can start off until they are fired", function()
  local far = trigger({ 448, -64, 0 }, { 576, 64, 96 })
  local run = maps.play_in(
    "Quake 2",
    entity("trigger_hurt", { targetname = "later", spawnflags = 1 }, far),
    entity("trigger_multiple", { targetname = "later", spawnflags = 4, target = "kill" }, HERE),
    entity("trigger_once", { target = "later" }, THERE),
    VICTIM,
    KILLER
  )
  run:go_to(512, 0, 0)
  run:hold(0.2, {})
  expect.that(run:feet().x > 500 and run:find("wall"))
  visit(run)
  run:go_to(512, 0, 0)
  run:hold(0.2, {})
  expect.that(run:feet().x < 1 and not run:find("wall"))
end)

test("a counter counts, a trigger_multiple waits between firings, and a trigger_once fires once", function()
  local counter = entity("trigger_counter", { targetname = "count", count = 3, target = "kill" })
  local run =
    maps.play(entity("trigger_multiple", { target = "count", wait = 1 }, THERE), counter, VICTIM, KILLER)
  visit(run, 1.8)
  expect.that(run:find("wall"))
  visit(run, 0.3)
  expect.equal(run:find("wall"), nil)

  run = maps.play(entity("trigger_once", { target = "count" }, THERE), counter, VICTIM, KILLER)
  for _ = 1, 4 do
    visit(run, 0.5)
  end
  expect.that(run:find("wall"))
end)

test("a trigger with an angle works only for a player who faces that way", function()
  for angle, fires in pairs { ["180"] = false, ["360"] = true } do
    local run = maps.play(entity("trigger_once", { target = "kill", angle = angle }, THERE), VICTIM, KILLER)
    visit(run)
    expect.equal(run:find("wall") == nil, fires)
  end
end)

test("monsters, items and buttons to shoot still set off their targets", function()
  local run = maps.play(entity("monster_ogre", { origin = "0 900 24", target = "kill" }), VICTIM, KILLER)
  run:hold(3, {})
  expect.that(run:find("wall"))
  visit(run, 0.3)
  run:hold(2.1, {})
  expect.equal(run:find("wall"), nil, "after a monster was seen")

  run = maps.play(entity("weapon_nailgun", { origin = "0 512 16", target = "kill" }), VICTIM, KILLER)
  visit(run)
  expect.equal(run:find("wall"), nil, "after an item was taken")

  run = maps.play(
    entity("func_button", { health = 1, target = "kill" }, brush({ -16, 400, 300 }, { 16, 408, 332 })),
    VICTIM,
    KILLER
  )
  run:hold(2, {})
  expect.that(run:find("wall"))
  run.player:face(0)
  run:hold(2.5, {})
  expect.equal(run:find("wall"), nil, "after a button was aimed at")
end)

test("entities that fire each other in a circle do not stop the game", function()
  for _, delay in ipairs { 0, 0.01 } do
    local relay = entity("trigger_relay", { targetname = "loop", target = "loop", delay = delay })
    local run = maps.play(entity("trigger_once", { target = "loop" }, THERE), relay, relay, relay)
    visit(run)
    expect.at_least(run:hold(0.4, { move_y = 1 }).moved.x, 2)
  end
end)

test("a script's own class can be a target", function()
  local folder = scratch.folder {
    ["a.map"] = maps.FLOOR
      .. entity("trigger_once", { target = "lamp" }, HERE)
      .. entity("light", { targetname = "lamp" }),
    ["level.lua"] = [[
      local signals = require("lib.map.signals")
      local function light(entity, map)
        signals.listen(entity, map, { use = function(who) gait.watch("lit", who == map.world.player) end })
      end
      return { build = function(world)
        require("lib.map_entities")(world:load("a.map"), { classes = { light = light } })
      end }]],
  }
  expect.equal(play.start({ style = "quake", level = folder .. "/level.lua" }).game.watches.lit, true)
end)

test("no mixture of classes, keys and values stops the game", function()
  local CLASSES =
    [[func_door func_door_rotating func_door_secret func_button func_plat func_train func_tracktrain
    func_rotating func_bobbing func_conveyor func_brush func_wall func_breakable func_timer path_corner trigger_multiple
    trigger_once trigger_relay trigger_counter trigger_hurt trigger_push trigger_teleport trigger_gravity trigger_always
    trigger_catapult trigger_momentum_push trigger_momentum_onehop trigger_momentum_timer_start target_push target_delay
    trigger_momentum_setspeed trigger_momentum_teleport_progress misc_teleporter multi_manager logic_relay math_counter
    filter_multi monster_dog item_key1 target_startTimer target_stopTimer trigger_changelevel]]
  local KEYS =
    [[speed wait lip delay height health dmg count angle angles spawnflags distance t_width force pushdir
    gravity hold movedir playerSpeed track_number stage phase]]
  local VALUES = {
    "0",
    "-1",
    "1",
    "2",
    "33",
    "0.001",
    "1e-300",
    "-99999999",
    "99999999",
    "1e999",
    "nan",
    "x",
    "",
    "90 0 90",
  }
  local function pick(words)
    local list = {}
    for word in words:gmatch("%S+") do
      table.insert(list, word)
    end
    return list[math.random(#list)]
  end
  math.randomseed(13)
  for _ = 1, 60 do
    local game = pick("quake quake2 quake3 halflife source")
    local text = maps.FLOOR:gsub("\n", ('\n"_gait_game" "%s"\n'):format(game), 1) .. maps.START
    for _ = 1, 14 do
      local keys = { origin = ("%d 8 16"):format(math.random(-40, 200)) }
      for _ = 1, 6 do
        keys[pick(KEYS)] = VALUES[math.random(#VALUES)]
      end
      for _ = 1, 3 do
        keys[pick("target target targetname targetname filtername Filter01 parentname launchTarget")] =
          pick("a b c")
      end
      local x = math.random(-40, 200)
      text = text
        .. entity(pick(CLASSES), keys, math.random(5) > 1 and brush({ x, -32, 0 }, { x + 32, 32, 12 }) or "")
    end
    maps.play_whole(text):hold(1, { move_y = 1 })
  end
end)

test("a texture that is saved near the map reloads it", function()
  local folder = scratch.folder { ["a.map"] = maps.FLOOR .. maps.START, ["textures/other.png"] = "" }
  local run = play.start { style = "quake", level = folder .. "/a.map" }
  for _, picture in ipairs { "P6 1 1 255 abc", "P6 2 1 255 abcdef" } do
    local floor = run.player.ground
    scratch.write(folder .. "/textures/stone.png", picture)
    expect.equal(run.game:reload(), true)
    run:hold(0.1, {})
    expect.equal(floor.alive, false)
  end
end)
