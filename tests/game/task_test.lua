-- Coroutines on game time, and what reloads and swaps do to them.
local test, expect = ...
local helpers = require("game.helpers")
local scratch = require("support.scratch")
local style, level, run = helpers.style, helpers.level, helpers.run

local function started(body, more)
  return style(
    "",
    ("function style.start(player) local state = player.state\n%s\nend %s"):format(body, more or "")
  )
end

local COUNTER =
  "state.n = 0 state.task = gait.spawn(function(by) while true do state.n = state.n + by gait.wait(0.1) end end, 1)"

test("a task starts at once, and a loop of waits keeps time at any rate", function()
  for _, rate in ipairs { 30, 35, 60, 240 } do
    local game = helpers.game({ ["style.lua"] = started(COUNTER) }, { rate = rate })
    expect.equal(game.player.state.n, 1)
    run(game, 10 * rate - 1)
    expect.equal(game.player.state.n, 100)
    game:tick()
    expect.equal(game.player.state.n, 101)
  end
end)

test("a task can be stopped, by itself too", function()
  local game = helpers.game {
    ["style.lua"] = started(
      COUNTER
        .. [[
      local me me = gait.spawn(function() gait.wait(0.25) state.task:stop() me:stop() state.went_on = true end)]]
    ),
  }
  expect.equal(game.player.state.task.running, true)
  run(game, 60)
  expect.equal(game.player.state.n, 3)
  expect.equal(game.player.state.task.running, false)
  expect.equal(game.player.state.went_on, nil)
end)

test("waiting outside a task is an error", function()
  for _, body in ipairs {
    "gait.wait(1)",
    "gait.spawn(function() coroutine.wrap(gait.wait)(1) end)",
    "gait.spawn(gait.wait, -1)",
  } do
    local game = helpers.game { ["style.lua"] = style(body) }
    game:tick()
    expect.contains(game.error, "style.lua:2:", "gait.wait")
  end
end)

test("a task outlives a reload with its old code and live parameters; a swap or respawn ends it", function()
  local source = "local params = gait.params { { 'by', 1 } }\n"
    .. started(
      "gait.spawn(function() while true do gait.watch('v', params.by + 10) gait.wait() end end)",
      "style.params = params"
    )
  local game, folder = helpers.game { ["style.lua"] = source }
  scratch.write(folder .. "style.lua", (source:gsub("'by', 1", "'by', 2"):gsub("%+ 10", "+ 20")))
  assert(game:reload())
  game:tick()
  expect.equal(game.watches.v, 12)
  game:set("by", 3)
  game:tick()
  expect.equal(game.watches.v, 13)
  game:respawn()
  game:tick()
  expect.equal(game.watches.v, 23)
  game:set("by", 4)
  game:swap("simple")
  game:tick()
  expect.equal(game.watches.v, 23)
end)

test("a task that fails pauses the game, and the next save ends it", function()
  local game, folder =
    helpers.game { ["style.lua"] = started("gait.spawn(function() gait.wait(0.05) error('late') end)") }
  run(game, 2)
  game:tick()
  expect.contains(game.error, "style.lua:5: late")
  scratch.edit(folder .. "style.lua", "error('late')", "")
  assert(game:reload())
  run(game, 10)
end)

test("a thousand reloads leak nothing and stack no tasks or handlers", function()
  local function sources(n)
    local top = "local big = ('x'):rep(20000) -- "
      .. n
      .. "\ngait.spawn(function() while big do gait.wait() gait.draw.sphere(vec3.zero, 1) end end)\n"
    local trigger =
      "world:sphere { radius = 2, trigger = true, on_trigger_stay = function(_, who) who:launch(vec3.up) end }"
    local count =
      "function style.on_launch(player) player.state.launches = (player.state.launches or 0) + 1 end"
    return top .. style("", count),
      top .. level(trigger .. " world:actor { style = 'simple', position = { 9, 0, 0 } }")
  end
  local first_style, first_level = sources(0)
  local game, folder = helpers.game(
    { ["style.lua"] = first_style, ["level.lua"] = first_level },
    { rate = 1000 }
  )
  local early
  for n = 1, 1000 do
    local new_style, new_level = sources(n)
    os.remove(folder .. "style.lua")
    os.remove(folder .. "level.lua")
    scratch.write(folder .. "style.lua", new_style)
    scratch.write(folder .. "level.lua", new_level)
    assert(game:reload())
    if n % 10 == 0 then game:tick() end
    if n == 200 then early = game.history.bytes end
  end
  expect.at_most(game.history.bytes, 2 * early + 1e6, "the memory")
  local launches = game.player.state.launches or 0
  run(game, 10)
  expect.equal(#game.gizmos, 2)
  expect.equal(game.player.state.launches - launches, 10)
  expect.equal(#game.world:overlap_sphere(vec3.zero, 99, { layers = { "player" } }), 2)
end)

test("a trusted script's tasks wait in the time of its games", function()
  local game, count = gait.game(), 0
  local task = gait.spawn(function()
    while true do
      gait.wait(0.5)
      count = count + 1
    end
  end)
  run(game, 60)
  task:stop()
  run(game, 60)
  expect.equal(count, 2)
end)
