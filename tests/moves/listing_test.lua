-- Listing a move in a style: its sliders and action, saving, reloading, and mistakes.
local test, expect = ...
local process = require("support.process")
local scratch = require("support.scratch")
local with = require("moves.with")

local POUND = [[
return {
  name = "pound",
  actions = { pound = "x" },
  animation = "crouch",
  params = { "Pound", { "pound_speed", 25, min = 0, max = 50, unit = "m/s" } },
  can_start = function(player, input) return input:pressed("pound") and not player.grounded end,
  tick = function(player, _, dt, params) return not player:move(vec3.down * (params.pound_speed * dt)) end,
  stop = function() gait.log("stopped") end,
}]]

local function describe(game, name)
  for _, param in ipairs(game:describe_params()) do
    if param.name == name then return param end
  end
end

local function key_of(game, name)
  for _, action in ipairs(game.actions) do
    if action.name == name then return action.key end
  end
end

local function with_pound(pound, list, more)
  local folder = scratch.folder { ["mine.lua"] = with.source(list or '"pound"', more), ["pound.lua"] = pound }
  return folder .. "/mine.lua", folder .. "/pound.lua"
end

test("every bundled move can be listed alone, and its sliders are described", function()
  for _, name in ipairs(scratch.list("scripts/lib/moves", "(.*)%.lua$")) do
    local count = 0
    for _, param in ipairs(with.moves(("%q"):format(name)).game:describe_params()) do
      if param.heading:lower():gsub(" ", "_") == name then
        count = count + 1
        expect.that(param.name:find(name .. "_") == 1 and param.tip ~= "", param.name)
        expect.that(type(param.value) ~= "number" or param.min and param.max and param.unit ~= "", param.name)
      end
    end
    expect.at_least(count, 1, name .. "'s sliders")
  end
end)

test("one word brings a move's sliders, action and animation", function()
  local run = with.moves('"roll"')
  expect.equal(describe(run.game, "roll_time").heading, "Roll")
  expect.equal(key_of(run.game, "roll"), "f")
  run.game:set("roll_speed", { { 0, 4 }, { 1, 4 } })
  run.game:set("roll_time", 1)
  expect.near(run:hold(0.5, { roll = true }).moved, { 0, 0, -2 }, 1e-3)
  expect.equal(run.player.state.move, "roll")
  expect.equal(run.player.state.move_state.animation, "roll")
  expect.near(run.player.state.move_state.progress, 0.5, 1e-6)
  expect.equal(key_of(with.moves('"roll"', { more = 'actions = { roll = "x" }' }).game, "roll"), "x")
end)

test("a style with only a tick and a list plays", function()
  local path = scratch.file(
    "bare.lua",
    [[return { moves = { "dash" }, tick = function(player, input, dt)
    player:simple_move(input:wish(), dt) end }]]
  )
  local game = gait.game { style = path, params = { dash_speed = 10 } }
  for _ = 1, 30 do
    assert(game:tick { dash = true })
  end
  expect.near(game.player.position.z, -1.5, 1e-3)
end)

test("the style overrides a value, computes one, or shares its own", function()
  local more = "move_params = { dash_speed = 70, dash_time = function() return 0.1 end, glide_speed = 1 }"
  local run = with.moves('"dash", "jump"', { more = more })
  expect.equal(describe(run.game, "dash_speed").file_value, 70)
  expect.equal(describe(run.game, "dash_time"), nil)
  expect.near(run:hold(0.5, { dash = true }).moved.z, -7, 1e-3)
  expect.equal(describe(run.game, "jump_height").heading, "Jumping")
  run.game:set("jump_height", 3)
  expect.near(run:hold(1, { jump = true }).high, 3, 0.01)
end)

test("presets and actors set a move's parameters", function()
  local run = with.moves('"dash"', { more = "presets = { far = { dash_speed = 40 } }" })
  local actor = run.world:actor { style = run.path, position = { 5, 0, 0 }, params = { dash_speed = 10 } }
  local other = run.world:actor { style = run.path, position = { 9, 0, 0 } }
  run.game:apply_preset("far")
  actor:feed { dash = true }
  run:hold(0.05, {})
  other:feed { dash = true }
  expect.near(run:hold(0.5, { dash = true }).moved.z, -6, 1e-3)
  expect.near(actor.position.z, -1.5, 1e-3)
  expect.near(other.position.z, -3, 1e-3)
end)

test("saving puts a bundled move's values in the style, and leaves the library alone", function()
  local library = scratch.read_tree("scripts/lib/moves")
  local run = with.moves('"dash", "roll"')
  for _, speed in ipairs { 33, 12.5 } do
    run.game:set("dash_speed", speed)
    run.game:set("roll_speed", { { 0, 1 }, { 1, speed / 2 } })
    run.game:set("walk_speed", speed / 4)
    expect.equal(run.game:save_params(), 3)
    local again = gait.game { style = run.path }
    expect.equal(again.params.dash_speed, speed)
    expect.equal(again.params.roll_speed(1), speed / 2)
    expect.equal(again.params.walk_speed, speed / 4)
    expect.equal(describe(run.game, "dash_speed").differs, false)
  end
  expect.equal(select(2, scratch.read(run.path):gsub("move_params", "")), 1)
  for name, text in pairs(scratch.read_tree("scripts/lib/moves")) do
    expect.equal(text, library[name], name)
  end
end)

test("saving puts a value of the user's own move where it is written", function()
  for more, file in pairs { ["rate = 60"] = 2, ["move_params = { pound_speed = 25 }"] = 1 } do
    local paths = { with_pound(POUND, nil, more) }
    local other = scratch.read(paths[3 - file])
    local game = gait.game { style = paths[1] }
    game:set("pound_speed", 41)
    expect.equal(game:save_params(), 1)
    expect.contains(scratch.read(paths[file]), " 41")
    expect.equal(scratch.read(paths[3 - file]), other)
  end
end)

local function pounding()
  local style, pound = with_pound(POUND)
  local game = gait.game { style = style }
  game.player:teleport { 0, 50, 0 }
  game:tick {}
  game:tick { pound = true }
  expect.equal(game.player.state.move, "pound")
  return game, style, pound
end

test("a reload in the middle of a move goes on with the new code, and the recording replays", function()
  local game, _, pound = pounding()
  scratch.edit(pound, "25", "10")
  assert(game:reload())
  game:tick {}
  expect.near(game.player.velocity.y, -10, 1e-6)
  game.player:teleport { 0, 9, 0 }
  game:tick {}
  local path = scratch.folder() .. "/run.gaitrec"
  assert(game:save(path))
  scratch.remove(pound)
  local result = process.gait { "replay", path, "--verify" }
  expect.equal(result.status, 0, result.err)
end)

test("a move that is taken off the list while it runs is over", function()
  for _, list in ipairs { "", '"dash"' } do
    local run = with.moves('"roll"')
    run:hold(0.2, { roll = true })
    scratch.edit(run.path, 'moves = { "roll" }', ("moves = { %s }"):format(list))
    assert(run.game:reload())
    run:hold(0.1, {})
    expect.equal(run.player.state.move, nil)
    expect.near(run.player.height, 1.8, 1e-6)
    expect.near(run:speed(), 0, 1e-6)
  end
end)

for name, interrupt in pairs {
  teleport = function(game)
    game.player:teleport { 0, 90, 0 }
  end,
  launch = function(game)
    game.player:launch { 0, 9, 0 }
  end,
  respawn = function(game)
    game:respawn()
  end,
  swap = function(game)
    game:swap("classic")
  end,
} do
  test(("a %s ends the move at once, and calls its stop once"):format(name), function()
    local game = pounding()
    interrupt(game)
    expect.equal(game.player.state.move, nil)
    game:tick {}
    expect.equal(table.concat(game.log, "|"):match("stopped.*"), "stopped")
  end)
end

test("a move may teleport its own player", function()
  local run = with.moves([[{ name = "blink", can_start = function(_, input) return input:pressed("fire") end,
    start = function(player) player:teleport { 7, 0, 0 } end, tick = error }]])
  run:hold(0.2, { fire = true })
  expect.near(run.player.position, { 7, 0, 0 }, 1e-3)
end)

test("a mistake is named, with its file and line", function()
  for _, case in ipairs {
    { '"glid"', nil, POUND, "mine.lua:17:", "no move `glid`", "glide" },
    { '"dash", "dash"', nil, POUND, "mine.lua:17:", "dash twice" },
    { '"dash", 5', nil, POUND, "mine.lua:17:", "not a number" },
    { '"dash"', "move_params = { dash_sped = 1 }", POUND, "mine.lua:18:", "`dash_sped`" },
    { '"dash"', "move_params = { dash_speed = true }", POUND, "mine.lua:18:", "must be a number" },
    { '"roll"', "move_params = { roll_speed = 3 }", POUND, "mine.lua:18:", "roll_speed" },
    { '"jump"', "move_params = { jump_height = 3 }", POUND, "mine.lua:18:", "in both" },
    { '"pound"', nil, (POUND:gsub("can_start", "can_begin")), "pound.lua:6:" },
    {
      '"pound"',
      nil,
      (POUND:gsub('animation = "crouch"', 'starts_on = "puond"')),
      "pound.lua:4:",
      "no action",
    },
    { '"pound"', nil, (POUND:gsub('animation = "crouch"', 'starts_in = "sea"')), "pound.lua:4:" },
    { '"pound"', nil, (POUND:gsub("max =", "mx =")), "pound.lua:5:" },
    { '"pound"', nil, (POUND:gsub('"crouch"', "= 1")), "pound.lua:4:" },
    { '"pound"', nil, (POUND:gsub('"pound_speed", 25', '"gravity", 25')), "pound.lua:5:" },
  } do
    local result = process.gait { "check", (with_pound(case[3], case[1], case[2])) }
    expect.equal(result.status, 1, case[4])
    expect.contains(result.out .. result.err, table.unpack(case, 4))
  end
end)

test("a style's own table of functions called moves is left to it", function()
  local path = scratch.file("own.lua", "return { moves = { hop = print }, tick = function() end }")
  assert(gait.game({ style = path }):tick {})
end)

test("a copy made by gait new has the moves", function()
  local folder = scratch.folder()
  expect.equal(process.gait({ "new", "hero", "--from", "adventurer", folder = folder }).status, 0)
  local game = gait.game { style = folder .. "/hero/styles/hero.lua", level = "flat" }
  game:tick {}
  game:tick { roll = true }
  expect.equal(game.player.state.move, "roll")
end)

test("a style that keeps something of its own in `state.move` can still call moves", function()
  for _, value in ipairs { '"dash"', '"walking"', "vec3(1, 2, 3)" } do
    local source = [[
      local dash, motion = require("lib.dash"), require("lib.motion")
      return {
        start = function(player) motion.start(player) player.state.move = VALUE end,
        tick = function(player, input, dt)
          assert(player.state.move == VALUE)
          if not dash(player, input, dt) then player:move(vec3(0, -0.1, 0)) end
        end,
      }]]
    local game = gait.game { style = scratch.file("mine.lua", (source:gsub("VALUE", value))) }
    for tick = 1, 60 do
      assert(game:tick { move_y = 1, dash = tick == 5 })
    end
    expect.at_least(game.player.position:length(), 1, "the dash's length")
    expect.equal(game.player.state.move_state, nil)
  end
end)
