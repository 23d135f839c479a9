-- Frame code: cameras and style.frame.
local test, expect = ...
local helpers = require("game.helpers")
local scratch = require("support.scratch")
local run = helpers.run

local function camera(body)
  return ("return { frame = function(view, player, input, dt)\n%s\nend }"):format(body)
end

test("a camera gets the mouse, and the next tick gets its yaw", function()
  local game = gait.game()
  game:frame({ look_x = 900, look_y = -100 }, 1 / 144)
  expect.near(game.view.yaw % 360, 270, 1e-9)
  expect.near(game.view.pitch, 10, 1e-9)
  run(game, 10, { move_y = 1 })
  expect.near(game.player.position, { 1, 0, 0 }, 1e-6)
end)

test("frame code sees the player between two ticks", function()
  local game = helpers.game { ["camera.lua"] = camera("view.position = player.position") }
  run(game, 2, { move_y = 1 })
  game:frame({}, 0.01, 0.5)
  expect.near(game.view.position, { 0, 0, -0.15 }, 1e-9)
  expect.near(game.player.position, { 0, 0, -0.2 }, 1e-9)
end)

test("frame code cannot change the simulation", function()
  for _, attempt in ipairs {
    "player:move(vec3.up)",
    "player.yaw = 3",
    "player.eye = 3",
    "player.state.rise = 3",
    "player.state = {}",
    "player:launch(vec3.up)",
    "player:respawn()",
    "player.animator:set('a', 1)",
    "player.world:sphere { radius = 1 }",
    "player.world:actor { style = 'simple' }",
    "gait.spawn(print)",
  } do
    local game, untouched = helpers.game { ["camera.lua"] = camera(attempt) }, gait.game()
    for _, each in ipairs { game, untouched } do
      each:tick()
      each:frame()
      run(each, 2, { move_y = 1 })
    end
    expect.contains(game.error, "camera.lua:2:")
    expect.equal(game:hash(), untouched:hash(), attempt)
  end
end)

test("style.frame sees the state, parameters and locals of the ticks, and has its own random numbers", function()
  local source = [[
    local params, count = gait.params { { "size", 1 } }, 0
    return { params = params,
      tick = function(player) count = count + 1 player.state.luck = math.random() end,
      frame = function(player)
        math.random()
        gait.watch("seen", ("%d %d %s"):format(count, params.size, player.state.luck))
      end }]]
  local game, unframed = helpers.game { ["style.lua"] = source }, helpers.game { ["style.lua"] = source }
  game:set("size", 7)
  unframed:set("size", 7)
  for _ = 1, 3 do
    game:tick()
    game:frame()
    unframed:tick()
  end
  expect.equal(game.watches.seen, "3 7 " .. unframed.player.state.luck)
  expect.equal(game:hash(), unframed:hash())
end)

test("a local that style.frame changes lasts until a tick changes it, and no tick sees it", function()
  local game, folder = helpers.game { ["style.lua"] = [[
    local phase, sway, began = 0, vec3.zero, nil
    return {
      tick = function(_, input)
        gait.watch("in a tick", phase)
        if input:pressed("jump") then phase = 100 end
      end,
      frame = function()
        phase, sway, began = phase + 1, sway + vec3.up, began or phase
        gait.watch("in a frame", ("%d %g %d"):format(phase, sway.y, began))
      end }]] }
  local function play(input)
    game:tick(input)
    game:frame()
    game:frame()
    return game.watches["in a frame"]
  end
  expect.equal(play(), "2 2 0")
  expect.equal(play(), "4 4 0")
  expect.equal(game.watches["in a tick"], 0)
  expect.equal(play { jump = true }, "102 6 0")
  scratch.edit(folder .. "style.lua", "= 100", "= 200")
  assert(game:reload())
  expect.equal(play(), "2 2 0")
end)

test("a camera in an endless loop is shown, and the game plays on", function()
  local game, folder = helpers.game { ["camera.lua"] = camera("while true do end") }
  game:frame()
  expect.contains(game.error, "camera.lua:2:")
  expect.equal(game.problem.pauses, false)
  run(game, 10, { move_y = 1 })
  game:frame()
  expect.near(game.view.position, { 0, 1.62, -1 }, 1e-6)

  scratch.write(folder .. "camera.lua", camera("view.fov = 33"))
  assert(game:reload())
  game:frame()
  expect.equal(game.view.fov, 33)
end)

test("view.state survives a reload, and not a swap of camera", function()
  local source = camera("view.state.frames = (view.state.frames or 0) + 1")
  local game, folder = helpers.game { ["camera.lua"] = source, ["other.lua"] = source }
  game:frame()
  scratch.edit(folder .. "camera.lua", "+ 1", "+ 10")
  assert(game:reload())
  game:frame()
  expect.equal(game.view.state.frames, 11)
  assert(game:swap_camera(folder .. "other.lua"))
  game:frame()
  expect.equal(game.view.state.frames, 1)
end)

test("a swap brings the style's camera and its values, unless one was chosen", function()
  local game = gait.game()
  game:swap("explorer")
  expect.equal(game.camera.name, "orbit")
  game:swap("gallery")
  expect.equal(game.camera_params.pitch_max, 70)
  game:swap("classic")
  expect.equal(game.camera_params.pitch_max, 90)
  game:swap_camera("top")
  game:swap("shooter")
  expect.equal(game.camera.name, "top")
end)

test("any style works with any camera", function()
  for _, name in ipairs(helpers.bundled_styles()) do
    local game <close> = gait.game { style = name, level = "flat" }
    for _, each in ipairs { "first_person", "orbit", "side", "top" } do
      assert(game:swap_camera(each))
      game:tick { move_y = 1 }
      game:frame { look_x = 3 }
      expect.equal(game.error, nil, name .. " with " .. each)
    end
  end
end)
