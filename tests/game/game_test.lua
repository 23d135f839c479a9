-- Making a game, and what its scripts are given.
local test, expect = ...
local helpers = require("game.helpers")
local scratch = require("support.scratch")
local style, level, run = helpers.style, helpers.level, helpers.run

test("the defaults are classic on flat in first person", function()
  local game = gait.game()
  expect.equal(game.style.name .. game.level.name .. game.camera.name, "classicflatfirst_person")
  expect.equal(game.rate, 60)
  expect.equal(game.world.player, game.player)
  expect.equal(game.player.world, game.world)
  run(game, 60, { move_y = 1, yaw = 90 })
  expect.equal(game.ticks, 60)
  expect.near(game.time, 1, 1e-12)
  expect.near(game.player.position, { -6, 0, 0 }, 1e-6)
end)

test("a style and a level can name each other", function()
  expect.equal(gait.game({ style = "shooter" }).level.name, "range")
  local game = helpers.game { ["level.lua"] = level("", "level.style = 'noclip'") }
  expect.equal(game.style.name, "noclip")
end)

test("wrong options are named", function()
  local function refuses(options, ...)
    expect.error(function()
      gait.game(options)
    end, "game_test.lua:", ...)
  end
  refuses({ styel = "classic" }, "styel", "`style`")
  refuses({ style = "clasic" }, "classic")
  refuses({ rate = 0 }, "`rate`")
  refuses({ params = { walk_sped = 1 } }, "did you mean `walk_speed`")
  refuses({ params = { walk_speed = 1000 } }, "from 0 to 30")
  refuses({ params = { walk_speed = "4" } }, "`walk_speed` must be a number")
  refuses({ params = { jump_formula = "far" } }, '"height" or "speed"')
end)

test("a wrong input is named, and runs no tick", function()
  local game = gait.game()
  for input, piece in pairs {
    [{ jmup = true }] = "`jump`",
    [{ move_y = 0 / 0 }] = "`move_y`",
    [{ yaw = 90, jump = 1 }] = "`jump`",
    [{ 1 }] = "named fields",
  } do
    expect.error(function()
      game:tick(input)
    end, "game:tick", piece)
  end
  expect.equal(game.ticks, 0)
  expect.equal(game.view.yaw, 0)
end)

test("a table that is no style is refused at its line", function()
  for source, pieces in pairs {
    [""] = { ":1:", "returns nothing" },
    ["\nreturn {}"] = { ":2:", "tick" },
    ["local s = {}\nfunction s.tik() end\nreturn s"] = { ":2:", "did you mean `tick`" },
    ["return { tick = print,\n capsule = { hieght = 2 } }"] = { ":2:", "did you mean `height`" },
    ["return { tick = print,\n capsule = { radius = 1 } }"] = { ":2:", "twice its radius" },
    ["return { tick = print,\n\n rate = 0 }"] = { ":3:", "`rate`" },
    ["return { tick = print,\n params = { speed = 1 } }"] = { ":2:", "gait.params" },
    ["return { tick = print,\n camera = 'orbt' }"] = { ":2:", "orbit" },
    ["return { tick = print, camera = 'orbit',\n camera_params = { distanse = 2 } }"] = {
      ":2:",
      "`distance`",
    },
    ["return { tick = print,\n actions = { yaw = 'e' } }"] = { ":2:", "cannot name an action" },
    ["\ngait.params { { 'a', 1, mni = 0 } }"] = { ":2:", "`min`" },
    ["\ngait.params { { 'a', 1 }, { 'a', 2 } }"] = { ":2:", "twice" },
    ["\nlocal _ = gait.params({ { 'speed', 1 } }).sped"] = { ":2:", "did you mean `speed`" },
  } do
    expect.error(function()
      helpers.game { ["style.lua"] = source }
    end, "style.lua" .. pieces[1], pieces[2])
  end
end)

test("a field that looks like a slip is logged", function()
  local game = helpers.game { ["style.lua"] = style("", "style.on_lanch = print") }
  expect.contains(game.log[1], "`on_lanch`", "`on_launch`")
end)

test("a tick runs the level, the world, the style, its tasks and then events", function()
  local game = helpers.game {
    ["level.lua"] = level(
      "world:box { name = 'lift', center = { 9, 0, 0 }, size = { 1, 1, 1 }, kinematic = true }"
        .. "world:sphere { center = { 0, 1, 0 }, radius = 1, trigger = true }",
      "function level.tick(world, dt, time) gait.log('level') world:find('lift'):move_to { 9, time / dt, 0 } end"
    ),
    ["style.lua"] = style(
      "gait.log('style ' .. world:find('lift').position.y)",
      "function style.start() gait.spawn(function() gait.wait() gait.log('task') end) end\n"
        .. "function style.on_trigger_enter() gait.log('event') end"
    ),
  }
  game:tick()
  expect.equal(table.concat(game.log, ", "), "level, style 1.0, task, event")
end)

test("presses and releases are edges, for a style's own actions too", function()
  local game = helpers.game {
    ["style.lua"] = style(
      [[state.seen = (state.seen or "") .. (input:pressed("hook") and "P" or input:released("hook") and "R"
        or input:down("hook") and "d" or ".")]],
      "style.actions = { hook = 'e' }"
    ),
  }
  for held in ("0110100"):gmatch(".") do
    game:tick { hook = held == "1" }
  end
  expect.equal(game.player.state.seen, ".PdRPR.")
  expect.equal(game.actions[7].name .. game.actions[7].key, "hooke")
end)

test("an action that the style does not bind is an error", function()
  local game = helpers.game { ["style.lua"] = style("input:down('jumb')") }
  game:tick()
  expect.contains(game.error, "style.lua:2:", "did you mean `jump`")
end)

test("wish is analogue, at most 1 long, and turns with the view and with up", function()
  local game = helpers.game { ["style.lua"] = style("gait.watch('wish', input:wish())") }
  game:tick { move_x = 0.5 }
  expect.equal(game.watches.wish, vec3(0.5, 0, 0))
  game:tick { move_x = 1, move_y = 1, yaw = 90, pitch = 40 }
  expect.near(game.watches.wish, vec3(-1, 0, -1):normalized(), 1e-12)
  game:tick { move_y = 1 }
  expect.equal(game.watches.wish, vec3(-1, 0, 0))
  game.player:teleport { 0, 9, 0 }
  assert(game.player:set_up { 1, 0, 0 })
  game:tick { move_y = 1 }
  expect.near(game.watches.wish, { 0, 1, 0 }, 1e-12)
end)

test("the model's yaw follows the view until the style writes it", function()
  local game = helpers.game { ["style.lua"] = style("if input:down('fire') then player.yaw = 10 end") }
  game:tick { yaw = 70 }
  expect.equal(game.player.yaw, 70)
  game:tick { fire = true }
  game:tick { yaw = 20 }
  expect.equal(game.player.yaw, 10)
end)

test("the view turns with a platform, smoothly between ticks", function()
  local game = helpers.game {
    ["level.lua"] = level(
      "world:box { name = 'disc', size = { 6, 1, 6 }, kinematic = true } level.spawn = vec3(0, 0.5, 0)",
      "function level.tick(world, _, time) world:find('disc'):move_to(vec3.zero, { 0, 60 * time, 0 }) end"
    ),
  }
  run(game, 30)
  expect.near(game.view.yaw, 30, 1e-6)
  expect.near(game.player.yaw, 30, 1e-6)
  game:frame({}, 0.001, 0.25)
  expect.near(game.view.yaw, 29.25, 1e-6)
  game:tick()
  expect.near(game.view.yaw, 31, 1e-6)
end)

test("falling below kill_y respawns at rest, with an empty state", function()
  local game = helpers.game {
    ["level.lua"] = level("", "level.kill_y, level.spawn_yaw, level.spawn = -3, 45, vec3(1, 0, 2)"),
    ["style.lua"] = helpers.WALKER,
  }
  expect.equal(game.view.yaw, 45)
  game.player:teleport { 500, -2.9, 0 }
  run(game, 5, { yaw = 0 })
  expect.near(game.player.position.x, 500, 0)
  run(game, 2)
  expect.near(game.player.position, { 1, 0, 2 }, 1e-9)
  expect.at_most(game.player.velocity:length(), 1e-9)
  expect.equal(game.player.state.starts, 1)
  expect.at_most(game.player.state.ticks, 1)
  expect.equal(game.view.yaw, 45)
end)

test("kill_y is 50 m below the lowest geometry unless given", function()
  local game = gait.game { style = "noclip" }
  game.player:teleport { 0, -50.9, 0 }
  game:tick()
  expect.near(game.player.position.y, -50.9, 0)
  game.player:teleport { 0, -51.1, 0 }
  game:tick()
  expect.near(game.player.position.y, 0, 0)
end)

test("a checkpoint moves the spawn, and a respawn from a tick waits for its end", function()
  local game = helpers.game {
    ["style.lua"] = style([[
      state.mine = true
      if input:pressed("fire") then player.spawn = { 5, 0, 5 } player:respawn() end
      gait.watch("kept", player.state.mine)]]),
  }
  game:tick { fire = true }
  expect.equal(game.watches.kept, true)
  expect.equal(game.player.state.mine, nil)
  expect.equal(game.player.position, vec3(5, 0, 5))
end)

test("watches, gizmos, the log, sounds and the animator come out", function()
  local game = helpers.game {
    ["style.lua"] = style([[
      gait.watch("where", player.position) gait.watch("list", { 1, 2 }) gait.watch("me", player)
      gait.draw.ray(vec3.up, vec3.up, "#ff0000") gait.show.text(vec3.zero, 12)
      gait.log("again") gait.sound("jump", { volume = 0.5 })
      player.animator:set("speed", 3) player.animator:set("alert", true)]]),
  }
  run(game, 3)
  expect.equal(game.watches.where, vec3.zero)
  expect.equal(game.watches.list[2], 2)
  expect.equal(game.watches.me, game.player)
  expect.equal(#game.gizmos, 2)
  expect.equal(game.gizmos[1].b, vec3(0, 2, 0))
  expect.equal(game.gizmos[2].text .. tostring(game.gizmos[2].always), "12true")
  expect.equal(#game.log, 1)
  expect.equal(#game.sounds, 3)
  expect.equal(game.sounds[1].volume, 0.5)
  expect.equal(game.player.animator, game.player.animator)
  expect.equal(game.player.animator:get("speed"), 3)
  expect.equal(game.player.animator:get("alert"), true)
  expect.equal(game.player.animator:get("other"), nil)
end)

test("a sound outside the mod is logged and not played", function()
  local outside = scratch.file("loud.wav", "")
  local game = helpers.game { ["style.lua"] = style(("gait.sound(%q)"):format(outside)) }
  run(game, 2)
  expect.equal(#game.sounds, 0)
  expect.equal(#game.log, 1)
end)

test("a level can be text, and the caller can build into the world", function()
  local game = gait.game { level_source = level() }
  game.world:box { center = { 0, 1, -3 }, size = { 9, 2, 2 } }
  run(game, 60, { move_y = 1 })
  expect.near(game.player.position.z, -1.6, 0.01)
  expect.error(function()
    game.world:box { size = { 1, 1, 1 }, trigger = true, on_trigger_enter = print }
  end, "from outside")
end)

test("the player is not in the way of a level's first build", function()
  local game = helpers.game {
    ["level.lua"] = level("gait.log(world:raycast({ 0, 9, 0 }, vec3.down, 99).collider.name)"),
  }
  expect.equal(game.log[1], "floor")
end)

test("games share nothing, and a closed one raises", function()
  local one, two = gait.game(), gait.game { params = { walk_speed = 1 } }
  run(one, 10, { move_y = 1 })
  expect.near(helpers.speed(one), 6, 1e-9)
  expect.near(two.player.position, vec3.zero, 0)
  local player, view = one.player, one.view
  one:close()
  for _, use in ipairs {
    function()
      one:tick()
    end,
    function()
      return player.state
    end,
    function()
      return view.yaw
    end,
  } do
    expect.error(use, "has been")
  end
end)

test("a handle keeps its game alive", function()
  local player = gait.game().player
  collectgarbage()
  collectgarbage()
  expect.equal(player.world.player, player)
  expect.near(player.eye, 1.62, 1e-12)
end)

test("a level with no spawn starts at the origin if the player can stand there", function()
  local function start(more)
    local floor = "world:box { center = { 0, -0.5, -40 }, size = { 20, 1, 90 } }"
    local source = ("return { build = function(world) %s %s end }"):format(floor, more)
    return helpers.game({ ["level.lua"] = source }).player.position
  end
  expect.near(start("world:box { center = { 0, 1, -1.5 }, size = { 9, 2, 1 } }"), { 0, 0, 0 }, 1e-9)
  expect.near(start("world:box { center = { 0, 3, 0 }, size = { 2, 6, 2 } }"), { 0, 0, -40 }, 3)
end)

test("a world outside a game has no player", function()
  expect.equal(gait.world().player, nil)
end)

test("a slip in a parameter's entry names the parameter", function()
  for entry, cause in pairs {
    ["mx = 2"] = "unknown field `mx` in `lift`: did you mean `max`?",
    ["min = 'low'"] = "`lift.min` must be a number",
  } do
    expect.error(function()
      helpers.game { ["style.lua"] = ("gait.params { { 'speed', 1 }, { 'lift', 1, %s } }"):format(entry) }
    end, cause)
  end
end)
