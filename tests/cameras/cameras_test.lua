local test, expect = ...
local play = require("support.play")

local function start(camera, options)
  options = options or {}
  options.style, options.camera = options.style or "classic", camera
  local run = play.start(options)
  run:frame()
  return run
end

local function frames(run, seconds, rate, input)
  for _ = 1, math.floor(seconds * rate + 0.5) do
    run:frame(input, 1 / rate)
  end
end

for _, camera in ipairs { "first_person", "orbit" } do
  test(camera .. ": turns a tenth of a degree a count, at any frame rate", function()
    for _, rate in ipairs { 30, 60, 240 } do
      local run = start(camera)
      frames(run, 1, rate, { look_x = 600 / rate, look_y = -240 / rate })
      expect.near(run.view.yaw, -60, 1e-9)
      expect.near(run.view.pitch, 24, 1e-9)
    end
  end)

  test(camera .. ": scales and inverts the vertical", function()
    local run = start(camera, { params = { vertical_ratio = 0.5, invert_y = true, sensitivity = 0.2 } })
    run:frame { look_y = 100 }
    expect.near(run.view.pitch, 10, 1e-9)
  end)

  test(camera .. ": never overshoots in pitch, and wraps in yaw", function()
    local run = start(camera, { params = { pitch_min = -40, pitch_max = 50 } })
    run:frame { look_y = -9000, look_x = 7300 }
    expect.equal(run.view.pitch, 50)
    expect.near(run.view.yaw, -10, 1e-9)
    run:frame { look_y = 10 }
    expect.near(run.view.pitch, 49, 1e-9)
  end)
end

for _, camera in ipairs { "first_person", "orbit", "chase", "side", "top" } do
  test(camera .. ": frees the cursor while free_cursor is held, with no jump after", function()
    local run = start(camera)
    local yaw = run.view.yaw
    expect.equal(run.view.cursor, "locked")
    run:frame { free_cursor = true, look_x = 500 }
    expect.equal(run.view.cursor, "free")
    run:frame()
    expect.equal(run.view.cursor, "locked")
    expect.equal(run.view.yaw, yaw)
  end)
end

test("first_person: is at the eye; the body follows the yaw, and pitch turns only the view", function()
  local run = start("first_person")
  run:frame { look_x = -900, look_y = -600 }
  expect.near(run:hold(1, { move_y = 1 }).moved, { -6, 0, 0 }, 1e-3)
  expect.near(run.player.yaw, 90, 1e-9)
  run:frame()
  expect.near(run.view.position, run.player.position + vec3.up * run.player.eye, 1e-3)
  expect.equal(run.view.show_player, false)
end)

test("first_person: makes stairs feel like a ramp", function()
  for _, rate in ipairs(play.RATES) do
    local run = start("first_person", { rate = rate, params = { walk_speed = 3 } })
    run.world:stairs { center = { 0, 2.5, -5 }, size = { 4, 5, 8 }, steps = 20 }
    local feet_rises, eye_rises = {}, {}
    for tick = 1, 2 * rate do
      local feet, eye = run.player.position.y, run.view.position.y
      run:tick { move_y = 1 }
      run:frame({}, 1 / rate)
      if tick > rate then
        table.insert(feet_rises, (run.player.position.y - feet) * rate)
        table.insert(eye_rises, (run.view.position.y - eye) * rate)
      end
    end
    local function unevenness(rises)
      return math.max(table.unpack(rises)) - math.min(table.unpack(rises))
    end
    expect.at_most(unevenness(eye_rises), unevenness(feet_rises) / 3)
  end
end)

test("orbit: is 5 m behind a pivot 1.6 m up, and starts where its parameters say", function()
  expect.near(start("orbit").view.position, { 0, 1.6, 5 }, 1e-3)
  local view = start("orbit", { params = { start_yaw = 90, start_pitch = -30, shoulder = 1 } }).view
  expect.near(view.position, { 5 * math.cos(math.rad(30)), 4.1, -1 }, 1e-3)
end)

test("orbit: zooms between its limits, eased the same at any frame rate", function()
  for _, rate in ipairs { 30, 60, 240 } do
    local run = start("orbit")
    run:frame({ scroll = 2 }, 0)
    frames(run, 0.1, rate, {})
    expect.near(run.view.position.z, 3 + 2 * math.exp(-1), 1e-6)
    frames(run, 2, rate, { scroll = 5 })
    expect.near(run.view.position.z, 1, 1e-3)
    frames(run, 2, rate, { scroll = -5 })
    expect.near(run.view.position.z, 20, 1e-3)
  end
end)

test("orbit: becomes first person when zoomed right in", function()
  local run = start("orbit", { params = { min_distance = 0 } })
  expect.equal(run.view.show_player, true)
  frames(run, 2, 60, { scroll = 1 })
  expect.near(run.view.position, { 0, 1.6, 0 }, 1e-3)
  expect.equal(run.view.show_player, false)
end)

test("orbit: comes in front of a wall at once, and eases back out", function()
  local run = start("orbit")
  local wall = run.world:box { center = { 0, 2, 3.5 }, size = { 9, 4, 1 } }
  run:frame()
  expect.near(run.view.position.z, 2.5, 1e-3)
  wall:destroy()
  frames(run, 0.1, 60, {})
  expect.near(run.view.position.z, 5 - 2.5 * math.exp(-1), 1e-3)
end)

test("orbit: never goes past the pivot, and sees through players, mobs and weapons", function()
  local run = start("orbit")
  for _, layer in ipairs { "player", "mob", "weapon", "see_through" } do
    run.world:box { center = { 0, 2, 2 }, size = { 9, 4, 1 }, layer = layer }
  end
  run:frame()
  expect.near(run.view.position.z, 5, 1e-3)
  run.world:box { center = { 0, 2, 0.91 }, size = { 9, 4, 1 } }
  run:frame()
  expect.near(run.view.position.z, 0, 1e-3)
end)

test("orbit: keeps its near plane out of walls, with a shoulder and under a low ceiling", function()
  math.randomseed(4)
  local run = start("orbit", { params = { shoulder = 0.8 } })
  run:hold(0.2, { crouch = true })
  run.world:box { center = { 0, 1.6, 0 }, size = { 6, 1, 6 } }
  run.world:box { center = { 1, 2, 0 }, size = { 1, 4, 9 } }
  run.world:box { center = { 0, 2, 2 }, size = { 9, 4, 0.1 }, rotation = { 0, 20, 0 } }
  local view, solid = run.view, { ignore = run.player }
  for _ = 1, 1000 do
    run:tick { crouch = true, move_x = math.random(-1, 1), move_y = math.random(-1, 1) }
    run:frame { look_x = math.random(-400, 400), look_y = math.random(-400, 400) }
    local half_height = view.near * math.tan(math.rad(view.fov / 2))
    for _, corner in ipairs { { -1, -1 }, { -1, 1 }, { 1, -1 }, { 1, 1 } } do
      local offset = vec3(corner[1] * half_height * view.aspect, corner[2] * half_height, -view.near)
      local point = view.position + quat.euler(view.pitch, view.yaw, 0) * offset
      expect.equal(run.world:linecast(view.position, point, solid), nil, "what the near plane cuts")
    end
  end
end)

for camera, seen_from in pairs { side = vec3(0, 0, 1), top = vec3(0, 1, 0) } do
  test(camera .. ": follows from a fixed direction, with input relative to the screen", function()
    local run = start(camera)
    local offset = run.view.position - run.player.position
    expect.at_least(offset:normalized():dot(seen_from), 0.9)
    run:frame { look_x = 700 }
    expect.near(run:hold(1, { move_x = 1 }).moved, { 6, 0, 0 }, 1e-3)
    frames(run, 3, 60, {})
    expect.near(run.view.position - run.player.position, offset, 1e-3)
  end)
end

test("first_person: an eye on its way down into a crouch stays out of the ceiling", function()
  local run = start("first_person", {
    build = function(world)
      world:box { center = { 0, 1.5, -4 }, size = { 4, 1, 4 } }
    end,
  })
  run:hold(0.5, { move_y = 1, run = true })
  for _ = 1, 40 do
    run:tick { move_y = 1, crouch = true }
    run:frame()
    expect.equal(run.world:check_sphere(run.view.position, 0.01, { ignore = run.player }), false)
  end
  expect.near(run.view.position.y, 0.81, 0.01)
end)

test("orbit: a zoom is eased from the very first frame", function()
  local run = play.start { style = "explorer" }
  run:frame({ scroll = -3 }, 0.1)
  expect.near(run.view.position.z, 8 - 3 * math.exp(-1), 1e-9)
end)
