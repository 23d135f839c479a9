-- During a tick, the acting player and its input answer some fields from a cache. No script may be able to tell.
local test, expect = ...
local helpers = require("game.helpers")
local style, level = helpers.style, helpers.level

local FIELDS = { "grounded", "eye", "height", "radius", "skin", "step", "slope", "up" }

-- Each changes the field that it is listed with, for a player that stands on the floor.
local CHANGES = {
  { "grounded", "player:move(vec3.up)" },
  { "grounded", "player:move_along(vec3.zero, dt, 1)" },
  { "grounded", "player:translate(vec3.up)" },
  { "grounded", "player:teleport(vec3(0, 5, 0))" },
  { "grounded", "player:commit(vec3(0, 5, 0))" },
  { "eye", "player.eye = 1" },
  { "eye", "player:launch(vec3.up)" },
  { "eye", "gait.spawn(function() player.eye = 1 end)" },
  { "height", "player:set_height(1)" },
  { "step", "player.step = 0.1" },
  { "slope", "player.slope = 10" },
  { "up", "player:set_up(vec3(0.1, 1, 0))" },
}

for _, change in ipairs(CHANGES) do
  test(("a tick reads `%s` anew after %s"):format(change[1], change[2]), function()
    local game = helpers.game {
      ["style.lua"] = style(
        ([[if not input:down("fire") then return player:move(vec3.down) end
          local before = player.%s
          %s
          for _, name in ipairs { "%s" } do state[name] = player[name] end
          state.changed = player.%s ~= before]]):format(
          change[1],
          change[2],
          table.concat(FIELDS, '", "'),
          change[1]
        ),
        "function style.on_launch(player) player.eye = 1 end"
      ),
      ["level.lua"] = level(),
    }
    assert(game:tick {})
    assert(game:tick { fire = true })
    expect.equal(game.player.state.changed, true)
    for _, name in ipairs(FIELDS) do
      expect.equal(game.player.state[name], game.player[name])
    end
  end)
end

test("a tick sees its new state, however much garbage it then makes", function()
  local game = helpers.game {
    ["style.lua"] = style([[player.state = { ticks = (state.ticks or 0) + 1 }
      state = nil
      local kept = {}
      for i = 1, 20000 do kept[i] = { vec3(i, 0, 0) } end
      player.state.seen = player.state.ticks]]),
  }
  helpers.run(game, 10)
  expect.equal(game.player.state.seen, 10)
end)

test("the input's yaw follows a `face` at once", function()
  local game =
    helpers.game { ["style.lua"] = style("state.was = input.yaw player:face(90) state.now = input.yaw") }
  assert(game:tick { yaw = 30 })
  expect.equal(game.player.state.was, 30)
  expect.equal(game.player.state.now, 90)
end)

test("one actor reads another's fields, and none once it has destroyed itself", function()
  local game = helpers.game {
    ["style.lua"] = helpers.WALKER,
    ["bot.lua"] = style([[player.eye = 0.5
      local lead = world.player
      lead.state.eyes = player.eye .. " " .. lead.eye
      player:destroy()
      lead.state.problem = select(2, pcall(function() return player.grounded end))]]),
    ["level.lua"] = level("world:actor { style = 'bot.lua', position = { 5, 0, 0 } }"),
  }
  assert(game:tick {})
  expect.equal(game.player.state.eyes, "0.5 1.62")
  expect.contains(game.player.state.problem, "player.grounded: this character has been destroyed")
end)

test("a mistyped field is still named, with its line", function()
  local game = helpers.game { ["style.lua"] = style("return player.gronded") }
  game:tick {}
  expect.contains(game.error, "style.lua:2: player has no field `gronded`: did you mean `grounded`?")
end)
