-- Cameras made from parts: listing them, writing one, their errors, and saving their sliders.
local test, expect = ...
local play = require("support.play")
local process = require("support.process")
local scratch = require("support.scratch")

local function start(source, options)
  options = options or {}
  options.style, options.camera = options.style or "classic", scratch.file("camera.lua", source)
  local run = play.start(options)
  run:frame()
  return run, options.camera
end

local function frames(run, seconds, input)
  for _ = 1, math.floor(seconds * 60 + 0.5) do
    run:frame(input)
  end
end

-- stylua: ignore
local ADDED = {
  "crane", "duck", "fov_kick", "head", "look_ahead", "recentre", "shake", "shoulder_aim", "steady", "steps", "whiskers", "zoom",
}

test("any part joins any camera, in any order, and brings its sliders", function()
  for _, base in ipairs { '"look", "lens", "eye"', '"look", "lens", "boom"', '"fixed", "lens", "follow"' } do
    for _, name in ipairs(ADDED) do
      local first = start(('return { parts = { "%s", %s } }'):format(name, base))
      local last = start(('return { parts = { %s, "%s" } }'):format(base, name))
      for tick = 1, 45 do
        for _, run in ipairs { first, last } do
          run:tick { move_y = 1, move_x = 1, run = true, jump = tick == 5 }
          run:frame { look_x = tick < 9 and 20 or 0, scroll = tick == 9 and 1 or 0 }
        end
      end
      expect.near(first.view.position, last.view.position, 1e-9, name .. " with " .. base)
      expect.at_most(first.view.position:distance(first.player.position), 19, name .. " with " .. base)
      local entry = require("lib.camera." .. name).params[2]
      expect.equal(first.game.camera_params[entry[1]], entry[2], entry[1])
    end
  end
end)

test("parts follow a camera's own frame, and what they add does not pile up", function()
  local run = start([[return { parts = { "shoulder_aim" }, params = gait.params { { "height", 3 } },
    frame = function(view) view.position = vec3(0, 3, 0) end }]])
  local fov = run.view.fov
  frames(run, 2, { aim = true })
  expect.near(run.view.position, { 0.65, 3, 0 }, 1e-6)
  expect.near(run.view.fov, fov * 0.8, 1e-6)
  frames(run, 2, {})
  expect.near(run.view.fov, fov, 1e-6)
  expect.equal(run.game.camera_params.height, 3)
end)

local DRIFT = [[return {
  name = "drift",
  params = { "Drift", { "drift_speed", 2, min = 0, max = 9 } },
  adjust = function(shot, params, state, dt)
    state.rise = (state.rise or 0) + params.drift_speed * dt
    shot.rise = shot.rise + state.rise
  end,
}]]

test(
  "a part of your own has state that survives a reload, and each value is saved where it is set",
  function()
    local folder = scratch.folder {
      ["drift.lua"] = DRIFT,
      ["camera.lua"] = 'return { parts = { "boom", "lens", "drift" }, part_params = { fov = 50 } }',
    }
    local run = play.start { style = "classic", camera = folder .. "/camera.lua" }
    frames(run, 1, {})
    expect.near(run.view.position, { 0, 3.6, 5 }, 1e-3)

    for name, value in pairs { drift_speed = 0, fov = 44, distance = 7 } do
      run.game:set("camera." .. name, value)
    end
    expect.equal(run.game:save_params("camera"), 3)
    expect.contains(scratch.read(folder .. "/drift.lua"), '{ "drift_speed", 0,')
    expect.contains(scratch.read(folder .. "/camera.lua"), "part_params = { fov = 44, distance = 7 }")
    frames(run, 2, {})
    expect.near(run.view.position, { 0, 3.6, 7 }, 1e-3)
  end
)

test("a copy of a bundled camera is listed as a camera, and keeps what is saved", function()
  local folder = scratch.folder { ["mods/eyes.lua"] = scratch.read("scripts/cameras/first_person.lua") }
  expect.contains(process.gait({ "list", folder = folder }).out, "camera  eyes")
  local game = gait.game { style = "classic", camera = folder .. "/mods/eyes.lua" }
  game:set("camera.fov", 90)
  expect.equal(game:save_params("camera"), 1)
  expect.equal(gait.game({ style = "arcade", camera = folder .. "/mods/eyes.lua" }).camera_params.fov, 90)
end)

test("a mistake in the list is named with its line", function()
  for source, message in pairs {
    ['parts = { "look",\n"bom" }'] = "camera.lua:2: there is no part `bom`",
    ['parts = { "look" },\npart_params = { fvo = 1 }'] = "camera.lua:2: none of the parts has a parameter `fvo`",
    ['parts = { "lens" },\npart_params = { fov = "wide" }'] = "camera.lua:2: `fov` must be a number",
    ['parts = { "eye",\n"boom" }'] = "camera.lua:2: `boom` and eye both place the camera",
    ['\nparts = "look"'] = "camera.lua:2: `parts` must be a list",
    ['\nparts = { "look", "look" }'] = "camera.lua:2: `parts` has look twice",
    ['parts = { { name = "mine",\nadjsut = print } }'] = "camera.lua:2: a part has no field `adjsut`",
  } do
    local path = scratch.file("camera.lua", "return { " .. source .. " }")
    local loaded, cause = pcall(gait.game, { camera = path })
    expect.equal(loaded, false, source)
    expect.contains(cause, message)
  end
end)

test(
  "shoulder_aim: brings its action to any style, closes in, slows the mouse and stays out of a wall",
  function()
    local run = start('return { parts = { "look", "lens", "boom", "shoulder_aim" } }')
    frames(run, 1, { aim = true })
    expect.near(run.view.position, { 0.65, 1.6, 2.25 }, 1e-3)
    run.world:box { center = { 1, 2, 0 }, size = { 1, 4, 20 } }
    run:frame { aim = true }
    expect.at_most(run.view.position.x, 0.4)
    run:frame { aim = true, look_x = 100 }
    expect.near(run.view.yaw, -6, 1e-3)
  end
)

test("look_ahead and fov_kick: follow the speed, and let go at rest", function()
  local run =
    start('return { parts = { "lens", "boom", "look_ahead", "fov_kick" } }', { params = { walk_speed = 11 } })
  run:hold(4, function()
    run:frame()
    return { move_x = 1 }
  end)
  run:frame()
  expect.near(run.view.position.x - run.player.position.x, 1.5, 0.01)
  expect.near(run.view.fov, 74, 0.01)
  run:hold(1, {})
  frames(run, 4, {})
  expect.near(run.view.position.x, run.player.position.x, 0.01)
  expect.near(run.view.fov, 70, 0.01)
end)

test("shake: starts on a hard landing or when asked, dies away, and never steers", function()
  local style = scratch.file(
    "style.lua",
    [[return { tick = function(player, input, dt)
      player:simple_move(vec3.zero, dt)
      if input:pressed("fire") then player.state.shake = { at = gait.time() } end
    end }]]
  )
  local function most_roll(height, keys)
    local run, most = start('return { parts = { "eye", "shake" } }', { style = style }), 0
    run.player:teleport { 0, height, 0 }
    run:hold(4.5, function()
      run:frame()
      most = math.max(most, math.abs(run.view.roll))
      return keys
    end)
    expect.equal(run.view.roll, 0)
    expect.equal(run.view.yaw + run.view.pitch, 0)
    return most
  end
  expect.equal(most_roll(2, {}), 0)
  expect.at_least(most_roll(50, {}), 0.3)
  expect.at_least(most_roll(0, { fire = true }), 0.5)
end)
