-- The camera in the past and in replays.
local test, expect = ...
local helpers = require("game.helpers")
local process = require("support.process")
local recordings = require("game.recording.recordings")
local scratch = require("support.scratch")

-- Fire toggles an aim mode, and the view drifts back to yaw 0.
local CAMERA = [[
local params = gait.params { { "recentre", 0 }, { "height", 2 } }
local MODES = { wide = { fov = 80 }, aim = { fov = 30 } }
return { params = params, frame = function(view, player, input, dt)
  local state = view.state
  state.mode, state.zoom = state.mode or MODES.wide, (state.zoom or 0) + input.scroll
  if input:pressed("fire") then state.mode = state.mode == MODES.wide and MODES.aim or MODES.wide end
  view.fov = state.mode.fov + (input:down("crouch") and 1 or 0)
  view.yaw = (view.yaw + input.look_x) * (1 - params.recentre * dt)
  view.position = player.position + vec3(0, params.height + state.zoom, 0)
end }]]

-- Returns what the view was after each tick, with the game and its folder.
local function played()
  local game, folder = helpers.game { ["style.lua"] = helpers.WALKER, ["camera.lua"] = CAMERA }
  local seen = {}
  for tick = 1, 300 do
    game:tick { move_y = 1 }
    local input = { fire = tick % 70 < 5, crouch = tick % 9 == 0, look_x = tick <= 60 and 1 or 0 }
    input.scroll = tick == 100 and 3 or 0
    game:frame(input)
    seen[tick] = { fov = game.view.fov, yaw = game.view.yaw, position = game.view.position }
  end
  game:tick()
  return seen, game, folder
end

local function expect_view(game, wanted, tick)
  game:frame()
  expect.equal(game.view.fov, wanted[tick].fov, "the field of view at tick " .. tick)
  expect.near(game.view.yaw, wanted[tick].yaw, 1e-9)
  expect.near(game.view.position:distance(wanted[tick].position), 0, 1e-9)
end

test("scrubbing shows the camera as it was, in any order", function()
  local seen, game = played()
  local random = helpers.random(5)
  for _ = 1, 60 do
    local tick = random(300)
    if tick ~= game.ticks then
      game:seek(tick)
      expect_view(game, seen, tick)
    end
  end
end)

test("a zoom made while scrubbing stays", function()
  local seen, game = played()
  game:seek(250)
  game:frame { scroll = 10 }
  game:seek(20)
  game:frame()
  expect.near(game.view.position.y, seen[20].position.y + 10, 1e-9)
end)

test("a replay shows the camera as it was, however few frames are drawn", function()
  local seen, game, folder = played()
  game:save(folder .. "run.gaitrec")
  for _, every in ipairs { 1, 17 } do
    local replay = gait.replay(folder .. "run.gaitrec")
    for tick = 1, 300 do
      assert(replay:tick())
      if tick % every == 0 then expect_view(replay, seen, tick) end
    end
    replay:seek(75)
    expect_view(replay, seen, 75)
  end
end)

test("a camera's recentring is tuned by resimulating, and steers the player", function()
  local _, game = played()
  local before = game.player.position
  game:set("recentre", 2)
  assert(game:resimulate(301))

  local fresh = helpers.game(
    { ["style.lua"] = helpers.WALKER, ["camera.lua"] = CAMERA },
    { params = { recentre = 2 } }
  )
  for tick = 1, 300 do
    fresh:tick { move_y = 1 }
    fresh:frame { look_x = tick <= 60 and 1 or 0 }
  end
  fresh:tick()
  expect.at_least(game.player.position:distance(before), 3)
  expect.equal(game.player.position, fresh.player.position)
  expect.equal(recordings.play(recordings.saved(game)):hash(), game:hash())

  game:set("recentre", 0)
  assert(game:resimulate(301))
  expect.equal(game.player.position, before)
end)

test("another camera, or a yaw given from outside, steers nothing", function()
  local _, game = played()
  local before = game:hash()
  game:swap_camera("orbit")
  assert(game:resimulate(301))
  expect.equal(game:hash(), before)

  game = helpers.game { ["style.lua"] = helpers.WALKER, ["camera.lua"] = CAMERA }
  for _ = 1, 60 do
    game:tick { move_y = 1, yaw = 90 }
    game:frame { look_x = 1 }
  end
  before = game:hash()
  game:set("recentre", 5)
  assert(game:resimulate(60))
  expect.equal(game:hash(), before)
end)

test("a camera that is missing is said, once", function()
  local _, chosen = played()
  local named = helpers.game {
    ["style.lua"] = helpers.WALKER:gsub("params = params", "%0, camera = 'shoulder.lua'"),
    ["shoulder.lua"] = CAMERA,
  }
  helpers.run(named, 10)
  for name, game in pairs { ["`camera`"] = chosen, ["`shoulder.lua`"] = named } do
    local words = { "replay", recordings.saved(game), "--frames", "5", "--size", "64x64" }
    local result = process.gait(words)
    expect.equal(result.status, 0)
    expect.contains(result.err, name .. " is missing")
    expect.equal(select(2, result.err:gsub("is missing", "")), 1)
    table.move({ "--camera", scratch.file("found.lua", CAMERA) }, 1, 2, #words + 1, words)
    expect.equal(process.gait(words).err, "")
  end
end)

test("a stretch starts in the mode and at the zoom that were chosen long before", function()
  local _, game, folder = played()
  local seen = {}
  for tick = 302, 600 do
    game:tick()
    game:frame()
    seen[tick] = { fov = game.view.fov, yaw = game.view.yaw, position = game.view.position }
  end
  expect.equal(seen[550].fov, 30)
  game:save(folder .. "stretch.gaitrec", 550, 600)
  expect_view(gait.replay(folder .. "stretch.gaitrec"), seen, 550)
  expect_view(gait.replay(folder .. "stretch.gaitrec", { style = folder .. "style.lua" }), seen, 550)
end)

test("a snapshot brings back the camera, which steers the player", function()
  local game = helpers.game {
    ["style.lua"] = helpers.WALKER,
    ["camera.lua"] = "return { frame = function(view) local state = view.state "
      .. "state.idle = (state.idle or 0) + 1 view.yaw = view.yaw + state.idle / 100 end }",
  }
  local function go_on()
    for _ = 1, 50 do
      game:tick { move_y = 1 }
      game:frame()
    end
    return game:hash()
  end
  for _ = 1, 2 do
    local saved, later = game:snapshot(), go_on()
    game:restore(saved)
    expect.equal(go_on(), later)
  end
end)

test("Gait's camera does not silently stand in for the user's own of that name", function()
  local game, folder = helpers.game {
    ["style.lua"] = helpers.WALKER:gsub("params = params", "%0, camera = 'orbit'"),
    ["cameras/orbit.lua"] = CAMERA,
  }
  helpers.run(game, 10)
  local path = recordings.saved(game)
  local words = { "replay", path, "--frames", "5", "--size", "64x64" }
  expect.contains(process.gait(words).err, "`orbit` is missing")
  scratch.write(path:gsub("run.gaitrec$", "orbit.lua"), CAMERA)
  expect.equal(process.gait(words).err, "")
  game:save(folder .. "run.gaitrec")
  for _, replay in ipairs { gait.replay(path), gait.replay(folder .. "run.gaitrec") } do
    replay:frame()
    expect.equal(replay.view.fov, 80)
  end
end)
