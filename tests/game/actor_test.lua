-- Characters that a level makes and feeds.
local test, expect = ...
local helpers = require("game.helpers")
local scratch = require("support.scratch")
local style, level, run = helpers.style, helpers.level, helpers.run

test("an actor moves exactly as the player does", function()
  local game = helpers.game {
    ["level.lua"] = level(
      "world:actor { style = 'classic', name = 'twin', position = { 8, 0, 0 } }",
      "function level.tick(world, _, time) world:find('twin'):feed { move_y = 1, jump = time > 0.49 } end"
    ),
  }
  for tick = 1, 50 do
    game:tick { move_y = 1, jump = tick >= 30 }
  end
  expect.at_least(game.player.position.y, 1)
  expect.near(game.world:find("twin").position, game.player.position + vec3(8, 0, 0), 1e-9)
end)

test("actors share a style, and each has its own state and parameters", function()
  local game, folder = helpers.game {
    ["style.lua"] = helpers.WALKER,
    ["level.lua"] = level([[for i = 1, 3 do
      world:actor { style = "style.lua", name = "a" .. i, position = { 3 * i, 0, 0 },
        params = i < 3 and { speed = 4 * i } or nil }:feed { move_y = 1 }
    end]]),
  }
  local function speeds()
    local list = { ("%g"):format(helpers.speed(game)) }
    for i = 1, 3 do
      list[i + 1] = ("%g"):format(game.world:find("a" .. i).velocity:length())
    end
    return table.concat(list, " ")
  end
  game:set("speed", 1)
  run(game, 10, { move_y = 1 })
  expect.equal(speeds(), "1 4 8 2")
  scratch.edit(folder .. "style.lua", '"speed", 2', '"speed", 3')
  assert(game:reload())
  game:tick { move_y = 1 }
  expect.equal(speeds(), "3 4 8 3")
  expect.equal(game.world:find("a1").state.ticks, 11)
end)

test("an actor gets events and launches, and shows nothing in the HUD", function()
  local game = helpers.game {
    ["level.lua"] = level([[
      world:actor { style = "bot.lua", name = "bot", position = { 5, 0, 0 } }
      world:sphere { name = "pad", center = { 5, 0, 0 }, radius = 1, trigger = true,
        on_trigger_enter = function(_, other) other:launch { 0, 7, 0 } end }]]),
    ["bot.lua"] = style(
      "gait.watch('bot', 1) gait.sound('jump') gait.log('bot') state.draws = gait.draw.enabled()",
      [[function style.on_launch(player, velocity) player.state.thrown = velocity.y end
      function style.on_trigger_enter(player, other) player.state.entered = other.name end]]
    ),
  }
  run(game, 2)
  local state = game.world:find("bot").state
  expect.equal(state.thrown .. state.entered, "7.0pad")
  expect.equal(game.watches.bot, nil)
  expect.equal(state.draws, false)
  expect.equal(#game.sounds + #game.log, 0)
end)

test("an actor can be destroyed at any time, and takes its things and tasks along", function()
  local game = helpers.game {
    ["level.lua"] = level("world:actor { style = 'bot.lua', name = 'bot', position = { 5, 0, 0 } }"),
    ["bot.lua"] = style(
      "if gait.time() > 0.1 then player:destroy() end",
      [[function style.start(player)
        player.world:sphere { name = "hat", center = { 9, 9, 9 }, radius = 1 }
        gait.spawn(function() gait.wait(0.2) error("still here") end)
      end]]
    ),
  }
  local bot, hat = game.world:find("bot"), game.world:find("hat")
  run(game, 30)
  expect.equal(bot.alive or hat.alive, false)
  expect.error(function()
    bot:feed {}
  end, "destroyed")
end)

test("a trusted script can make and feed one, and a mistake makes none", function()
  local game = gait.game()
  local actor =
    game.world:actor { style = "classic", position = { 5, 0, 0 }, yaw = 90, params = { walk_speed = 3 } }
  actor:feed { move_y = 1 }
  run(game, 60)
  expect.near(actor.position, { 2, 0, 0 }, 1e-6)
  local before = game:hash()
  expect.error(function()
    game.world:actor { style = "classic", params = { walk_sped = 3 } }
  end, "actor_test.lua:", "did you mean `walk_speed`")
  expect.error(function()
    game.player:feed {}
  end, "only an actor")
  expect.equal(game:hash(), before)
end)

test("after an edit to `start`, a respawn gets the actors going again too", function()
  local game, folder = helpers.game {
    ["style.lua"] = helpers.WALKER,
    ["level.lua"] = level("world:actor { style = 'style.lua', position = { 5, 0, 0 } }"),
  }
  scratch.write(folder .. "style.lua", (helpers.WALKER:gsub("state.ticks", "state.steps")))
  assert(game:reload())
  expect.equal(game:tick(), false)
  assert(game:respawn())
  run(game, 2)
end)

test("a level cannot give an actor a file outside its folder", function()
  local outside = scratch.file("bot.lua", style(""))
  expect.error(function()
    helpers.game { ["level.lua"] = level(("world:actor { style = %q }"):format(outside)) }
  end, "level.lua:2:")
end)
