local test, expect = ...
local definitions = require("tools.definitions")
local misuse = require("script.sandbox.misuse")
local scratch = require("support.scratch")

local classes, writable = definitions.read("scripts/types"), {}
for class, members in pairs(debug.getregistry()["gait.members"]()) do
  for name, kind in pairs(members) do
    writable[class .. "." .. name] = kind == "field" or nil
  end
end

local STYLE = [[return { tick = function(player) player:move { 0, -0.01, 0 } end }]]

local function expect_no_faults(outcome, fewest_calls)
  local faults = {}
  for fault in pairs(outcome.faults) do
    table.insert(faults, fault)
  end
  table.sort(faults)
  expect.equal(table.concat(faults, "\n"), "", "the list of faults")
  expect.at_least(outcome.calls, fewest_calls, "the number of calls")
end

local function run(scene, fewest_calls)
  scene.classes, scene.writable = classes, writable
  for _, job in ipairs(misuse.jobs(scene)) do
    job()
  end
  expect_no_faults(scene, fewest_calls)
end

test("a world of its own", function()
  local world = gait.world()
  local scene = misuse.scene(world, function()
    world:step(1 / 60)
  end)
  scene.foreign = gait.world():sphere { radius = 1 }
  run(scene, 10000)
end)

test("each method that is called with a dot asks for a colon", function()
  local world = gait.world()
  local objects = { ["gait.World"] = world, ["gait.Character"] = world:character {}, vec3 = vec3.up }
  for class, object in pairs(objects) do
    for name, kind in pairs(debug.getregistry()["gait.members"]()[class]) do
      local is_method = kind == "method" and name ~= "actor" -- only a game's world has that
      if is_method then expect.error(object[name], "call it with a colon") end
    end
  end
end)

test("a game, from outside", function()
  local folder = scratch.folder { ["mine.lua"] = STYLE }
  local options = { style = folder .. "/mine.lua", level_source = "return { build = function() end }" }
  local game, closed = gait.game(options), gait.game(options)
  local gone = { closed.world, closed.player, closed.view }
  closed:close()

  local scene = { world = game.world, destroyed = gone[2], path = folder .. "/out.gaitrec", libraries = {} }
  local function always(value)
    return function()
      return value
    end
  end
  local function current(field)
    return function()
      return field and game[field] or game
    end
  end
  scene.make = {
    ["gait.Game"] = { current(), always(closed) },
    ["gait.View"] = { current("view"), always(gone[3]) },
    ["gait.World"] = { current("world"), always(gone[1]) },
    ["gait.Player"] = { current("player"), always(gone[2]) },
  }
  scene.share = 0.05
  math.randomseed(1)
  function scene.fingerprint()
    return select(2, pcall(game.hash, game))
  end
  function scene.settle()
    local is_open, ran = pcall(game.tick, game, {})
    if not (is_open and ran) then game = gait.game(options) end
  end
  run(scene, 1000)
end)

local function as_source(value)
  if type(value) ~= "table" then return ("%q"):format(value) end
  local fields = {}
  for key, item in pairs(value) do
    if key ~= "text" then table.insert(fields, ("[%q]=%s"):format(key, as_source(item))) end
  end
  return "{" .. table.concat(fields, ",") .. "}"
end

-- Each call gets a tick or a frame to itself.
local INSIDE = [[
local misuse, data = require("misuse"), require("data")
local function start(player, input, view)
  local world = player.world
  local scene = view and { world = world, libraries = { gait = gait }, settle = coroutine.yield, make = {} }
    or misuse.scene(world, coroutine.yield)
  scene.classes, scene.writable, scene.player, scene.destroyed = data.classes, data.writable, player, scene.destroyed or player
  local function only(value) return { function() return value end } end
  if view then
    scene.make = { ["gait.View"] = only(view), ["gait.Player"] = only(player) }
  else
    local actor = { style = "simple", position = { 3, 0, 0 } }
    scene.make = {
      ["gait.Collider"] = { scene.make["gait.Collider"][1] },
      ["gait.World"] = only(world),
      ["gait.Player"] = { scene.maker("actor", actor), scene.maker("actor", actor, true) },
      ["gait.Animator"] = only(player.animator),
      ["gait.Task"] = { function() return gait.spawn(gait.wait, 0) end },
    }
  end
  scene.make["gait.Input"], scene.share = only(input), 0.05
  for _, job in ipairs(misuse.jobs(scene)) do job() end
  gait.watch("outcome", { faults = scene.faults, calls = scene.calls })
  while true do coroutine.yield() end
end
local go = coroutine.wrap(start)
]]

local function run_inside(role, ending)
  local folder = scratch.folder {
    ["mine.lua"] = INSIDE .. ending,
    ["misuse.lua"] = scratch.read("tests/script/sandbox/misuse.lua"),
    ["data.lua"] = "return " .. as_source { classes = classes, writable = writable },
  }
  local game =
    gait.game { [role] = folder .. "/mine.lua", level_source = "return { build = function() end }" }
  while not game.watches.outcome and not game.error do
    game:tick {}
    game:frame {}
  end
  expect.equal(game.error, nil)
  expect_no_faults(game.watches.outcome, 1000)
end

test("a game, from a tick", function()
  run_inside("style", "return { tick = function(player, input) go(player, input) end }")
end)

test("a game, from a camera", function()
  run_inside("camera", "return { frame = function(view, player, input) go(player, input, view) end }")
end)
