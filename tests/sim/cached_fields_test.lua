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

-- ---- Every binding, so that a new one which forgets gait_lua_guard is caught ----

local MEMBERS = debug.getregistry()["gait.members"]()

-- Lua for a list of { object, member, is_method }: all that may change something.
local function list_bindings()
  local owners = {
    ["gait.Player"] = "player",
    ["gait.Character"] = "player",
    ["gait.Collider"] = "player",
    ["gait.World"] = "world",
  }
  local items = {}
  for class, object in pairs(owners) do
    for name, kind in pairs(MEMBERS[class]) do
      local item = ("{ %q, %q, %s }"):format(object, name, kind == "method")
      if kind ~= "read-only field" then table.insert(items, item) end
    end
  end
  table.sort(items)
  return table.concat(items, ", "), #items
end

local BINDINGS, BINDING_COUNT = list_bindings()

-- `try(player, number, around)` uses that binding with many arguments, each time inside `around`.
local TRY = ("local BINDINGS = { %s }"):format(BINDINGS)
  .. [[
  local VALUES = { vec3(0.1, 2, 0), vec3(0, -2, 0), 0.1, 1.2, false, {}, "name" }
  function try(player, number, around)
    local owner, name, is_method = table.unpack(BINDINGS[number])
    local object = owner == "player" and player or player.world
    for _, first in ipairs(VALUES) do
      for _, rest in ipairs { {}, { 0.5 }, { 0.5, 1 } } do
        around(name, function()
          if is_method then object[name](object, first, table.unpack(rest)) else object[name] = first end
        end)
      end
    end
  end]]

test("no binding leaves a cached field stale", function()
  local game = helpers.game {
    ["style.lua"] = style(
      [[local function read()
        return table.concat({ tostring(player.state), tostring(player.grounded), tostring(player.up), player.eye,
          player.height, player.radius, player.skin, player.step, player.slope, input.yaw }, " ")
      end
      for _, drop in ipairs { 2, 0 } do
        try(player, input.pitch, function(name, use)
          player:set_up(vec3.up)
          player:teleport(vec3.up)
          player:move(vec3.down * drop)
          local before = read()
          pcall(use)
          local cached = read()
          player:face(input.yaw) -- which expires both caches
          assert(cached == read(), name .. " left a field stale")
          if cached ~= before then gait.watch(name, true) end
        end)
      end]],
      TRY
    ),
    ["level.lua"] = level(),
  }
  local start = game:snapshot()
  local changed = {}
  for number = 1, BINDING_COUNT do
    assert(game:tick { pitch = number })
    for name in pairs(game.watches) do
      changed[name] = true
    end
    game:restore(start)
  end
  for name in ("move move_along snap_down set_height set_up commit face eye step slope state"):gmatch("%S+") do
    expect.that(changed[name], name .. " was given nothing that it accepts")
  end
end)

test("frame code changes nothing through any binding, since the same guard refuses it", function()
  local frame = ([[function style.frame(player)
    for number = 1, %d do
      try(player, number, function(name, use)
        local _, problem = pcall(use)
        if problem and problem:find("cannot change") then gait.watch(name, "refused") end
      end)
    end
  end]]):format(BINDING_COUNT)
  local game =
    helpers.game { ["style.lua"] = style("", TRY .. frame:gsub("^", "\n")), ["level.lua"] = level() }
  local before = game:hash()
  game:frame()
  expect.equal(game.error, nil)
  expect.equal(game.watches.move_along, "refused")
  expect.equal(game:hash(), before)
end)
